# Generated for the task taxonomic-profiling. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context taxonomic-profiling --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock taxonomic-profiling` pins these packages and writes a step for each layer:
#   conda: bracken=3.1, kraken-biom=1.2.0, krakentools=1.2
#   debian: kraken2, radiant, metaphlan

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
LABEL org.gtn-toolkit.task="taxonomic-profiling" \
      org.opencontainers.image.description="The locked tools of the benchmark task taxonomic-profiling" \
      org.opencontainers.image.title="taxonomic-profiling"
WORKDIR /task
CMD ["/bin/bash"]
