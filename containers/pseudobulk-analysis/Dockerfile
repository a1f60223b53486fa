# Generated for the task pseudobulk-analysis. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context pseudobulk-analysis --out context
#   docker build --network none context
#
# anndata 0.10.9 (conda)
# bioconductor-edger 3.40.2+dfsg-1 (debian)
# bioconductor-limma 3.54.1+dfsg-1 (debian)
# decoupler 1.4.0 (pypi)
# r-base 4.2.2.20221110-2 (debian)
# r-dplyr 1.0.10-1 (debian)
# r-ggplot2 3.4.1+dfsg-1 (debian)
# r-ggrepel 0.9.3-1 (debian)
# r-statmod 1.5.0-1 (debian)
# scanpy 1.10.2 (conda)
# conda:python 3.11.17 (conda)
# conda:scanpy 1.10.2 (conda)
# conda:anndata 0.10.9 (conda)
# conda:pandas 2.0.3 (conda)
# conda:matplotlib-base 3.9.4 (conda)
# conda:scipy 1.13.1 (conda)
# conda:numba 0.58.1 (conda)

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
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="pseudobulk-analysis" \
      org.opencontainers.image.description="The locked tools of the benchmark task pseudobulk-analysis" \
      org.opencontainers.image.title="pseudobulk-analysis"
WORKDIR /task
CMD ["/bin/bash"]
