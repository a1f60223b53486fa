# Generated for the task tnseq. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context tnseq --out context
#   docker build --network none context
#
# bedtools 2.30.0+dfsg-3 (debian)
# biopython 1.80+dfsg-4+b1 (debian)
# bowtie 1.3.1-1+b1 (debian)
# bwa 0.7.17-7+b2 (debian)
# cutadapt 4.2-1 (debian)
# deeptools 3.5.1-3 (debian)
# fastp 0.23.2+dfsg-2+b1 (debian)
# samtools 1.16.1-1 (debian)
# seqkit 2.3.1+ds-1+b4 (debian)
# transit 3.2.7-1 (debian)
# debian:dbus-x11 1.14.10-1~deb12u1 (debian)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "debian-perl"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "debian-numeric"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "debian-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="tnseq" \
      org.opencontainers.image.description="The locked tools of the benchmark task tnseq" \
      org.opencontainers.image.title="tnseq"
WORKDIR /task
CMD ["/bin/bash"]
