# Generated for the task marine_omics_bgc. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context marine_omics_bgc --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock marine_omics_bgc` pins these packages and writes a step for each layer:
#   conda: biopython, interproscan=5.59_91.0, sanntis=0.9.3.5
#   debian: prodigal

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe.v2", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="marine_omics_bgc" \
      org.opencontainers.image.description="The locked tools of the benchmark task marine_omics_bgc" \
      org.opencontainers.image.title="marine_omics_bgc"
WORKDIR /task
CMD ["/bin/bash"]
