# Generated for the task sars-cov-2-consensus-from-variation. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context sars-cov-2-consensus-from-variation --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock sars-cov-2-consensus-from-variation` pins these packages and writes a step for each layer:
#   conda: python, pip
#   pypi: bx-python
#   debian: bcftools, bedtools, tabix, samtools, snpsift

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
LABEL org.gtn-toolkit.task="sars-cov-2-consensus-from-variation" \
      org.opencontainers.image.description="The locked tools of the benchmark task sars-cov-2-consensus-from-variation" \
      org.opencontainers.image.title="sars-cov-2-consensus-from-variation"
WORKDIR /task
CMD ["/bin/bash"]
