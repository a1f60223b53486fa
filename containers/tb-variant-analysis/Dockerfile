# Generated for the task tb-variant-analysis. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context tb-variant-analysis --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock tb-variant-analysis` pins these packages and writes a step for each layer:
#   conda: biopython, qualimap=2.3, snippy=4.6.0, tb-profiler=6.6.4, tbvcfreport=1.0.1, python, pip
#   pypi: tb-variant-filter==0.4.0
#   debian: bcftools, cutadapt, emboss, fastp, freebayes, tabix, kraken2, mosdepth, multiqc, samtools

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
LABEL org.gtn-toolkit.task="tb-variant-analysis" \
      org.opencontainers.image.description="The locked tools of the benchmark task tb-variant-analysis" \
      org.opencontainers.image.title="tb-variant-analysis"
WORKDIR /task
CMD ["/bin/bash"]
