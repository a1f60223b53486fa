# Generated for the task scrna-raceid. It builds with no network and no pulled image, from the locked files:
#
#   toolkit export context scrna-raceid --out context
#   docker build --network none context
#
# r-base 4.4.3 (conda)
# r-fateid 0.2.2 (conda)
# r-raceid 0.4.0 (conda)

FROM --platform=linux/amd64 scratch AS build
ADD seed.tar /
COPY . /.toolkit/
WORKDIR /.toolkit
RUN ["/usr/bin/python3", "-BSs", "-m", "recipe.v2", "all"]
WORKDIR /
RUN ["/bin/rm", "-r", "/.toolkit"]

FROM --platform=linux/amd64 scratch
COPY --from=build / /
ENV ADDR2LINE="x86_64-conda-linux-gnu-addr2line" \
    AR="x86_64-conda-linux-gnu-ar" \
    AS="x86_64-conda-linux-gnu-as" \
    BUILD="x86_64-conda-linux-gnu" \
    CC="x86_64-conda-linux-gnu-cc" \
    CC_FOR_BUILD="x86_64-conda-linux-gnu-cc" \
    CFLAGS="-march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    CMAKE_ARGS="-DCMAKE_AR=/opt/conda/bin/x86_64-conda-linux-gnu-ar -DCMAKE_CXX_COMPILER_AR=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ar -DCMAKE_C_COMPILER_AR=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ar -DCMAKE_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-ranlib -DCMAKE_CXX_COMPILER_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ranlib -DCMAKE_C_COMPILER_RANLIB=/opt/conda/bin/x86_64-conda-linux-gnu-gcc-ranlib -DCMAKE_LINKER=/opt/conda/bin/x86_64-conda-linux-gnu-ld -DCMAKE_STRIP=/opt/conda/bin/x86_64-conda-linux-gnu-strip -DCMAKE_BUILD_TYPE=Release" \
    CMAKE_PREFIX_PATH="/opt/conda:/opt/conda/x86_64-conda-linux-gnu/sysroot/usr" \
    CONDA_BUILD_CROSS_COMPILATION="" \
    CONDA_BUILD_SYSROOT="/opt/conda/x86_64-conda-linux-gnu/sysroot" \
    CONDA_PREFIX="/opt/conda" \
    CONDA_TOOLCHAIN_BUILD="x86_64-conda-linux-gnu" \
    CONDA_TOOLCHAIN_HOST="x86_64-conda-linux-gnu" \
    CPP="x86_64-conda-linux-gnu-cpp" \
    CPPFLAGS="-DNDEBUG -D_FORTIFY_SOURCE=2 -O2 -isystem /opt/conda/include" \
    CPP_FOR_BUILD="x86_64-conda-linux-gnu-cpp" \
    CXX="x86_64-conda-linux-gnu-c++" \
    CXXFILT="x86_64-conda-linux-gnu-c++filt" \
    CXXFLAGS="-fvisibility-inlines-hidden -fmessage-length=0 -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-strong -fno-plt -O2 -ffunction-sections -pipe -isystem /opt/conda/include" \
    CXX_FOR_BUILD="x86_64-conda-linux-gnu-c++" \
    DEBUG_CFLAGS="-march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fvar-tracking-assignments -ffunction-sections -pipe -isystem /opt/conda/include" \
    DEBUG_CPPFLAGS="-D_DEBUG -D_FORTIFY_SOURCE=2 -Og -isystem /opt/conda/include" \
    DEBUG_CXXFLAGS="-fvisibility-inlines-hidden -fmessage-length=0 -march=nocona -mtune=haswell -ftree-vectorize -fPIC -fstack-protector-all -fno-plt -Og -g -Wall -Wextra -fvar-tracking-assignments -ffunction-sections -pipe -isystem /opt/conda/include" \
    ELFEDIT="x86_64-conda-linux-gnu-elfedit" \
    GCC="x86_64-conda-linux-gnu-gcc" \
    GCC_AR="x86_64-conda-linux-gnu-gcc-ar" \
    GCC_NM="x86_64-conda-linux-gnu-gcc-nm" \
    GCC_RANLIB="x86_64-conda-linux-gnu-gcc-ranlib" \
    GPROF="x86_64-conda-linux-gnu-gprof" \
    GSETTINGS_SCHEMA_DIR="/opt/conda/share/glib-2.0/schemas" \
    GSETTINGS_SCHEMA_DIR_CONDA_BACKUP="" \
    GXX="x86_64-conda-linux-gnu-g++" \
    HOME="/home/user" \
    HOST="x86_64-conda-linux-gnu" \
    LANG="C.UTF-8" \
    LD="x86_64-conda-linux-gnu-ld" \
    LDFLAGS="-Wl,-O2 -Wl,--sort-common -Wl,--as-needed -Wl,-z,relro -Wl,-z,now -Wl,--disable-new-dtags -Wl,--gc-sections -Wl,--allow-shlib-undefined -Wl,-rpath,/opt/conda/lib -Wl,-rpath-link,/opt/conda/lib -L/opt/conda/lib" \
    LDFLAGS_LD="-O2 --sort-common --as-needed -z relro -z now --disable-new-dtags --gc-sections --allow-shlib-undefined -rpath /opt/conda/lib -rpath-link /opt/conda/lib -L/opt/conda/lib" \
    MESON_ARGS="-Dbuildtype=release" \
    NM="x86_64-conda-linux-gnu-nm" \
    NSS_UNKNOWN_HOME="/home/user" \
    OBJCOPY="x86_64-conda-linux-gnu-objcopy" \
    OBJDUMP="x86_64-conda-linux-gnu-objdump" \
    PATH="/usr/local/bin:/opt/conda/bin:/usr/sbin:/usr/bin:/sbin:/bin" \
    PYTHONNOUSERSITE="1" \
    RANLIB="x86_64-conda-linux-gnu-ranlib" \
    READELF="x86_64-conda-linux-gnu-readelf" \
    RSTUDIO_WHICH_R="/opt/conda/bin/R" \
    SIZE="x86_64-conda-linux-gnu-size" \
    STRINGS="x86_64-conda-linux-gnu-strings" \
    STRIP="x86_64-conda-linux-gnu-strip" \
    TZ="UTC" \
    XML_CATALOG_FILES="file:///opt/conda/etc/xml/catalog file:///etc/xml/catalog" \
    build_alias="x86_64-conda-linux-gnu" \
    host_alias="x86_64-conda-linux-gnu"
LABEL org.gtn-toolkit.task="scrna-raceid" \
      org.opencontainers.image.description="The locked tools of the benchmark task scrna-raceid" \
      org.opencontainers.image.title="scrna-raceid"
WORKDIR /task
CMD ["/bin/bash"]
