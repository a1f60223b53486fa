# Generated for the task variation-reporting. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context variation-reporting --out context
#   docker build --network none context
#
# bcftools 1.16-1 (debian)
# datamash 1.9 (conda)
# perl 5.36.0-7+deb12u3 (debian)
# python 3.12.15 (conda)
# snpsift 5.1+dfsg2-2 (debian)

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
LABEL org.gtn-toolkit.task="variation-reporting" \
      org.opencontainers.image.description="The locked tools of the benchmark task variation-reporting" \
      org.opencontainers.image.title="variation-reporting"
WORKDIR /task
CMD ["/bin/bash"]
