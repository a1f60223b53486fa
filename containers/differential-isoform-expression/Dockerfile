# Generated for the task differential-isoform-expression. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context differential-isoform-expression --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock differential-isoform-expression` pins these packages and writes a step for each layer:
#   conda: gffcompare=0.12.6, pfam_scan=1.6, rnaquast=2.2.3, ucsc-genepredtobed, ucsc-gtftogenepred=357, python, pip
#   pypi: cpat==3.0.5, pygenometracks==3.8, rseqc==5.0.3
#   debian: r-bioc-isoformswitchanalyzer, cutadapt, fastp, fastqc, gffread, hisat2, hmmer, multiqc, r-base-core, r-cran-dplyr, samtools, rna-star, stringtie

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
LABEL org.gtn-toolkit.task="differential-isoform-expression" \
      org.opencontainers.image.description="The locked tools of the benchmark task differential-isoform-expression" \
      org.opencontainers.image.title="differential-isoform-expression"
WORKDIR /task
CMD ["/bin/bash"]
