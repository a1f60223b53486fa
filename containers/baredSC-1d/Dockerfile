# Generated for the task baredSC-1d. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context baredSC-1d --out context
#   docker build --network none context
#
# baredsc 1.1.3 (pypi)
# conda:python 3.11.17 (conda)
# conda:samsam 1.0.7 (conda)
# conda:numpy 1.26.4 (conda)
# conda:scipy 1.11.4 (conda)
# pypi:matplotlib 3.8.0 (pypi)
# pypi:pandas 2.1.1 (pypi)
# pypi:corner 2.2.2 (pypi)
# pypi:anndata 0.9.2 (pypi)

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
LABEL org.gtn-toolkit.task="baredSC-1d" \
      org.opencontainers.image.description="The locked tools of the benchmark task baredSC-1d" \
      org.opencontainers.image.title="baredSC-1d"
WORKDIR /task
CMD ["/bin/bash"]
