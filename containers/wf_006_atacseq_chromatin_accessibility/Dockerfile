# Generated for the task wf_006_atacseq_chromatin_accessibility. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_006_atacseq_chromatin_accessibility --out context
#   docker build --network none context
#
# bamtools 2.5.2+dfsg-4 (debian)
# bedtools 2.30.0+dfsg-3 (debian)
# bowtie2 2.5.0-3+b2 (debian)
# bwa 0.7.17-7+b2 (debian)
# cutadapt 4.2-1 (debian)
# fastp 0.23.2+dfsg-2+b1 (debian)
# macs2 2.2.9.1 (pypi)
# macs3 3.0.4 (pypi)
# picard 2.27.5+dfsg-2 (debian)
# samtools 1.16.1-1 (debian)
# samtools 1.16.1-1 (debian)
# conda:python 3.11.17 (conda)
# conda:numpy 1.26.4 (conda)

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
LABEL org.gtn-toolkit.task="wf_006_atacseq_chromatin_accessibility" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_006_atacseq_chromatin_accessibility" \
      org.opencontainers.image.title="wf_006_atacseq_chromatin_accessibility"
WORKDIR /task
CMD ["/bin/bash"]
