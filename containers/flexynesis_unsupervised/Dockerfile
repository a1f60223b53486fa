# Generated for the task flexynesis_unsupervised. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context flexynesis_unsupervised --out context
#   docker build --network none context
#
# flexynesis 0.2.20 (pypi)
# scanpy 1.11.5 (conda)
# scikit-learn 1.9.1 (conda)
# umap-learn 0.5.12 (conda)
# conda:python 3.11.17 (conda)
# conda:setuptools 80.10.2 (conda)
# conda:pytorch 2.7.1 (conda)
# conda:torchvision 0.22.0 (conda)
# conda:xgboost 3.0.5 (conda)
# conda:pandas 2.3.3 (conda)
# conda:plotnine 0.14.5 (conda)
# conda:matplotlib-base 3.10.9 (conda)
# conda:lightning 2.6.6 (conda)
# conda:lifelines 0.30.3 (conda)
# conda:python-louvain 0.16 (conda)
# conda:scikit-optimize 0.10.2 (conda)
# conda:scikit-survival 0.28.0 (conda)
# conda:umap-learn 0.5.12 (conda)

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
LABEL org.gtn-toolkit.task="flexynesis_unsupervised" \
      org.opencontainers.image.description="The locked tools of the benchmark task flexynesis_unsupervised" \
      org.opencontainers.image.title="flexynesis_unsupervised"
WORKDIR /task
CMD ["/bin/bash"]
