# Generated for the task scrna-case_basic-pipeline. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-case_basic-pipeline --out context
#   docker build --network none context
#
# anndata 0.10.9 (conda)
# leidenalg 0.10.2 (conda)
# louvain 0.8.2 (conda)
# scanpy 1.10.2 (conda)
# scanpy 1.10.2 (conda)
# conda:python 3.11.17 (conda)
# conda:setuptools 80.10.2 (conda)
# conda:pandas 2.0.3 (conda)
# conda:scipy 1.13.1 (conda)
# conda:scikit-learn 1.5.2 (conda)
# conda:matplotlib-base 3.9.4 (conda)
# conda:umap-learn 0.5.6 (conda)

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
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="scrna-case_basic-pipeline" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-case_basic-pipeline" \
      org.opencontainers.image.title="scrna-case_basic-pipeline"
WORKDIR /task
CMD ["/bin/bash"]
