# Generated for the task somatic-variant-discovery. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context somatic-variant-discovery --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock somatic-variant-discovery` pins these packages and writes a step for each layer:
#   conda: r-base, control-freec=11.6
#   debian: bowtie2, bwa, circos, circos-tools, fastp, fastqc, freebayes, multiqc, samtools, trimmomatic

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
LABEL org.gtn-toolkit.task="somatic-variant-discovery" \
      org.opencontainers.image.description="The locked tools of the benchmark task somatic-variant-discovery" \
      org.opencontainers.image.title="somatic-variant-discovery"
WORKDIR /task
CMD ["/bin/bash"]
