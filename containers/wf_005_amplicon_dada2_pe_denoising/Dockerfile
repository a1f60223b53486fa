# Generated for the task wf_005_amplicon_dada2_pe_denoising. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_005_amplicon_dada2_pe_denoising --out context
#   docker build --network none context
#
# bioconductor-dada2 1.26.0+dfsg-1 (debian)
# r-base 4.2.2.20221110-2 (debian)
# debian:dpkg-dev 1.21.23 (debian)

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
LABEL org.gtn-toolkit.task="wf_005_amplicon_dada2_pe_denoising" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_005_amplicon_dada2_pe_denoising" \
      org.opencontainers.image.title="wf_005_amplicon_dada2_pe_denoising"
WORKDIR /task
CMD ["/bin/bash"]
