# Generated for the task metatranscriptomics. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metatranscriptomics --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock metatranscriptomics` pins these packages and writes a step for each layer:
#   conda: glpk, python, pip
#   pypi: galaxy-sequence-utils, humann==4.0.0a2, multiqc==1.19
#   debian: bowtie2, cutadapt, diamond-aligner, fastp, fastqc, graphlan, radiant, metaphlan, seqtk, sortmerna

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
LABEL org.gtn-toolkit.task="metatranscriptomics" \
      org.opencontainers.image.description="The locked tools of the benchmark task metatranscriptomics" \
      org.opencontainers.image.title="metatranscriptomics"
WORKDIR /task
CMD ["/bin/bash"]
