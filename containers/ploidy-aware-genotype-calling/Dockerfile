# Generated for the task ploidy-aware-genotype-calling. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context ploidy-aware-genotype-calling --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock ploidy-aware-genotype-calling` pins these packages and writes a step for each layer:
#   conda: python, pip
#   pypi: multiqc==1.19
#   debian: bcftools, bwa, fastp, freebayes, minimap2, picard-tools, samtools, snpeff, snpsift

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
LABEL org.gtn-toolkit.task="ploidy-aware-genotype-calling" \
      org.opencontainers.image.description="The locked tools of the benchmark task ploidy-aware-genotype-calling" \
      org.opencontainers.image.title="ploidy-aware-genotype-calling"
WORKDIR /task
CMD ["/bin/bash"]
