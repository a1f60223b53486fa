# Generated for the task wf_002_rnaseq_de_visualization. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_002_rnaseq_de_visualization --out context
#   docker build --network none context
#
# bioconductor-deseq2 1.38.3+dfsg-1 (debian)
# bioconductor-edger 3.40.2+dfsg-1 (debian)
# r-base 4.2.2.20221110-2 (debian)
# r-ggplot2 3.4.1+dfsg-1 (debian)
# r-ggrepel 0.9.3-1 (debian)
# r-gplots 3.1.3-1 (debian)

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
LABEL org.gtn-toolkit.task="wf_002_rnaseq_de_visualization" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_002_rnaseq_de_visualization" \
      org.opencontainers.image.title="wf_002_rnaseq_de_visualization"
WORKDIR /task
CMD ["/bin/bash"]
