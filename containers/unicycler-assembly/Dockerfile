# Generated for the task unicycler-assembly. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context unicycler-assembly --out context
#   docker build --network none context
#
# fastqc 0.11.9+dfsg-6 (debian)
# multiqc 1.7 (pypi)
# prodigal 1:2.6.3-6 (debian)
# prokka 1.14.6+dfsg-4 (debian)
# seqkit 2.3.1+ds-1+b4 (debian)
# spades 3.15.5+dfsg-2 (debian)
# unicycler 0.5.0+dfsg-1 (debian)
# pypi:pyyaml 5.4.1 (pypi)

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
LABEL org.gtn-toolkit.task="unicycler-assembly" \
      org.opencontainers.image.description="The locked tools of the benchmark task unicycler-assembly" \
      org.opencontainers.image.title="unicycler-assembly"
WORKDIR /task
CMD ["/bin/bash"]
