# Generated for the task wf_011_bioproject_metadata_sequence_retrieval. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_011_bioproject_metadata_sequence_retrieval --out context
#   docker build --network none context
#
# pigz 2.8 (conda)
# pysradb 2.5.1 (pypi)
# sra-tools 3.0.3+dfsg-6~deb12u1 (debian)
# pypi:numpy 1.26.4 (pypi)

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
LABEL org.gtn-toolkit.task="wf_011_bioproject_metadata_sequence_retrieval" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_011_bioproject_metadata_sequence_retrieval" \
      org.opencontainers.image.title="wf_011_bioproject_metadata_sequence_retrieval"
WORKDIR /task
CMD ["/bin/bash"]
