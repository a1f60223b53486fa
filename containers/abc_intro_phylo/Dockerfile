# Generated for the task abc_intro_phylo. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context abc_intro_phylo --out context
#   docker build --network none context
#
# fasta3 36.3.8i.14-Nov-2020-1 (debian)
# fasttree 2.1.11-2 (debian)
# fasttree 2.1.11-2 (debian)
# iqtree 2.0.7+dfsg-1 (debian)
# iqtree 2.0.7+dfsg-1 (debian)
# mafft 7.505-1 (debian)
# muscle 1:5.1.0-1 (debian)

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
LABEL org.gtn-toolkit.task="abc_intro_phylo" \
      org.opencontainers.image.description="The locked tools of the benchmark task abc_intro_phylo" \
      org.opencontainers.image.title="abc_intro_phylo"
WORKDIR /task
CMD ["/bin/bash"]
