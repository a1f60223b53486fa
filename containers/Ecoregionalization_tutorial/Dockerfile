# Generated for the task Ecoregionalization_tutorial. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context Ecoregionalization_tutorial --out context
#   docker build --network none context
#
# nbconvert 7.17.2 (conda)
# r-base 4.3.3 (conda)
# r-cluster 2.1.4 (conda)
# r-dismo 1.3_16 (conda)
# r-dplyr 1.1.4 (conda)
# r-dplyr 1.2.1 (conda in r-tmap)
# r-gbm 2.2.2 (conda)
# r-ggplot2 3.5.2 (conda)
# r-irkernel 1.3.2 (conda)
# r-sf 1.0_20 (conda)
# r-sf 1.1_0 (conda in r-tmap)
# r-taxonomycleanr 1.6.2 (conda)
# r-tidyr 1.3.1 (conda)
# r-tmap 4.2 (conda in r-tmap)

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
    CPL_ZIP_ENCODING="UTF-8" \
    GDAL_DATA="/opt/conda/share/gdal" \
    GDAL_DRIVER_PATH="/opt/conda/lib/gdalplugins" \
    GSETTINGS_SCHEMA_DIR="/opt/conda/share/glib-2.0/schemas" \
    GSETTINGS_SCHEMA_DIR_CONDA_BACKUP="" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PROJ_DATA="/opt/conda/share/proj" \
    PROJ_NETWORK="ON" \
    PYTHONNOUSERSITE="1" \
    RSTUDIO_WHICH_R="/opt/conda/bin/R" \
    TZ="UTC" \
    UDUNITS2_XML_PATH="/opt/conda/share/udunits/udunits2.xml" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="Ecoregionalization_tutorial" \
      org.opencontainers.image.description="The locked tools of the benchmark task Ecoregionalization_tutorial" \
      org.opencontainers.image.title="Ecoregionalization_tutorial"
WORKDIR /task
CMD ["/bin/bash"]
