# Generated for the task consensus-peaks-chip-pe. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context consensus-peaks-chip-pe --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock consensus-peaks-chip-pe` pins these packages and writes a step for each layer:
#   conda: python, pip
#   pypi: multiqc==1.19, pybigwig
#   debian: bedtools, python3-deeptools, macs, samtools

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
LABEL org.gtn-toolkit.task="consensus-peaks-chip-pe" \
      org.opencontainers.image.description="The locked tools of the benchmark task consensus-peaks-chip-pe" \
      org.opencontainers.image.title="consensus-peaks-chip-pe"
WORKDIR /task
CMD ["/bin/bash"]
