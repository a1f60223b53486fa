# Generated for the task scrna-scater-qc. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-scater-qc --out context
#   docker build --network none context
#
# bioconductor-rhdf5 2.42.0+dfsg-1 (debian)
# bioconductor-scater 1.26.1+ds-1 (debian)
# bioconductor-scuttle 1.8.4+dfsg-1 (debian)
# r-base 4.2.2.20221110-2 (debian)
# r-ggplot2 3.4.1+dfsg-1 (debian)
# r-ggpubr 0.6.0-1 (debian)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe.v2", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="scrna-scater-qc" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-scater-qc" \
      org.opencontainers.image.title="scrna-scater-qc"
WORKDIR /task
CMD ["/bin/bash"]
