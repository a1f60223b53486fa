# Generated for the task assembly-with-flye. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context assembly-with-flye --out context
#   docker build --network none context
#
# biopython 1.88 (conda)
# flye 2.9.1+dfsg-1 (debian)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-python"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-numeric"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "debian-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="assembly-with-flye" \
      org.opencontainers.image.description="The locked tools of the benchmark task assembly-with-flye" \
      org.opencontainers.image.title="assembly-with-flye"
WORKDIR /task
CMD ["/bin/bash"]
