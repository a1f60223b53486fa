# Generated for the task wf_001_short_read_qc_trim. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_001_short_read_qc_trim --out context
#   docker build --network none context
#
# fastp 0.23.2+dfsg-2+b1 (debian)
# multiqc 1.35 (pypi)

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
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="wf_001_short_read_qc_trim" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_001_short_read_qc_trim" \
      org.opencontainers.image.title="wf_001_short_read_qc_trim"
WORKDIR /task
CMD ["/bin/bash"]
