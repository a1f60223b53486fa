# Generated for the task ref-based. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context ref-based --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock ref-based` pins these packages and writes a step for each layer:
#   conda: datamash, numpy, pandas=1.2.4, bioconductor-org.dm.eg.db, bioconductor-pathview=1.34.0, python, pip
#   pypi: bcbio-gff==0.6.4
#   debian: bedtools, r-bioc-deseq2, r-bioc-edger, r-bioc-genomicfeatures, r-bioc-goseq, r-bioc-rtracklayer, r-bioc-tximport, r-base-core, r-cran-data.table, r-cran-dplyr, r-cran-ggplot2, r-cran-ggrepel, r-cran-gplots, r-cran-pheatmap, r-cran-rcolorbrewer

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
LABEL org.gtn-toolkit.task="ref-based" \
      org.opencontainers.image.description="The locked tools of the benchmark task ref-based" \
      org.opencontainers.image.title="ref-based"
WORKDIR /task
CMD ["/bin/bash"]
