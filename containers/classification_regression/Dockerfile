# Generated for the task classification_regression. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context classification_regression --out context
#   docker build --network none context
#
# pandas 1.5.3 (conda)
# plotly 4.3.0 (pypi)
# plotly 4.3.0 (pypi)
# scikit-learn 1.7.2 (conda)
# scipy 1.15.2 (conda)
# conda:python 3.10.22 (conda)
# conda:numpy 1.23.5 (conda)
# conda:pandas 1.5.3 (conda)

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
LABEL org.gtn-toolkit.task="classification_regression" \
      org.opencontainers.image.description="The locked tools of the benchmark task classification_regression" \
      org.opencontainers.image.title="classification_regression"
WORKDIR /task
CMD ["/bin/bash"]
