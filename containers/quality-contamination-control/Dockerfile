# Generated for the task quality-contamination-control. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context quality-contamination-control --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock quality-contamination-control` pins these packages and writes a step for each layer:
#   conda: bracken=3.1, falco=1.2.4, python, pip
#   pypi: recentrifuge==1.16.1
#   debian: cutadapt, fastp, fastqc, kraken2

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
LABEL org.gtn-toolkit.task="quality-contamination-control" \
      org.opencontainers.image.description="The locked tools of the benchmark task quality-contamination-control" \
      org.opencontainers.image.title="quality-contamination-control"
WORKDIR /task
CMD ["/bin/bash"]
