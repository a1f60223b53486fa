# Generated for the task flexynesis_classification. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context flexynesis_classification --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock flexynesis_classification` pins these packages and writes a step for each layer:
#   conda: umap-learn, python=3.11, setuptools<81, pytorch 2.7.* cpu_generic*, torchvision 0.22.*, xgboost 3.0.* cpu*, pandas<3, plotnine<0.15, matplotlib-base<3.11, lightning, lifelines, python-louvain, scikit-optimize, scikit-survival, umap-learn, scanpy, datamash, pip
#   pypi: flexynesis==0.2.20, rdata==1.1.0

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
LABEL org.gtn-toolkit.task="flexynesis_classification" \
      org.opencontainers.image.description="The locked tools of the benchmark task flexynesis_classification" \
      org.opencontainers.image.title="flexynesis_classification"
WORKDIR /task
CMD ["/bin/bash"]
