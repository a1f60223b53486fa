# Generated for the task gtn-hic-drosophila. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context gtn-hic-drosophila --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock gtn-hic-drosophila` pins these packages and writes a step for each layer:
#   conda: hicexplorer=3.7.6, python, pip
#   pypi: pygenometracks==3.8
#   debian: bowtie2, bwa, samtools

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
LABEL org.gtn-toolkit.task="gtn-hic-drosophila" \
      org.opencontainers.image.description="The locked tools of the benchmark task gtn-hic-drosophila" \
      org.opencontainers.image.title="gtn-hic-drosophila"
WORKDIR /task
CMD ["/bin/bash"]
