# Generated for the task galaxy-intro-101-everyone. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context galaxy-intro-101-everyone --out context
#   docker build --network none context
#
# datamash 1.9 (conda)
# r-base 4.4.3 (conda)
# r-ggplot2 4.0.3 (conda)
# r-svglite 2.2.2 (conda)

FROM scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-r"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-ggplot2"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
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
LABEL org.gtn-toolkit.task="galaxy-intro-101-everyone" \
      org.opencontainers.image.description="The locked tools of the benchmark task galaxy-intro-101-everyone" \
      org.opencontainers.image.title="galaxy-intro-101-everyone"
WORKDIR /task
CMD ["/bin/bash"]
