# Generated for the task mapping. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context mapping --out context
#   docker build --network none context
#
# bamtools 2.5.2+dfsg-4 (debian)
# bowtie2 2.5.0-3+b2 (debian)
# bwa 0.7.17-7+b2 (debian)
# cutadapt 4.2-1 (debian)
# fastp 0.23.2+dfsg-2+b1 (debian)
# fastqc 0.11.9+dfsg-6 (debian)
# multiqc 1.19 (pypi)
# samtools 1.16.1-1 (debian)
# samtools 1.16.1-1 (debian)
# samtools 1.16.1-1 (debian)
# trim-galore 0.6.10-1 (debian)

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
LABEL org.gtn-toolkit.task="mapping" \
      org.opencontainers.image.description="The locked tools of the benchmark task mapping" \
      org.opencontainers.image.title="mapping"
WORKDIR /task
CMD ["/bin/bash"]
