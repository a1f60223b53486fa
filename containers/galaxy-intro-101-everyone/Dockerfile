# Generated for the task galaxy-intro-101-everyone. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context galaxy-intro-101-everyone --out context
#   docker build --network none context
#
# datamash 1.9 (conda)
# datamash 1.9 (conda)
# r-base 4.1.1 (conda)
# r-base 4.1.1 (conda)
# r-ggplot2 3.3.5 (conda)
# r-svglite 2.1.1 (conda)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe.v2", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV ADDR2LINE="/opt/conda/bin/x86_64-conda-linux-gnu-addr2line" \
    AR="/opt/conda/bin/x86_64-conda-linux-gnu-ar" \
    AS="/opt/conda/bin/x86_64-conda-linux-gnu-as" \
    BUILD="x86_64-conda-linux-gnu" \
    CC="/opt/conda/bin/x86_64-conda-linux-gnu-cc" \
    CC_FOR_BUILD="/opt/conda/bin/x86_64-conda-linux-gnu-cc" \
    CFLAGS="-march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    CMAKE_ARGS="-DCMAKE_AR=/opt/conda/bin/x86_64-conda-linux-gnu-ar -DCMAKE_CXX_COMPILER_AR=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ar -DCMAKE_C_COMPILER_AR=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ar -DCMAKE_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-ranlib -DCMAKE_CXX_COMPILER_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ranlib -DCMAKE_C_COMPILER_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ranlib -DCMAKE_LINKER=/opt/conda/bin/x86_64-conda-linux-gnu-ld -DCMAKE_STRIP=/opt/conda/bin/x86_64-conda-linux-gnu-strip" \
    CMAKE_PREFIX_PATH="/opt/conda:/opt/conda/x86_64-conda-linux-gnu/sysroot/usr" \
    CONDA_BUILD_SYSROOT="/opt/conda/x86_64-conda-linux-gnu/sysroot" \
    CONDA_PREFIX="/opt/conda" \
    CONDA_TOOLCHAIN_BUILD="x86_64-conda-linux-gnu" \
    CONDA_TOOLCHAIN_HOST="x86_64-conda-linux-gnu" \
    CPP="/opt/conda/bin/x86_64-conda-linux-gnu-cpp" \
    CPPFLAGS="-DNDEBUG -D_FORTIFY_SOURCE=2 -O2 -isystem /opt/conda/include" \
    CXX="/opt/conda/bin/x86_64-conda-linux-gnu-c++" \
    CXXFILT="/opt/conda/bin/x86_64-conda-linux-gnu-c++filt" \
    CXXFLAGS="-fvisibility-inlines-hidden -std=c++17 -fmessage-length=0 -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    CXX_FOR_BUILD="/opt/conda/bin/x86_64-conda-linux-gnu-c++" \
    DEBUG_CFLAGS="-march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fvar-tracking-assignments -ffunction-sections -pipe -isystem /opt/conda/include" \
    DEBUG_CPPFLAGS="-D_DEBUG -D_FORTIFY_SOURCE=2 -Og -isystem /opt/conda/include" \
    DEBUG_CXXFLAGS="-fvisibility-inlines-hidden -std=c++17 -fmessage-length=0 -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fvar-tracking-assignments -ffunction-sections -pipe -isystem /opt/conda/include" \
    DEBUG_FFLAGS="-fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include -fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fcheck=all -fbacktrace -fimplicit-none -fvar-tracking-assignments -ffunction-sections -pipe" \
    DEBUG_FORTRANFLAGS="-fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include -fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fcheck=all -fbacktrace -fimplicit-none -fvar-tracking-assignments -ffunction-sections -pipe" \
    ELFEDIT="/opt/conda/bin/x86_64-conda-linux-gnu-elfedit" \
    F77="/opt/conda/bin/x86_64-conda-linux-gnu-gfortran" \
    F90="/opt/conda/bin/x86_64-conda-linux-gnu-gfortran" \
    F95="/opt/conda/bin/x86_64-conda-linux-gnu-f95" \
    FC="/opt/conda/bin/x86_64-conda-linux-gnu-gfortran" \
    FC_FOR_BUILD="/opt/conda/bin/x86_64-conda-linux-gnu-gfortran" \
    FFLAGS="-fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    FORTRANFLAGS="-fopenmp -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    GCC="/opt/conda/bin/x86_64-conda-linux-gnu-gcc" \
    GCC_AR="/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ar" \
    GCC_NM="/opt/conda/bin/x86_64-conda-linux-gnu-gcc-nm" \
    GCC_RANLIB="/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ranlib" \
    GFORTRAN="/opt/conda/bin/x86_64-conda-linux-gnu-gfortran" \
    GPROF="/opt/conda/bin/x86_64-conda-linux-gnu-gprof" \
    GSETTINGS_SCHEMA_DIR="/opt/conda/share/glib-2.0/schemas" \
    GSETTINGS_SCHEMA_DIR_CONDA_BACKUP="" \
    GXX="/opt/conda/bin/x86_64-conda-linux-gnu-g++" \
    HOME="/home/user" \
    HOST="x86_64-conda-linux-gnu" \
    LANG="C.UTF-8" \
    LD="/opt/conda/bin/x86_64-conda-linux-gnu-ld" \
    LDFLAGS="-Wl,-O2 -Wl,--sort-common -Wl,--as-needed -Wl,-z,relro -Wl,-z,now -Wl,--disable-new-dtags -Wl,--gc-sections -Wl,--allow-shlib-undefined -Wl,-rpath,/opt/conda/lib -Wl,-rpath-link,/opt/conda/lib -L/opt/conda/lib" \
    LD_GOLD="/opt/conda/bin/x86_64-conda-linux-gnu-ld.gold" \
    MESON_ARGS="--buildtype release" \
    NM="/opt/conda/bin/x86_64-conda-linux-gnu-nm" \
    NSS_UNKNOWN_HOME="/home/user" \
    OBJCOPY="/opt/conda/bin/x86_64-conda-linux-gnu-objcopy" \
    OBJDUMP="/opt/conda/bin/x86_64-conda-linux-gnu-objdump" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    RANLIB="/opt/conda/bin/x86_64-conda-linux-gnu-ranlib" \
    READELF="/opt/conda/bin/x86_64-conda-linux-gnu-readelf" \
    RSTUDIO_WHICH_R="/opt/conda/bin/R" \
    SIZE="/opt/conda/bin/x86_64-conda-linux-gnu-size" \
    STRINGS="/opt/conda/bin/x86_64-conda-linux-gnu-strings" \
    STRIP="/opt/conda/bin/x86_64-conda-linux-gnu-strip" \
    TZ="UTC" \
    _CONDA_PYTHON_SYSCONFIGDATA_NAME="_sysconfigdata_x86_64_conda_cos6_linux_gnu" \
    build_alias="x86_64-conda-linux-gnu" \
    host_alias="x86_64-conda-linux-gnu"
LABEL org.gtn-toolkit.task="galaxy-intro-101-everyone" \
      org.opencontainers.image.description="The locked tools of the benchmark task galaxy-intro-101-everyone" \
      org.opencontainers.image.title="galaxy-intro-101-everyone"
WORKDIR /task
CMD ["/bin/bash"]
