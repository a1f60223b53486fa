# Generated for the task galaxy-intro-ngs-data-managment. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context galaxy-intro-ngs-data-managment --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock galaxy-intro-ngs-data-managment` pins these packages and writes a step for each layer:
#   conda: lofreq=2.1.5, snpeff=4.5covid19
#   debian: bcftools, bowtie2, bwa, cutadapt, fastp, minimap2, multiqc, picard-tools, samtools, snpsift, sra-toolkit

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
LABEL org.gtn-toolkit.task="galaxy-intro-ngs-data-managment" \
      org.opencontainers.image.description="The locked tools of the benchmark task galaxy-intro-ngs-data-managment" \
      org.opencontainers.image.title="galaxy-intro-ngs-data-managment"
WORKDIR /task
CMD ["/bin/bash"]
