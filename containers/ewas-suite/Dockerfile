# Generated for the task ewas-suite. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context ewas-suite --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock ewas-suite` pins these packages and writes a step for each layer:
#   conda: bioconductor-chippeakanno, bioconductor-clusterprofiler, bioconductor-illuminahumanmethylation27kanno.ilmn12.hg19, bioconductor-illuminahumanmethylation27kmanifest, bioconductor-illuminahumanmethylation450kanno.ilmn12.hg19, bioconductor-illuminahumanmethylation450kmanifest, bioconductor-illuminahumanmethylationepicanno.ilm10b4.hg19, bioconductor-illuminahumanmethylationepicmanifest, bioconductor-minfi=1.32.0
#   debian: r-bioc-org.hs.eg.db, r-bioc-rtracklayer, r-base-core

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
LABEL org.gtn-toolkit.task="ewas-suite" \
      org.opencontainers.image.description="The locked tools of the benchmark task ewas-suite" \
      org.opencontainers.image.title="ewas-suite"
WORKDIR /task
CMD ["/bin/bash"]
