# Generated for the task braker3. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context braker3 --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock braker3` pins these packages and writes a step for each layer:
#   conda: biopython=1.79, numpy, braker3=3.0.8, busco==5.8.0, jbrowse=1.16.11, python, pip
#   pypi: omamer, omark
#   debian: gffread, seqkit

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
LABEL org.gtn-toolkit.task="braker3" \
      org.opencontainers.image.description="The locked tools of the benchmark task braker3" \
      org.opencontainers.image.title="braker3"
WORKDIR /task
CMD ["/bin/bash"]
