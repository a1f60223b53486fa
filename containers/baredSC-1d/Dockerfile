# Generated for the task baredSC-1d. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context baredSC-1d --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock baredSC-1d` pins these packages and writes a step for each layer:
#   conda: python, pip
#   pypi: baredsc==1.1.3, matplotlib==3.8.0, numpy==1.26.0, scipy==1.11.3, pandas==2.1.1, corner==2.2.2, anndata==0.9.2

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
LABEL org.gtn-toolkit.task="baredSC-1d" \
      org.opencontainers.image.description="The locked tools of the benchmark task baredSC-1d" \
      org.opencontainers.image.title="baredSC-1d"
WORKDIR /task
CMD ["/bin/bash"]
