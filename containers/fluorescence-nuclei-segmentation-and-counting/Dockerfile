# Generated for the task fluorescence-nuclei-segmentation-and-counting. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context fluorescence-nuclei-segmentation-and-counting --out context
#   docker build --network none context
#
# bioformats_jar 6.7.0.post2 (conda)
# matplotlib 3.3.4 (conda)
# numpy 1.23.5 (conda)
# openjdk 25.0.2 (conda)
# pillow 11.3.0 (conda)
# scikit-image 0.18.1 (pypi)
# scikit-image 0.18.1 (pypi)
# scikit-image 0.14.2 (pypi in scikit-image-0.14.2)
# scipy 1.12.0 (conda)
# scipy 1.12.0 (conda)
# tifffile 2020.6.3 (conda)
# conda:numpy 1.23.5 (conda)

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
    JAVA_HOME="/opt/conda/lib/jvm" \
    JAVA_LD_LIBRARY_PATH="/opt/conda/lib/jvm/lib/server" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="fluorescence-nuclei-segmentation-and-counting" \
      org.opencontainers.image.description="The locked tools of the benchmark task fluorescence-nuclei-segmentation-and-counting" \
      org.opencontainers.image.title="fluorescence-nuclei-segmentation-and-counting"
WORKDIR /task
CMD ["/bin/bash"]
