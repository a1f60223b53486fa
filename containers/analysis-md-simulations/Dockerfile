# Generated for the task analysis-md-simulations. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context analysis-md-simulations --out context
#   docker build --network none context
#
# matplotlib 3.11.2 (conda)
# mdanalysis 2.10.0 (conda)
# scipy 1.18.1 (conda)
# seaborn 0.13.2 (conda)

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
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="analysis-md-simulations" \
      org.opencontainers.image.description="The locked tools of the benchmark task analysis-md-simulations" \
      org.opencontainers.image.title="analysis-md-simulations"
WORKDIR /task
CMD ["/bin/bash"]
