# Generated for the task wf_008_amr_gene_detection. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_008_amr_gene_detection --out context
#   docker build --network none context
#
# blast 2.12.0+ds-3+b1 (debian)
# resfinder 4.7.2 (pypi)
# staramr 0.11.0 (pypi)
# debian:git 1:2.39.5-0+deb12u3 (debian)
# pypi:biopython 1.85 (pypi)
# pypi:pandas 2.3.3 (pypi)
# pypi:xlsxwriter 3.2.0 (pypi)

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
LABEL org.gtn-toolkit.task="wf_008_amr_gene_detection" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_008_amr_gene_detection" \
      org.opencontainers.image.title="wf_008_amr_gene_detection"
WORKDIR /task
CMD ["/bin/bash"]
