# Generated for the task debruijn-graph-assembly. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context debruijn-graph-assembly --out context
#   docker build --network none context
#
# bandage 0.9.0-2 (debian)
# megahit 1.2.9-4 (debian)
# perl 5.36.0-7+deb12u3 (debian)
# perl-velvetoptimiser 2.2.6-5 (debian)
# seqkit 2.3.1+ds-1+b4 (debian)
# spades 3.15.5+dfsg-2 (debian)
# velvet 1.2.10+dfsg1-8 (debian)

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
LABEL org.gtn-toolkit.task="debruijn-graph-assembly" \
      org.opencontainers.image.description="The locked tools of the benchmark task debruijn-graph-assembly" \
      org.opencontainers.image.title="debruijn-graph-assembly"
WORKDIR /task
CMD ["/bin/bash"]
