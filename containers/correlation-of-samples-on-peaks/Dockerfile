# Generated for the task correlation-of-samples-on-peaks. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context correlation-of-samples-on-peaks --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock correlation-of-samples-on-peaks` pins these packages and writes a step for each layer:
#   conda: matplotlib-base=3.7.1, numpy<2, pillow<12
#   debian: bedtools, python3-deeptools, samtools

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
LABEL org.gtn-toolkit.task="correlation-of-samples-on-peaks" \
      org.opencontainers.image.description="The locked tools of the benchmark task correlation-of-samples-on-peaks" \
      org.opencontainers.image.title="correlation-of-samples-on-peaks"
WORKDIR /task
CMD ["/bin/bash"]
