# Generated for the task comparison-braker-helixer-annotation. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context comparison-braker-helixer-annotation --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock comparison-braker-helixer-annotation` pins these packages and writes a step for each layer:
#   conda: braker3=3.0.8, jbrowse=1.16.11, python, pip
#   pypi: omamer, omark==0.3.1
#   debian: busco, gffread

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
LABEL org.gtn-toolkit.task="comparison-braker-helixer-annotation" \
      org.opencontainers.image.description="The locked tools of the benchmark task comparison-braker-helixer-annotation" \
      org.opencontainers.image.title="comparison-braker-helixer-annotation"
WORKDIR /task
CMD ["/bin/bash"]
