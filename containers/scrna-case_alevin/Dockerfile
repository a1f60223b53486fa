# Generated for the task scrna-case_alevin. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-case_alevin --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock scrna-case_alevin` pins these packages and writes a step for each layer:
#   conda: anndata, loompy, pandas, scipy=1.4.1, atlas-gene-annotation-manipulation=1.0.1, dropletutils-scripts=0.0.5, r-sceasy=0.0.7, scxa-plots=0.0.1
#   debian: r-bioc-dropletutils, gffread, r-cran-reticulate, salmon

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
LABEL org.gtn-toolkit.task="scrna-case_alevin" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-case_alevin" \
      org.opencontainers.image.title="scrna-case_alevin"
WORKDIR /task
CMD ["/bin/bash"]
