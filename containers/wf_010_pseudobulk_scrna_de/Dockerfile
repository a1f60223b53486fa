# Generated for the task wf_010_pseudobulk_scrna_de. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_010_pseudobulk_scrna_de --out context
#   docker build --network none context
#
# anndata 0.10.9 (conda)
# bioconductor-deseq2 1.38.3+dfsg-1 (debian)
# bioconductor-edger 3.40.2+dfsg-1 (debian)
# decoupler 1.4.0 (pypi)
# r-base 4.2.2.20221110-2 (debian)
# r-statmod 1.5.0-1 (debian)
# conda:python 3.11.17 (conda)
# conda:anndata 0.10.9 (conda)
# conda:pandas 2.0.3 (conda)
# conda:scipy 1.13.1 (conda)
# conda:numba 0.58.1 (conda)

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
LABEL org.gtn-toolkit.task="wf_010_pseudobulk_scrna_de" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_010_pseudobulk_scrna_de" \
      org.opencontainers.image.title="wf_010_pseudobulk_scrna_de"
WORKDIR /task
CMD ["/bin/bash"]
