# Generated for the task mirna-target-finder. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context mirna-target-finder --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock mirna-target-finder` pins these packages and writes a step for each layer:
#   conda: falco=1.2.4, mirdeep2=2.0.0.8, targetfinder=1.7
#   debian: r-bioc-deseq2, r-bioc-edger, r-bioc-genomicfeatures, r-bioc-tximport, cutadapt, fastqc, kallisto, multiqc, r-cran-ggrepel, r-cran-gplots, r-cran-pheatmap, salmon, trim-galore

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
LABEL org.gtn-toolkit.task="mirna-target-finder" \
      org.opencontainers.image.description="The locked tools of the benchmark task mirna-target-finder" \
      org.opencontainers.image.title="mirna-target-finder"
WORKDIR /task
CMD ["/bin/bash"]
