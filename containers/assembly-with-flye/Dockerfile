# Generated for the task assembly-with-flye. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context assembly-with-flye --out context
#   docker build --network none context
#
# bandage 0.9.0-2 (debian)
# biopython 1.88 (conda)
# flye 2.9.1+dfsg-1 (debian)
# quast 5.2.0 (pypi)
# conda:python 3.11.17 (conda)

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
    PATH="/opt/conda/bin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="assembly-with-flye" \
      org.opencontainers.image.description="The locked tools of the benchmark task assembly-with-flye" \
      org.opencontainers.image.title="assembly-with-flye"
WORKDIR /task
CMD ["/bin/bash"]
