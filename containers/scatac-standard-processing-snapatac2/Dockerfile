# Generated for the task scatac-standard-processing-snapatac2. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scatac-standard-processing-snapatac2 --out context
#   docker build --network none context
#
# anndata 0.10.3 (conda)
# anndata 0.10.3 (conda)
# leidenalg 0.12.0 (conda)
# magic-impute 3.0.0 (pypi)
# python-kaleido 0.2.1 (conda)
# scanpy 1.9.6 (conda)
# scanpy 1.9.6 (conda)
# scanpy 1.9.3 (conda in scanpy-1.9.3)
# snapatac2 2.6.4 (pypi)
# umap-learn 0.5.6 (conda)
# conda:python 3.11.17 (conda)
# conda:setuptools 80.10.2 (conda)
# conda:pandas 1.5.3 (conda)
# conda:scipy 1.13.1 (conda)
# conda:scikit-learn 1.5.2 (conda)
# conda:matplotlib-base 3.9.4 (conda)
# conda:umap-learn 0.5.6 (conda)
# conda:pyarrow 25.0.0 (conda)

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
LABEL org.gtn-toolkit.task="scatac-standard-processing-snapatac2" \
      org.opencontainers.image.description="The locked tools of the benchmark task scatac-standard-processing-snapatac2" \
      org.opencontainers.image.title="scatac-standard-processing-snapatac2"
WORKDIR /task
CMD ["/bin/bash"]
