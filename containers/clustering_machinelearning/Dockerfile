# Generated for the task clustering_machinelearning. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context clustering_machinelearning --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock clustering_machinelearning` pins these packages and writes a step for each layer:
#   conda: pandas, r-base, r-ggplot2, r-svglite, scikit-learn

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
LABEL org.gtn-toolkit.task="clustering_machinelearning" \
      org.opencontainers.image.description="The locked tools of the benchmark task clustering_machinelearning" \
      org.opencontainers.image.title="clustering_machinelearning"
WORKDIR /task
CMD ["/bin/bash"]
