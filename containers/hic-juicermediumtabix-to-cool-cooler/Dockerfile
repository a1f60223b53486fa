# Generated for the task hic-juicermediumtabix-to-cool-cooler. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context hic-juicermediumtabix-to-cool-cooler --out context
#   docker build --network none context
#
# bedtools 2.30.0+dfsg-3 (debian)
# cooler 0.9.3 (pypi)
# htslib 1.16+ds-3 (debian)
# pysam 0.24.1 (pypi)
# conda:asciitree 0.3.3 (conda)
# conda:numpy 1.26.4 (conda)
# conda:pandas 2.1.4 (conda)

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
LABEL org.gtn-toolkit.task="hic-juicermediumtabix-to-cool-cooler" \
      org.opencontainers.image.description="The locked tools of the benchmark task hic-juicermediumtabix-to-cool-cooler" \
      org.opencontainers.image.title="hic-juicermediumtabix-to-cool-cooler"
WORKDIR /task
CMD ["/bin/bash"]
