# Generated for the task hic-juicermediumtabix-to-cool-cooler. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context hic-juicermediumtabix-to-cool-cooler --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock hic-juicermediumtabix-to-cool-cooler` pins these packages and writes a step for each layer:
#   conda: asciitree, numpy<2, pandas<2.2, python, pip
#   pypi: cooler==0.9.3, pysam
#   debian: bedtools, tabix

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
LABEL org.gtn-toolkit.task="hic-juicermediumtabix-to-cool-cooler" \
      org.opencontainers.image.description="The locked tools of the benchmark task hic-juicermediumtabix-to-cool-cooler" \
      org.opencontainers.image.title="hic-juicermediumtabix-to-cool-cooler"
WORKDIR /task
CMD ["/bin/bash"]
