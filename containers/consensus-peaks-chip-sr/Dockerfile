# Generated for the task consensus-peaks-chip-sr. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context consensus-peaks-chip-sr --out context
#   docker build --network none context
#
# bedtools 2.30.0+dfsg-3 (debian)
# deeptools 3.5.4.post1 (pypi)
# macs2 2.2.9.1 (pypi)
# multiqc 1.35 (pypi)
# pybigwig 0.3.29 (pypi)
# samtools 1.16.1-1 (debian)
# conda:python 3.11.17 (conda)
# conda:matplotlib-base 3.7.1 (conda)
# conda:numpy 1.26.4 (conda)
# conda:pillow 11.3.0 (conda)
# conda:scipy 1.11.4 (conda)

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
    HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="consensus-peaks-chip-sr" \
      org.opencontainers.image.description="The locked tools of the benchmark task consensus-peaks-chip-sr" \
      org.opencontainers.image.title="consensus-peaks-chip-sr"
WORKDIR /task
CMD ["/bin/bash"]
