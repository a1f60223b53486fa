# Generated for the task scatac-standard-processing-snapatac2. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scatac-standard-processing-snapatac2 --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock scatac-standard-processing-snapatac2` pins these packages and writes a step for each layer:
#   conda: anndata==0.10.9, leidenalg, python-kaleido==0.2.1, scanpy==1.10.2, umap-learn, python=3.11, setuptools<81, scanpy==1.10.2, anndata==0.10.9, pandas<2.1, scipy<1.14, scikit-learn<1.6, matplotlib-base<3.10, pip
#   pypi: magic-impute, snapatac2==2.6.4, pyarrow==16.1.0

FROM scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="scatac-standard-processing-snapatac2" \
      org.opencontainers.image.description="The locked tools of the benchmark task scatac-standard-processing-snapatac2" \
      org.opencontainers.image.title="scatac-standard-processing-snapatac2"
WORKDIR /task
CMD ["/bin/bash"]
