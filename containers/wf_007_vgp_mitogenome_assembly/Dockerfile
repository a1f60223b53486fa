# Generated for the task wf_007_vgp_mitogenome_assembly. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context wf_007_vgp_mitogenome_assembly --out context
#   docker build --network none context
#
# flye 2.9.1+dfsg-1 (debian)
# miniasm 0.3+dfsg-4 (debian)
# minimap2 2.24+dfsg-3+b1 (debian)
# samtools 1.16.1-1 (debian)
# debian:racon 1.5.0-3 (debian)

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
LABEL org.gtn-toolkit.task="wf_007_vgp_mitogenome_assembly" \
      org.opencontainers.image.description="The locked tools of the benchmark task wf_007_vgp_mitogenome_assembly" \
      org.opencontainers.image.title="wf_007_vgp_mitogenome_assembly"
WORKDIR /task
CMD ["/bin/bash"]
