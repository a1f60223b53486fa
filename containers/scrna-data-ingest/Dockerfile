# Generated for the task scrna-data-ingest. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-data-ingest --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock scrna-data-ingest` pins these packages and writes a step for each layer:
#   conda: anndata=0.7.5, datamash=1.8, pandas, monocle3-cli=0.0.7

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
LABEL org.gtn-toolkit.task="scrna-data-ingest" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-data-ingest" \
      org.opencontainers.image.title="scrna-data-ingest"
WORKDIR /task
CMD ["/bin/bash"]
