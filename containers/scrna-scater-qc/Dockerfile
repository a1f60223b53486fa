# Generated for the task scrna-scater-qc. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-scater-qc --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock scrna-scater-qc` pins these packages and writes a step for each layer:
#   debian: r-bioc-rhdf5, r-bioc-scater, r-bioc-scuttle, r-base-core, r-cran-ggplot2, r-cran-ggpubr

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
LABEL org.gtn-toolkit.task="scrna-scater-qc" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-scater-qc" \
      org.opencontainers.image.title="scrna-scater-qc"
WORKDIR /task
CMD ["/bin/bash"]
