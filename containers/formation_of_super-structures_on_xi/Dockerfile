# Generated for the task formation_of_super-structures_on_xi. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context formation_of_super-structures_on_xi --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock formation_of_super-structures_on_xi` pins these packages and writes a step for each layer:
#   debian: bedtools, bowtie2, bwa, cutadapt, python3-deeptools, fastqc, macs, samtools, trim-galore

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
LABEL org.gtn-toolkit.task="formation_of_super-structures_on_xi" \
      org.opencontainers.image.description="The locked tools of the benchmark task formation_of_super-structures_on_xi" \
      org.opencontainers.image.title="formation_of_super-structures_on_xi"
WORKDIR /task
CMD ["/bin/bash"]
