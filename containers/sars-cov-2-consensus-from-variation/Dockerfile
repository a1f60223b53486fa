# Generated for the task sars-cov-2-consensus-from-variation. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context sars-cov-2-consensus-from-variation --out context
#   docker build --network none context
#
# bcftools 1.16-1 (debian)
# bcftools 1.16-1 (debian)
# bedtools 2.30.0+dfsg-3 (debian)
# bedtools 2.30.0+dfsg-3 (debian)
# bx-python 0.15.1 (pypi)
# htslib 1.16+ds-3 (debian)
# python 3.12.15 (conda)
# samtools 1.16.1-1 (debian)
# snpsift 5.1+dfsg2-2 (debian)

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
LABEL org.gtn-toolkit.task="sars-cov-2-consensus-from-variation" \
      org.opencontainers.image.description="The locked tools of the benchmark task sars-cov-2-consensus-from-variation" \
      org.opencontainers.image.title="sars-cov-2-consensus-from-variation"
WORKDIR /task
CMD ["/bin/bash"]
