# Generated for the task abc_intro_phylo. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context abc_intro_phylo --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock abc_intro_phylo` pins these packages and writes a step for each layer:
#   debian: fasta3, fasttree, iqtree, mafft, muscle

FROM scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="abc_intro_phylo" \
      org.opencontainers.image.description="The locked tools of the benchmark task abc_intro_phylo" \
      org.opencontainers.image.title="abc_intro_phylo"
WORKDIR /task
CMD ["/bin/bash"]
