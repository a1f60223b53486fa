# Generated for the task Ecoregionalization_tutorial. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context Ecoregionalization_tutorial --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock Ecoregionalization_tutorial` pins these packages and writes a step for each layer:
#   conda: nbconvert-core, r-base, r-cluster=2.1.4, r-dismo=1.3_14, r-dplyr, r-gbm, r-ggplot2, r-irkernel, r-sf=1.0_15, r-taxonomycleanr=1.6.2, r-tidyr, r-tmap=3.3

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
LABEL org.gtn-toolkit.task="Ecoregionalization_tutorial" \
      org.opencontainers.image.description="The locked tools of the benchmark task Ecoregionalization_tutorial" \
      org.opencontainers.image.title="Ecoregionalization_tutorial"
WORKDIR /task
CMD ["/bin/bash"]
