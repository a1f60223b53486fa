# Generated for the task med-chem-data. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context med-chem-data --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock med-chem-data` pins these packages and writes a step for each layer:
#   conda: chembl_webresource_client=0.10.1, openbabel=3.1.1, rdkit=2021.03.4, im-pipelines=1.1.4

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
LABEL org.gtn-toolkit.task="med-chem-data" \
      org.opencontainers.image.description="The locked tools of the benchmark task med-chem-data" \
      org.opencontainers.image.title="med-chem-data"
WORKDIR /task
CMD ["/bin/bash"]
