# Generated for the task polish-with-long-reads. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context polish-with-long-reads --out context
#   docker build --network none context
#
# minimap2 2.24+dfsg-3+b1 (debian)
# racon 1.5.0-3 (debian)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe.v2", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV HOME="/home/user" \
    LANG="C.UTF-8" \
    NSS_UNKNOWN_HOME="/home/user" \
    PATH="/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="polish-with-long-reads" \
      org.opencontainers.image.description="The locked tools of the benchmark task polish-with-long-reads" \
      org.opencontainers.image.title="polish-with-long-reads"
WORKDIR /task
CMD ["/bin/bash"]
