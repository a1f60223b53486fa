# Generated for the task wf_009_clinicalmp_peptide_verification. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_009_clinicalmp_peptide_verification --out context
#   docker build --network none context
#
# comet-ms 2019015+cleaned1-3 (debian)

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
LABEL org.gtn-toolkit.task="wf_009_clinicalmp_peptide_verification" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_009_clinicalmp_peptide_verification" \
      org.opencontainers.image.title="wf_009_clinicalmp_peptide_verification"
WORKDIR /task
CMD ["/bin/bash"]
