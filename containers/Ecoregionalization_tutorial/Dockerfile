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
# r-gbm 2.2.2 (conda)
# r-ggplot2 3.5.2 (conda)
# r-irkernel 1.3.2 (conda)
# r-sf 1.0_16 (conda)
# r-taxonomycleanr 1.6.2 (conda)
# r-tidyr 1.3.1 (conda)
# r-tmap 4.2 (conda)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-python"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-compilers"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-r"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-ggplot2"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-env-r-tmap"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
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
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin:/opt/envs/r-tmap/bin" \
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
