# Generated for the task metaplasmidome_query. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metaplasmidome_query --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock metaplasmidome_query` pins these packages and writes a step for each layer:
#   conda: datamash, r-base, r-ggplot2=3.4.0, rpy2=3.3.2
#   debian: minimap2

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
LABEL org.gtn-toolkit.task="metaplasmidome_query" \
      org.opencontainers.image.description="The locked tools of the benchmark task metaplasmidome_query" \
      org.opencontainers.image.title="metaplasmidome_query"
WORKDIR /task
CMD ["/bin/bash"]
