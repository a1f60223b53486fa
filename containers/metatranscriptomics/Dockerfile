# Generated for the task metatranscriptomics. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metatranscriptomics --out context
#   docker build --network none context
#
# bowtie2 2.5.0-3+b2 (debian)
# cutadapt 5.0 (pypi)
# diamond 2.1.3-1 (debian)
# fastp 0.23.2+dfsg-2+b1 (debian)
# fastqc 0.11.9+dfsg-6 (debian)
# galaxy_sequence_utils 1.2.0 (pypi)
# glpk 5.0 (conda)
# graphlan 1.1.3-4 (debian)
# humann 3.9 (pypi)
# krona 2.8.1+dfsg-2 (debian)
# metaphlan 4.1.1 (pypi)
# multiqc 1.27 (pypi)
# seqtk 1.3-4 (debian)
# sortmerna 4.3.6-2 (debian)
# pypi:pandas 3.1.2 (pypi)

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
LABEL org.gtn-toolkit.task="metatranscriptomics" \
      org.opencontainers.image.description="The locked tools of the benchmark task metatranscriptomics" \
      org.opencontainers.image.title="metatranscriptomics"
WORKDIR /task
CMD ["/bin/bash"]
