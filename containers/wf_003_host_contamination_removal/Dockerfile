# Generated for the task wf_003_host_contamination_removal. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_003_host_contamination_removal --out context
#   docker build --network none context
#
# bowtie2 2.5.0-3+b2 (debian)
# bwa 0.7.17-7+b2 (debian)
# minimap2 2.24+dfsg-3+b1 (debian)
# multiqc 1.33 (pypi)
# samtools 1.16.1-1 (debian)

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
LABEL org.gtn-toolkit.task="wf_003_host_contamination_removal" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_003_host_contamination_removal" \
      org.opencontainers.image.title="wf_003_host_contamination_removal"
WORKDIR /task
CMD ["/bin/bash"]
