# Generated for the task fluorescence-nuclei-segmentation-and-counting. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context fluorescence-nuclei-segmentation-and-counting --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock fluorescence-nuclei-segmentation-and-counting` pins these packages and writes a step for each layer:
#   conda: bioformats_jar=6.7.0.post2, matplotlib-base=3.3.4, numpy, openjdk, pillow, scikit-image=0.18.1, scipy=1.12.0, tifffile, numpy<1.24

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
LABEL org.gtn-toolkit.task="fluorescence-nuclei-segmentation-and-counting" \
      org.opencontainers.image.description="The locked tools of the benchmark task fluorescence-nuclei-segmentation-and-counting" \
      org.opencontainers.image.title="fluorescence-nuclei-segmentation-and-counting"
WORKDIR /task
CMD ["/bin/bash"]
