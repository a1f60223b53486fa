# Generated for the task analysis-md-simulations. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context analysis-md-simulations --out context
#   docker build --network none context
#
# matplotlib 3.9.4 (conda)
# mdanalysis 2.10.0 (conda)
# nbdime 4.0.4 (conda)
# scipy 1.13.1 (conda)
# seaborn 0.13.2 (conda)
# conda:python 3.11.17 (conda)
# conda:numpy 1.26.4 (conda)
# conda:scipy 1.13.1 (conda)
# conda:pandas 2.0.3 (conda)
# conda:matplotlib-base 3.9.4 (conda)
# conda:libopenblas 0.3.34 (conda)
# conda:pillow 12.3.0 (conda)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "base"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-python"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-numeric"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-plots"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "conda-tools"]
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe", "finish"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV CONDA_PREFIX="/opt/conda" \
    HOME="/home/user" \
    LANG="C.UTF-8" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog"
LABEL org.gtn-toolkit.task="analysis-md-simulations" \
      org.opencontainers.image.description="The locked tools of the benchmark task analysis-md-simulations" \
      org.opencontainers.image.title="analysis-md-simulations"
WORKDIR /task
CMD ["/bin/bash"]
