# Generated for the task metaplasmidome_query. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metaplasmidome_query --out context
#   docker build --network none context
#
# datamash 1.9 (conda)
# minimap2 2.24+dfsg-3+b1 (debian)
# r-base 4.2.3 (conda)
# r-ggplot2 3.4.0 (conda)
# rpy2 3.5.11 (conda)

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
    GSETTINGS_SCHEMA_DIR="/opt/conda/share/glib-2.0/schemas" \
    GSETTINGS_SCHEMA_DIR_CONDA_BACKUP="" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    RSTUDIO_WHICH_R="/opt/conda/bin/R" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="metaplasmidome_query" \
      org.opencontainers.image.description="The locked tools of the benchmark task metaplasmidome_query" \
      org.opencontainers.image.title="metaplasmidome_query"
WORKDIR /task
CMD ["/bin/bash"]
