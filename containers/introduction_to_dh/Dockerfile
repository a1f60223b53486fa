# Generated for the task introduction_to_dh. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context introduction_to_dh --out context
#   docker build --network none context
#
# perl 5.44.0 (conda)
# wordcloud 1.9.4 (conda)
# diffutils 3.10 (conda)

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
LABEL org.gtn-toolkit.task="introduction_to_dh" \
      org.opencontainers.image.description="The locked tools of the benchmark task introduction_to_dh" \
      org.opencontainers.image.title="introduction_to_dh"
WORKDIR /task
CMD ["/bin/bash"]
