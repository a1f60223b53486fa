# Generated for the task hybrid_denovo_assembly. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context hybrid_denovo_assembly --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock hybrid_denovo_assembly` pins these packages and writes a step for each layer:
#   conda: quast=5.3.0, sepp
#   debian: augustus, bowtie2, busco, bwa, flye, minimap2, multiqc, pilon, samtools, spades, unicycler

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
LABEL org.gtn-toolkit.task="hybrid_denovo_assembly" \
      org.opencontainers.image.description="The locked tools of the benchmark task hybrid_denovo_assembly" \
      org.opencontainers.image.title="hybrid_denovo_assembly"
WORKDIR /task
CMD ["/bin/bash"]
