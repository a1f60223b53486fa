# Generated for the task metaquantome-data-creation. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context metaquantome-data-creation --out context
#   docker build --network none context
#
# The task is not locked yet. `toolkit lock metaquantome-data-creation` pins these packages and writes a step for each layer:
#   conda: zip, flashlfq=1.0.3, peptide-shaker=1.16.36, searchgui=3.3.10
#   debian: libpwiz-tools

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
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC"
LABEL org.gtn-toolkit.task="metaquantome-data-creation" \
      org.opencontainers.image.description="The locked tools of the benchmark task metaquantome-data-creation" \
      org.opencontainers.image.title="metaquantome-data-creation"
WORKDIR /task
CMD ["/bin/bash"]
