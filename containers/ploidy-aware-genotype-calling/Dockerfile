# Generated for the task ploidy-aware-genotype-calling. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context ploidy-aware-genotype-calling --out context
#   docker build --network none context
#
# bcftools 1.16-1 (debian)
# bcftools 1.16-1 (debian)
# bwa 0.7.17-7+b2 (debian)
# fastp 0.23.2+dfsg-2+b1 (debian)
# freebayes 1.3.6-2 (debian)
# minimap2 2.24+dfsg-3+b1 (debian)
# multiqc 1.33 (pypi)
# picard 2.27.5+dfsg-2 (debian)
# samtools 1.16.1-1 (debian)
# samtools 1.16.1-1 (debian)
# snpeff 5.1+d+dfsg-3 (debian)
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
LABEL org.gtn-toolkit.task="ploidy-aware-genotype-calling" \
      org.opencontainers.image.description="The locked tools of the benchmark task ploidy-aware-genotype-calling" \
      org.opencontainers.image.title="ploidy-aware-genotype-calling"
WORKDIR /task
CMD ["/bin/bash"]
