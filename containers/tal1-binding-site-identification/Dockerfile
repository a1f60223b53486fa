# Generated for the task tal1-binding-site-identification. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context tal1-binding-site-identification --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock tal1-binding-site-identification` pins these packages and writes a step for each layer:
#   debian: bedtools, bowtie2, bwa, python3-deeptools, fastp, fastqc, macs, samtools, trimmomatic

FROM scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="tal1-binding-site-identification" \
      org.opencontainers.image.description="The locked tools of the benchmark task tal1-binding-site-identification" \
      org.opencontainers.image.title="tal1-binding-site-identification"
WORKDIR /task
CMD ["/bin/bash"]
