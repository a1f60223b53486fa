# Generated for the task metatranscriptomics-short. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metatranscriptomics-short --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock metatranscriptomics-short` pins these packages and writes a step for each layer:
#   conda: python, pip
#   pypi: galaxy-sequence-utils, multiqc==1.19
#   debian: cutadapt, fastp, fastqc, seqtk, sortmerna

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
LABEL org.gtn-toolkit.task="metatranscriptomics-short" \
      org.opencontainers.image.description="The locked tools of the benchmark task metatranscriptomics-short" \
      org.opencontainers.image.title="metatranscriptomics-short"
WORKDIR /task
CMD ["/bin/bash"]
