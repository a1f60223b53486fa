# Generated for the task scrna-raceid. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-raceid --out context
#   docker build --network none context
#
# r-base 4.4.3 (conda)
# r-fateid 0.2.2 (conda)
# r-raceid 0.4.0 (conda)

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
LABEL org.gtn-toolkit.task="scrna-raceid" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-raceid" \
      org.opencontainers.image.title="scrna-raceid"
WORKDIR /task
CMD ["/bin/bash"]
