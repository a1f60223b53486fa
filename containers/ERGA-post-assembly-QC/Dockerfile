# Generated for the task ERGA-post-assembly-QC. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context ERGA-post-assembly-QC --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock ERGA-post-assembly-QC` pins these packages and writes a step for each layer:
#   conda: bandage_ng=2022.09, bwa-mem2=2.2.1, genomescope2=2.0, gfastats=1.3.6, merqury=1.3, meryl=1.3, pretextmap=0.1.9, pretextsnapshot=0.0.3, smudgeplot=0.2.5, python, pip
#   pypi: bellerophon==1.0, blobtoolkit==4.0.7
#   debian: bandage, busco, bwa, diamond-aligner, jellyfish, minimap2, samtools, seqkit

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
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="ERGA-post-assembly-QC" \
      org.opencontainers.image.description="The locked tools of the benchmark task ERGA-post-assembly-QC" \
      org.opencontainers.image.title="ERGA-post-assembly-QC"
WORKDIR /task
CMD ["/bin/bash"]
