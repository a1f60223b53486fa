# Generated for the task qcxms-predictions. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context qcxms-predictions --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock qcxms-predictions` pins these packages and writes a step for each layer:
#   conda: openbabel=3.1.1, plotms, qcxms=5.2.1, rdkit, xtb=6.6.1, im-pipelines=1.1.4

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
LABEL org.gtn-toolkit.task="qcxms-predictions" \
      org.opencontainers.image.description="The locked tools of the benchmark task qcxms-predictions" \
      org.opencontainers.image.title="qcxms-predictions"
WORKDIR /task
CMD ["/bin/bash"]
