# Generated for the task tnseq. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context tnseq --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock tnseq` pins these packages and writes a step for each layer:
#   debian: bedtools, python3-biopython, bowtie, bwa, cutadapt, python3-deeptools, fastp, samtools, seqkit, tnseq-transit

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
LABEL org.gtn-toolkit.task="tnseq" \
      org.opencontainers.image.description="The locked tools of the benchmark task tnseq" \
      org.opencontainers.image.title="tnseq"
WORKDIR /task
CMD ["/bin/bash"]
