# Generated for the task scatac-standard-processing-snapatac2. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scatac-standard-processing-snapatac2 --out context
#   docker build --network none context
#
# anndata 0.10.9 (conda)
# leidenalg 0.10.2 (conda)
# magic-impute 3.0.0 (pypi)
# python-kaleido 0.2.1 (conda)
# scanpy 1.10.2 (conda)
# snapatac2 2.6.4 (pypi)
# umap-learn 0.5.6 (conda)
# conda:python 3.11.17 (conda)
# conda:setuptools 80.10.2 (conda)
# conda:scanpy 1.10.2 (conda)
# conda:anndata 0.10.9 (conda)
# conda:pandas 2.0.3 (conda)
# conda:scipy 1.11.4 (conda)
# conda:scikit-learn 1.5.2 (conda)
# conda:matplotlib-base 3.7.1 (conda)
# conda:umap-learn 0.5.6 (conda)
# conda:pyarrow 25.0.0 (conda)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-python"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-numeric"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-plots"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-single-cell"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "pypi-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="scatac-standard-processing-snapatac2" \
      org.opencontainers.image.description="The locked tools of the benchmark task scatac-standard-processing-snapatac2" \
      org.opencontainers.image.title="scatac-standard-processing-snapatac2"
WORKDIR /task
CMD ["/bin/bash"]
