# Generated for the task formation_of_super-structures_on_xi. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context formation_of_super-structures_on_xi --out context
#   docker build --network none context
#
# bedtools 2.30.0+dfsg-3 (debian)
# bowtie2 2.5.0-3+b2 (debian)
# bwa 0.7.17-7+b2 (debian)
# cutadapt 4.2-1 (debian)
# deeptools 3.5.1 (pypi)
# fastp 0.23.2+dfsg-2+b1 (debian)
# fastqc 0.11.9+dfsg-6 (debian)
# macs2 2.2.7.1-6+b1 (debian)
# samtools 1.16.1-1 (debian)
# trim-galore 0.6.10-1 (debian)
# trimmomatic 0.39+dfsg-2 (debian)
# conda:python 3.8.20 (conda)
# pypi:numpy 1.23.5 (pypi)
# pypi:plotly 6.9.0 (pypi)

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
LABEL org.gtn-toolkit.task="formation_of_super-structures_on_xi" \
      org.opencontainers.image.description="The locked tools of the benchmark task formation_of_super-structures_on_xi" \
      org.opencontainers.image.title="formation_of_super-structures_on_xi"
WORKDIR /task
CMD ["/bin/bash"]
