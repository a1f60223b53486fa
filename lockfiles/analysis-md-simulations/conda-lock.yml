# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 4765d050263029f8e9ccb69fdf804f0c845c80e335c8303b7ef83a0f8377ce1b
  channels:
  - url: ${CONDA_MIRROR}/conda-forge
    used_env_vars:
    - CONDA_MIRROR
  platforms:
  - linux-64
  sources: []
package:
- name: _openmp_mutex
  version: '4.5'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgomp: '>=7.5.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/_openmp_mutex-4.5-20_gnu.conda
  hash:
    md5: a9f577daf3de00bca7c3c76c0ecbd1de
    sha256: 1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
  category: main
  optional: false
- name: _python_abi3_support
  version: '1.0'
  manager: conda
  platform: linux-64
  dependencies:
    cpython: '*'
    python-gil: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/_python_abi3_support-1.0-hd8ed1ab_3.conda
  hash:
    md5: 3845f3d75991bae0fb90884662f4327c
    sha256: 2a7204314663eeda5dec482a956f0e2eaf289bd5b9953eaaaad0e81aa64638f2
  category: main
  optional: false
- name: aws-c-auth
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=1.0.0,<1.0.1.0a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    aws-c-http: '>=1.0.0,<1.1.0a0'
    aws-c-io: '>=1.0.0,<1.1.0a0'
    aws-c-sdkutils: '>=1.0.0,<1.1.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-auth-1.0.0-h7648d90_2.conda
  hash:
    md5: f4f169a23884de1bdb9c25ded8f2aec1
    sha256: fa688894e3c774161b0ce2e3a396090bb60847721f52984c130e5fbd727f9a18
  category: main
  optional: false
- name: aws-c-cal
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    libgcc: '>=15'
    openssl: '>=3.5.8,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-cal-1.0.0-hcf7459e_1.conda
  hash:
    md5: 2009b71b358163738f339c76640b512c
    sha256: f56035cbb113894bb56101721bf1ac74ec8facf15ceb2ca6eedc991f11a7411f
  category: main
  optional: false
- name: aws-c-common
  version: 1.0.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-common-1.0.3-hebe6cf0_0.conda
  hash:
    md5: cdb5797968bfe1737f1b71f525fc6518
    sha256: 48e4b430ffcb6042fbdb1a9c1422f597aaa104d6f884746eabf6463b1f4893d9
  category: main
  optional: false
- name: aws-c-compression
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-compression-1.0.0-ha404f16_1.conda
  hash:
    md5: da0c7b86d5379eb44acfa084897e8b98
    sha256: 486b614563ca593b1660e46c986e0e8f4fbafb08ce6c2b45acc8dc909aafe84e
  category: main
  optional: false
- name: aws-c-http
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=1.0.0,<1.0.1.0a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    aws-c-compression: '>=1.0.0,<1.1.0a0'
    aws-c-io: '>=1.0.0,<1.1.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-http-1.0.0-h392d1a3_1.conda
  hash:
    md5: 6701f6e712f9513e722ba57cde99f023
    sha256: e34e5700f6d06294206dcf804a99a4413dc051ea02763234fc7c76a3521f659b
  category: main
  optional: false
- name: aws-c-io
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=1.0.0,<1.0.1.0a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    libgcc: '>=15'
    s2n: '>=1.7.7,<1.7.8.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-io-1.0.0-h07ba609_0.conda
  hash:
    md5: 72593f68772d8c7e72c8a09681b0fe42
    sha256: eef9e50eb04c2b13c1a116f81c7577b7b500c14d01c3b8bd4f72231d47f192c6
  category: main
  optional: false
- name: aws-c-s3
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-auth: '>=1.0.0,<1.0.1.0a0'
    aws-c-cal: '>=1.0.0,<1.0.1.0a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    aws-c-http: '>=1.0.0,<1.1.0a0'
    aws-c-io: '>=1.0.0,<1.1.0a0'
    aws-checksums: '>=1.0.1,<1.0.2.0a0'
    libgcc: '>=15'
    openssl: '>=3.5.8,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-s3-1.0.0-hfe03eda_1.conda
  hash:
    md5: 7a8a507033f2e478670a617bb4ffb0b8
    sha256: d6d4543b0f1acc614d4245245d9760e8dcf734785bd8bbcd0e7a9cff2271b026
  category: main
  optional: false
- name: aws-c-sdkutils
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-sdkutils-1.0.0-ha404f16_1.conda
  hash:
    md5: cbbd999c74a030951365225909e376c7
    sha256: 15d23a2f6be704e2dd3682ceff9b45da1c1c599869c0805f9a8f0d2c906a8a30
  category: main
  optional: false
- name: aws-checksums
  version: 1.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=1.0.1,<1.1.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-checksums-1.0.1-ha404f16_0.conda
  hash:
    md5: 10e6e2f11271e66dfad43eb002359f22
    sha256: db94279f762df7cd6dd58cd9579373c69f2c024e3d91e5db0441f4726c2895cd
  category: main
  optional: false
- name: biopython
  version: '1.88'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    numpy: '*'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/biopython-1.88-py312h5cc1888_1.conda
  hash:
    md5: c37ac31f8250f43dd0455d7bb8334f87
    sha256: 3def2a81e90dc04384e1ef75e6cbeccd749e2a9c49b79ba0b0e4a1a58cfabbd1
  category: main
  optional: false
- name: blosc
  version: 1.21.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    libzlib: '>=1.3.1,<2.0a0'
    lz4-c: '>=1.10.0,<1.11.0a0'
    snappy: '>=1.2.1,<1.3.0a0'
    zstd: '>=1.5.6,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/blosc-1.21.6-he440d0b_1.conda
  hash:
    md5: 2c2fae981fd2afd00812c92ac47d023d
    sha256: e7af5d1183b06a206192ff440e08db1c4e8b2ca1f8376ee45fb2f3a85d4ee45d
  category: main
  optional: false
- name: brotli
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli-bin: 1.2.1 h9908984_0
    libbrotlidec: 1.2.1 ha411449_0
    libbrotlienc: 1.2.1 h018ffa1_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-1.2.1-h505cf86_0.conda
  hash:
    md5: 65f1fc5f6a3a984a8a25641d0e60fc25
    sha256: 3efb8e6ac07f12773f02e876567700f554965e33a8e30ee05ddd891c303f7aa3
  category: main
  optional: false
- name: brotli-bin
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libbrotlidec: 1.2.1 ha411449_0
    libbrotlienc: 1.2.1 h018ffa1_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-bin-1.2.1-h9908984_0.conda
  hash:
    md5: 903eceb31743f0ce070abb9b9f879714
    sha256: c64939f0ade0fea29525d2f549a700841a331c0886b3694083d08eb4769936ce
  category: main
  optional: false
- name: bzip2
  version: 1.0.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/bzip2-1.0.8-hda65f42_10.conda
  hash:
    md5: e675fabcf81499adc7edf58124fb1e01
    sha256: 1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
  category: main
  optional: false
- name: c-ares
  version: 1.34.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/c-ares-1.34.8-hebe6cf0_2.conda
  hash:
    md5: 3ad2b403be8fc5612b9159e2ce621f69
    sha256: 9c37cc233238adf366ea75b0e845662a5be07ceadf62e458183516369340274b
  category: main
  optional: false
- name: ca-certificates
  version: 2026.10.18
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  hash:
    md5: f9f6a9cf041f31438b034dac016e6429
    sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  category: main
  optional: false
- name: cached-property
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    cached_property: '>=2.0.1,<2.0.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cached-property-2.0.1-pyhcf101f3_0.conda
  hash:
    md5: 70e764e549c6c25de5e429d6e4a28b39
    sha256: 39358005c3cc44d8315ed79789b18a960d69365be979970cc6bae8f7a6177703
  category: main
  optional: false
- name: cached_property
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cached_property-2.0.1-pyhcf101f3_0.conda
  hash:
    md5: 256d863ded0f79464391a075944d24a6
    sha256: 4bd96dab5a434e4ee59fb6910cae704d4c5b453907d4886272a9943d37e42b6f
  category: main
  optional: false
- name: cairo
  version: 1.18.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    fontconfig: '>=2.18.3,<3.0a0'
    fonts-conda-ecosystem: '*'
    icu: '>=78.3,<79.0a0'
    libexpat: '>=2.8.1,<3.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libglib: '>=2.90.0,<3.0a0'
    libpng: '>=1.6.58,<1.7.0a0'
    libstdcxx: '>=15'
    libxcb: '>=1.17.0,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    pixman: '>=0.46.4,<1.0a0'
    xorg-libice: '>=1.1.2,<2.0a0'
    xorg-libsm: '>=1.2.6,<2.0a0'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxext: '>=1.3.7,<2.0a0'
    xorg-libxrender: '>=0.9.12,<0.10.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cairo-1.18.6-h3c89d7e_0.conda
  hash:
    md5: 7920701f9abcb488411495742cf365a7
    sha256: 5d0efc6f9981468aca72897460d9b2d17b74dff72787f20a9d2330e214064515
  category: main
  optional: false
- name: certifi
  version: 2026.10.18
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/certifi-2026.10.18-pyhd8ed1ab_1.conda
  hash:
    md5: a55b06bbfa3a04aa5cf118514c42a4ff
    sha256: 73d5de1c8e6f19fa6e4917da64f68870ed5642061b60811d1d08232ea4387673
  category: main
  optional: false
- name: cftime
  version: 1.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    numpy: '>=1.25,<3'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cftime-1.6.5-py312h0ec8046_2.conda
  hash:
    md5: d2a80aab39dfab9fe3285cb2bb658259
    sha256: ceb8277a1e975c2f86c6497aad713dcbc5edcd6c9b01d9be4666e4d8c4b9c3cd
  category: main
  optional: false
- name: cloudpickle
  version: 3.1.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cloudpickle-3.1.2-pyhcf101f3_1.conda
  hash:
    md5: 61b8078a0905b12529abc622406cb62c
    sha256: 4c287c2721d8a34c94928be8fe0e9a85754e90189dd4384a31b1806856b50a67
  category: main
  optional: false
- name: contourpy
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    numpy: '>=2.0'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/contourpy-1.4.0-py312h9be0db6_1.conda
  hash:
    md5: 64e62dfa49dd4688301b02d8cfea3687
    sha256: 6e25d853d433ab890e03a47db92c5d1651bdfa7b37527bb343706404fde7c010
  category: main
  optional: false
- name: cpython
  version: 3.12.15
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.12,<3.13.0a0'
    python_abi: '* *_cp312'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cpython-3.12.15-py312hd8ed1ab_2.conda
  hash:
    md5: 34ff082ed834c6a62f4b11f877820c1d
    sha256: 69444bf2d39b7385194cf3481ed1910f39a5d0c86c8f6ca3884e761f6e6dedee
  category: main
  optional: false
- name: cycler
  version: 0.12.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cycler-0.12.1-pyhcf101f3_2.conda
  hash:
    md5: 4c2a8fef270f6c69591889b93f9f55c1
    sha256: bb47aec5338695ff8efbddbc669064a3b10fe34ad881fb8ad5d64fbfa6910ed1
  category: main
  optional: false
- name: filelock
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/filelock-4.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: 46429a2b4fd06a71dbc4ff6cbebc969d
    sha256: d403ff057b7b3368008636a2695b579a6e3afbfc6c08af62fe3bf33394a212ce
  category: main
  optional: false
- name: font-ttf-dejavu-sans-mono
  version: '2.37'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/font-ttf-dejavu-sans-mono-2.37-hab24e00_0.tar.bz2
  hash:
    md5: 0c96522c6bdaed4b1566d11387caaf45
    sha256: 58d7f40d2940dd0a8aa28651239adbf5613254df0f75789919c4e6762054403b
  category: main
  optional: false
- name: font-ttf-inconsolata
  version: '3.000'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/font-ttf-inconsolata-3.000-h77eed37_0.tar.bz2
  hash:
    md5: 34893075a5c9e55cdafac56607368fc6
    sha256: c52a29fdac682c20d252facc50f01e7c2e7ceac52aa9817aaf0bb83f7559ec5c
  category: main
  optional: false
- name: font-ttf-source-code-pro
  version: '2.038'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/font-ttf-source-code-pro-2.038-h77eed37_0.tar.bz2
  hash:
    md5: 4d59c254e01d9cde7957100457e2d5fb
    sha256: 00925c8c055a2275614b4d983e1df637245e19058d79fc7dd1a93b8d9fb4b139
  category: main
  optional: false
- name: font-ttf-ubuntu
  version: '0.83'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/font-ttf-ubuntu-0.83-h77eed37_3.conda
  hash:
    md5: 49023d73832ef61042f6a237cb2687e7
    sha256: 2821ec1dc454bd8b9a31d0ed22a7ce22422c0aef163c59f49dfdf915d0f0ca14
  category: main
  optional: false
- name: fontconfig
  version: 2.18.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libexpat: '>=2.8.1,<3.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libuuid: '>=2.42.2,<3.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/fontconfig-2.18.3-h4db4eae_1.conda
  hash:
    md5: 922776b528a470ab5afa81fd42abfa1d
    sha256: 5a3eb10b18a97223ab06b3a7f0d7f56658db2f2800e2f2af95836fe3bf55ba63
  category: main
  optional: false
- name: fonts-conda-ecosystem
  version: '1'
  manager: conda
  platform: linux-64
  dependencies:
    fonts-conda-forge: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/fonts-conda-ecosystem-1-0.tar.bz2
  hash:
    md5: fee5683a3f04bd15cbd8318b096a27ab
    sha256: a997f2f1921bb9c9d76e6fa2f6b408b7fa549edd349a77639c9fe7a23ea93e61
  category: main
  optional: false
- name: fonts-conda-forge
  version: '1'
  manager: conda
  platform: linux-64
  dependencies:
    font-ttf-dejavu-sans-mono: '*'
    font-ttf-inconsolata: '*'
    font-ttf-source-code-pro: '*'
    font-ttf-ubuntu: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/fonts-conda-forge-1-hc364b38_1.conda
  hash:
    md5: a7970cd949a077b7cb9696379d338681
    sha256: 54eea8469786bc2291cc40bca5f46438d3e062a399e8f53f013b6a9f50e98333
  category: main
  optional: false
- name: fonttools
  version: 4.67.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli: '*'
    libgcc: '>=15'
    munkres: '*'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
    unicodedata2: '>=15.1.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/fonttools-4.67.0-py312hfd18d64_0.conda
  hash:
    md5: 7aaeef0292f5426c77e4469141aab8c9
    sha256: d6d97e42c76d8e25c9ad23a61f7ab0fa104b4813e72551a6ccc67ee24308957b
  category: main
  optional: false
- name: formulaic
  version: 1.2.2
  manager: conda
  platform: linux-64
  dependencies:
    interface_meta: '>=1.2'
    narwhals: '>=1.17'
    numpy: '>=1.20'
    pandas: '>=1.3'
    python: '>=3.10'
    scipy: '>=1.6'
    typing-extensions: '>=4.2'
    wrapt: '>=1.17'
  url: ${CONDA_MIRROR}/conda-forge/noarch/formulaic-1.2.2-pyhd8ed1ab_0.conda
  hash:
    md5: f18f43fb3e20ab309d46faebfb3348b0
    sha256: a6e065128ef1f2b6b2636268409155c1013460babb619e6e8415686305e776ea
  category: main
  optional: false
- name: freetype
  version: 2.14.3
  manager: conda
  platform: linux-64
  dependencies:
    libfreetype: 2.14.3 ha770c72_2
    libfreetype6: 2.14.3 h5e6c136_2
  url: ${CONDA_MIRROR}/conda-forge/linux-64/freetype-2.14.3-ha770c72_2.conda
  hash:
    md5: 2d0ea23b23603e07ca47f23f949f67b6
    sha256: 612a8e0c1a6ecae23da54d81ef395f6ebb5c8e4468ec2611593ebce75876a4e0
  category: main
  optional: false
- name: fribidi
  version: 1.0.17
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/fribidi-1.0.17-h7cc23a3_0.conda
  hash:
    md5: f9d5302bca196ee87e62f393f2626562
    sha256: 3ba79ebfbd14ca5db4affaf10ee8001064e907de5baabc2dbe5bcd9aec856c9f
  category: main
  optional: false
- name: graphite2
  version: 1.3.15
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/graphite2-1.3.15-h54a6638_1.conda
  hash:
    md5: f9fe2984587fa8235a6af6004760cd18
    sha256: 7fa3b6a9c081fa3e545573152a788d061a0a0ba57df7251cc0f4f75225fc93e7
  category: main
  optional: false
- name: griddataformats
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    mrcfile: '*'
    numpy: '>=1.21'
    python: '>=3.11'
    scipy: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/griddataformats-1.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: a45eb4f68807937d07852cb3ddbb3d52
    sha256: 1fe2509016fdee9004e4b1132e0c4af1592940ddc1e51ec11b1aa66d828c4e91
  category: main
  optional: false
- name: gsd
  version: 5.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    cpython: '>=3.11'
    libgcc: '>=14'
    numpy: '>=1.23,<3'
    python: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gsd-5.0.1-h7c397b8_1.conda
  hash:
    md5: 6a8cb4467d0326083ed4d25f3dd42cad
    sha256: 63078a8995618b7ca26ebe5b9e23fdbc48568867177bb2e0e867a20077852325
  category: main
  optional: false
- name: h5py
  version: 3.16.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cached-property: '*'
    hdf5: '>=2.2.0,<3.0a0'
    libgcc: '>=15'
    numpy: '>=1.25,<3'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/h5py-3.16.0-nompi_py312h7082e50_105.conda
  hash:
    md5: c9170f7de1da203ccfad21cfb82f68dd
    sha256: fe79650b3842d3665bbcdb4c83e3abdee626ae12947835980f76b0e51c8265ce
  category: main
  optional: false
- name: hdf4
  version: 4.2.15
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/hdf4-4.2.15-h2a13503_7.conda
  hash:
    md5: bd77f8da987968ec3927990495dc22e4
    sha256: 0d09b6dc1ce5c4005ae1c6a19dc10767932ef9a5e9c755cfdbb5189ac8fb0684
  category: main
  optional: false
- name: hdf5
  version: 2.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-auth: '>=1.0.0,<1.0.1.0a0'
    aws-c-common: '>=1.0.2,<1.1.0a0'
    aws-c-http: '>=1.0.0,<1.1.0a0'
    aws-c-io: '>=1.0.0,<1.1.0a0'
    aws-c-s3: '>=1.0.0,<1.1.0a0'
    aws-c-sdkutils: '>=1.0.0,<1.1.0a0'
    libaec: '>=1.1.5,<2.0a0'
    libcurl: '>=8.22.0,<9.0a0'
    libgcc: '>=15'
    libgfortran: '*'
    libgfortran5: '>=15.3.0'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.8,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/hdf5-2.2.0-nompi_hdbb200c_101.conda
  hash:
    md5: 66762e6067bf7d52586ff21c78c970db
    sha256: fb979dae9d3e7080e77d965f139caf55a1b10c7f58b4be5e1aec904f6931bbb6
  category: main
  optional: false
- name: icu
  version: '78.3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/icu-78.3-py310h44b86e0_2.conda
  hash:
    md5: 72a381cbad04f24b1c2a43ef707f45b4
    sha256: 9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
  category: main
  optional: false
- name: interface_meta
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/interface_meta-1.3.0-pyhd8ed1ab_1.conda
  hash:
    md5: 97f07ae607e01877f0454fce4c833e40
    sha256: cdd4377e9565f383e3e69f26b43fc1abc892fda591fa724af508e498c2dc0859
  category: main
  optional: false
- name: joblib
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    cloudpickle: '>=3.0'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/joblib-1.6.0-pyhcf101f3_0.conda
  hash:
    md5: 4ebc70ef1af2e21cdc8edb1bfa1ec28d
    sha256: 96b76ace583404ce4fbc234baa6cdb3de485887913104d4ac51994f9b6656696
  category: main
  optional: false
- name: keyutils
  version: 1.6.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/keyutils-1.6.3-h7cc23a3_1.conda
  hash:
    md5: ba55d1b89fd7775e67de8291029b4059
    sha256: dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
  category: main
  optional: false
- name: kiwisolver
  version: 1.5.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/kiwisolver-1.5.1-py312h9be0db6_3.conda
  hash:
    md5: 52258f682691a6838dd40316265d9cee
    sha256: 2bf43f71103bd13f9977d6989a6ccdc1bff0db49cfd37280c3f934ac6ce6c3ed
  category: main
  optional: false
- name: krb5
  version: 1.22.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    keyutils: '>=1.6.3,<2.0a0'
    libedit: '>=3.1.20250104,<4.0a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/krb5-1.22.2-hbc21106_2.conda
  hash:
    md5: 53318d715316929a574f83591308b1f8
    sha256: 2a5c38c85e63df84c4e69ee71439841ce570d259ae3060627bb9a49a938d66f4
  category: main
  optional: false
- name: lcms2
  version: 2.19.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    libtiff: '>=4.7.2,<4.8.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/lcms2-2.19.1-h9073bf1_3.conda
  hash:
    md5: 596464faa06e0b656b35416188ef9bba
    sha256: 03e675b9adaf235aab880e4133c72f4830e87bc7da2df59d6194771612239b22
  category: main
  optional: false
- name: ld_impl_linux-64
  version: 2.46.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda
  hash:
    md5: 2362c70e7e79827c32db35547d9c179b
    sha256: 901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
  category: main
  optional: false
- name: lerc
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/lerc-4.2.0-hdb68285_0.conda
  hash:
    md5: fb9d356b1a57d6d54768be7ebd5fce09
    sha256: bf9fdebf55d8bc99d83531cdffda00703f4dc5f93a1a956768c147362c72feda
  category: main
  optional: false
- name: libaec
  version: 1.1.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libaec-1.1.5-h088129d_0.conda
  hash:
    md5: 86f7414544ae606282352fa1e116b41f
    sha256: 822e4ae421a7e9c04e841323526321185f6659222325e1a9aedec811c686e688
  category: main
  optional: false
- name: libblas
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libopenblas: '>=0.3.34,<1.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libblas-3.11.0-11_h4a7cf45_openblas.conda
  hash:
    md5: b8cce1486f3c62f33291d6318c193d0d
    sha256: d942e0c820d60a613a6f786d074f0820fb6343e3f1ccfb110b1d98b44fb75968
  category: main
  optional: false
- name: libbrotlicommon
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libbrotlicommon-1.2.1-h39a168f_0.conda
  hash:
    md5: 9460bdde20bcdf9e6bbef0232b14ad2d
    sha256: 8eccfbfdb8ecba32eabfb6ee92f70e818e5f3a35a01c507f7b6bd56e00e4c617
  category: main
  optional: false
- name: libbrotlidec
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libbrotlicommon: 1.2.1 h39a168f_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libbrotlidec-1.2.1-ha411449_0.conda
  hash:
    md5: 6d934e235f4d452ebec720ec7c3638a6
    sha256: 4b4bda6f70ad511bdff95fdd958dca74b6e0534ae335ddcb1d8c6569774d2429
  category: main
  optional: false
- name: libbrotlienc
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libbrotlicommon: 1.2.1 h39a168f_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libbrotlienc-1.2.1-h018ffa1_0.conda
  hash:
    md5: 8f3078564b4a4cd9602ebaafe78e0b87
    sha256: 61974cf9bb07115ed6725dacf83d0d985443d78dd123cc4f2758856fda5376ec
  category: main
  optional: false
- name: libcblas
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.11.0 11_h4a7cf45_openblas
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcblas-3.11.0-11_h0358290_openblas.conda
  hash:
    md5: 73a248c30811075059b5aeda766c2624
    sha256: f7d1bbdea61cf94ba219d17b2cb571a29830f8025385af799bff5a7ad1ef45e6
  category: main
  optional: false
- name: libcurl
  version: 8.23.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libgcc: '>=15'
    libnghttp2: '>=1.68.1,<2.0a0'
    libpsl: '>=0.23.1,<0.24.0a0'
    libssh2: '>=1.11.1,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.9,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcurl-8.23.0-ha042cf0_0.conda
  hash:
    md5: 0ad16151226df493aed967f0efce0e80
    sha256: d2db14d80efb4f2e76e76561c633f1767f7543987f2bcb54a067a9d264d432ab
  category: main
  optional: false
- name: libdeflate
  version: '1.25'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libdeflate-1.25-hd45a770_1.conda
  hash:
    md5: 40f9b31aa9cf007789867df0decd0492
    sha256: 82e134c8a08b1eed9a2ed8ab578b89aa1730dcde3dea8dd87645ed0637878e54
  category: main
  optional: false
- name: libedit
  version: 3.1.20260512
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    ncurses: '>=6.6,<7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libedit-3.1.20260512-pl5321h373387f_0.conda
  hash:
    md5: 27dbd7e2984b8fe48e069379636ccfdd
    sha256: 45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
  category: main
  optional: false
- name: libev
  version: '4.33'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libev-4.33-h280c20c_3.conda
  hash:
    md5: 7bc31538d6e3fb349e897353969237ec
    sha256: e4418f68d01a6307c4431b585c71b584f40189877364e542ee87deb777f5e85b
  category: main
  optional: false
- name: libexpat
  version: 2.8.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libexpat-2.8.5-hd2095e1_0.conda
  hash:
    md5: 72cfd2b95b0540247220b42f58a148d7
    sha256: 6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
  category: main
  optional: false
- name: libffi
  version: 3.7.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libffi-3.7.0-h81df57d_1.conda
  hash:
    md5: 6525a0b06aa4fd390795f0740636a9dd
    sha256: c8c7583ef063bc3c430f1d48298e5ad24f796a35c22ed5b14183325825a61106
  category: main
  optional: false
- name: libfreetype
  version: 2.14.3
  manager: conda
  platform: linux-64
  dependencies:
    libfreetype6: '>=2.14.3'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libfreetype-2.14.3-ha770c72_2.conda
  hash:
    md5: f8054e759d0ddddaf34a5c8fedc900a1
    sha256: fb12ecb46c30d18d928c0e8fc346ab13b5f6fc8a9cacae4f2f4bb188782586f5
  category: main
  optional: false
- name: libfreetype6
  version: 2.14.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libpng: '>=1.6.58,<1.7.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libfreetype6-2.14.3-h5e6c136_2.conda
  hash:
    md5: b72a266a9317036fd0464cb98b027cd0
    sha256: ec607dd5445dd17ff6bf8b7fe6832e5504c226dd91d3aaea7ba83569808b0ce4
  category: main
  optional: false
- name: libgcc
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgcc-16.2.0-ha9f2e26_7.conda
  hash:
    md5: 735629b400b70eeab21a2ba8f5b1c2ce
    sha256: e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
  category: main
  optional: false
- name: libgcc-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc: 16.2.0 ha9f2e26_7
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgcc-ng-16.2.0-h69a702a_7.conda
  hash:
    md5: 2005515ac9340f816fb2ac7e83afe553
    sha256: 03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
  category: main
  optional: false
- name: libgfortran
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgfortran5: 16.2.0 h6b99dfc_7
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgfortran-16.2.0-h69a702a_7.conda
  hash:
    md5: 3a8d285f5f22138ef826ad54cf267e73
    sha256: 9682ae4dd11487e10b904b3cb3ab6379cad25233d45fdfdf90d54349df244494
  category: main
  optional: false
- name: libgfortran5
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=16.2.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgfortran5-16.2.0-h6b99dfc_7.conda
  hash:
    md5: 7719ed7be38ad8c492c4bd5cc2bce0c4
    sha256: 04dbab12c925b92977bb835dd2f5eda413607afa79f95a554e5a04b07a380322
  category: main
  optional: false
- name: libglib
  version: 2.90.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libffi: '>=3.7.0,<3.8.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    pcre2: '>=10.47,<10.48.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libglib-2.90.0-h569388d_0.conda
  hash:
    md5: c85e9539551f1fd21104e518d940c244
    sha256: 9e688e046550415c030c3d08ed9a3fd13a51d7bc56295283b858b6c3070bb9f8
  category: main
  optional: false
- name: libgomp
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgomp-16.2.0-he0feb66_7.conda
  hash:
    md5: d904c7ddd95e026254b4b80808ee9e12
    sha256: 92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
  category: main
  optional: false
- name: libharfbuzz
  version: 14.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.6,<2.0a0'
    graphite2: '>=1.3.15,<2.0a0'
    icu: '>=78.3,<79.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libglib: '>=2.90.0,<3.0a0'
    libpng: '>=1.6.59,<1.7.0a0'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libharfbuzz-14.6.0-h23af247_2.conda
  hash:
    md5: 6a93147cab011f36d1659745c3f579e2
    sha256: 3dea71a07100fd523ff173538577fd2e06a42beb5cb25e4a18ac9484773753ba
  category: main
  optional: false
- name: libiconv
  version: '1.18'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libiconv-1.18-h0cb94f2_3.conda
  hash:
    md5: f92233bf33e24a25668bb2119e2c51f9
    sha256: f943117edb9cd4d9c61cc972eee5a34291dc55ea7a6e9e38da104995841cbcb6
  category: main
  optional: false
- name: libjpeg-turbo
  version: 3.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libjpeg-turbo-3.2.0-hb03c661_1.conda
  hash:
    md5: 898d1c9793eaa52efc4727bd84d2e39a
    sha256: bba8538e6538ed58a8479b332337b96986561f975d06cfa2039a016c2d246ee4
  category: main
  optional: false
- name: liblapack
  version: 3.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.11.0 11_h4a7cf45_openblas
  url: ${CONDA_MIRROR}/conda-forge/linux-64/liblapack-3.11.0-11_h47877c9_openblas.conda
  hash:
    md5: 5622a13917855ce4b953b9e655cf9262
    sha256: 1ad3f43c9319ef398a8ef45989f4903a06e3965b51e77fc669a4c894168a8411
  category: main
  optional: false
- name: liblzma
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/liblzma-5.8.3-hb03c661_1.conda
  hash:
    md5: 1390b7c5ac0b1d8e447bc5efa6d3c8c2
    sha256: 9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
  category: main
  optional: false
- name: libnetcdf
  version: 4.10.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    blosc: '>=1.21.6,<2.0a0'
    bzip2: '>=1.0.8,<2.0a0'
    hdf4: '>=4.2.15,<4.2.16.0a0'
    hdf5: '>=2.1.0,<3.0a0'
    libaec: '>=1.1.5,<2.0a0'
    libcurl: '>=8.21.0,<9.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
    libzip: '>=1.11.2,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libnetcdf-4.10.1-nompi_he3e3c8e_201.conda
  hash:
    md5: 912aefa694a66897afeb7a2330b17d9f
    sha256: a75ac995ccb9fefae463b317727affc528ace00e9dbde786fb51867f36ee2d8e
  category: main
  optional: false
- name: libnghttp2
  version: 1.68.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    c-ares: '>=1.34.8,<2.0a0'
    libev: '>=4.33,<5.0a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libnghttp2-1.68.1-h74cf4be_1.conda
  hash:
    md5: 75d211f04ac87506f1f43420712a69fe
    sha256: 11a2f54a6f391e25738bce0023e6ef499600147bbcf21c1fa69d2e251b03cc6a
  category: main
  optional: false
- name: libnsl
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libnsl-2.0.1-hb9d3cd8_1.conda
  hash:
    md5: d864d34357c3b65a4b731f78c0801dc4
    sha256: 927fe72b054277cde6cb82597d0fcf6baf127dcbce2e0a9d8925a68f1265eef5
  category: main
  optional: false
- name: libopenblas
  version: 0.3.34
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libgfortran: '*'
    libgfortran5: '>=15.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libopenblas-0.3.34-pthreads_hf13c14d_2.conda
  hash:
    md5: 7e19fcd73d7f0997d3cb3326d2586a86
    sha256: 69a722751e14eab2eb3bfdcb9acb1187afbd962b0c49b48d829341e0f6787f60
  category: main
  optional: false
- name: libpng
  version: 1.6.59
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpng-1.6.59-h922cc85_0.conda
  hash:
    md5: 8c9caf742a485ac688ffa88bbadbf0be
    sha256: c7381be8ef713501f6cd2f5ad473e401f2edeaec3c46788296b8dbf0de165e15
  category: main
  optional: false
- name: libpsl
  version: 0.23.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpsl-0.23.1-hd9e3e90_1.conda
  hash:
    md5: 77be60417aa572afcb48cbe0f967401d
    sha256: 09e8effdc89bc5d021349318d32b85594f5b8d8e3ab8f90a85b81f8fe695a566
  category: main
  optional: false
- name: libpython
  version: 3.12.15
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpython-3.12.15-ha57cdbe_2_cpython.conda
  hash:
    md5: fe256863f652549334a81a8e49fdf097
    sha256: 37017ac4a784c50f1fc73c7b0eb090c7f29f4541c9014c4b4e10daa275488fdd
  category: main
  optional: false
- name: libraqm
  version: 0.11.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.28,<3.0.a0'
    fribidi: '>=1.0.16,<2.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=14'
    libharfbuzz: '>=14.2.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libraqm-0.11.0-h6406941_0.conda
  hash:
    md5: 3ac89a48d224409739dbf6200e524373
    sha256: ab3ccb9fd5816f76b18ee8974d359cd2605ca87d8ddef55369dc461b9986f95c
  category: main
  optional: false
- name: libsqlite
  version: 3.54.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsqlite-3.54.1-h13e7031_0.conda
  hash:
    md5: 8f15f0ec9b69344df5c3bb5cce1751a1
    sha256: 07b3c98282022f05781122d073f84e944bfb4299946e8457ece3ce6c384ff78e
  category: main
  optional: false
- name: libssh2
  version: 1.11.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libssh2-1.11.1-h6154650_1.conda
  hash:
    md5: 5c526561e1d2a2e071941174eae84557
    sha256: 7e463000fa1cba3f3a6597b776f6ab301d425a96e3bc20d0d9d76a3b9f237aa3
  category: main
  optional: false
- name: libstdcxx
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: 16.2.0 ha9f2e26_7
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libstdcxx-16.2.0-h934c35e_7.conda
  hash:
    md5: 9b6707e0caca917fa6ea9ee473f37a5d
    sha256: fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
  category: main
  optional: false
- name: libstdcxx-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libstdcxx: 16.2.0 h934c35e_7
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda
  hash:
    md5: 25a23bde5e26d548374f3e02b4669670
    sha256: 337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
  category: main
  optional: false
- name: libtiff
  version: 4.7.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    lerc: '>=4.2.0,<5.0a0'
    libdeflate: '>=1.25,<1.26.0a0'
    libgcc: '>=15'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libstdcxx: '>=15'
    libwebp-base: '>=1.6.0,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libtiff-4.7.2-hcc2c06a_1.conda
  hash:
    md5: 0907d876f460ebc941ae590338b6102f
    sha256: 10e125da82ca93e09191e66e5a94d566b2cf8d4024e2a0db3a9114297447e0d9
  category: main
  optional: false
- name: libuuid
  version: 2.42.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libuuid-2.42.4-hcfc3c73_0.conda
  hash:
    md5: 54a948337e66706380ff24d6b5fde63f
    sha256: f34b8d1de9a2bf62476d8608057d9b8a918d97444236dc53a47128f2fae79041
  category: main
  optional: false
- name: libwebp-base
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libwebp-base-1.6.0-hd42ef1d_1.conda
  hash:
    md5: 9332b53d0ea93c5d39e33be03a0c611a
    sha256: 8415001414f488c85b72b9d8cc2071dfb3981a47bc3c8eb56ef91a57d12eae7f
  category: main
  optional: false
- name: libxcb
  version: 1.17.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    pthread-stubs: '*'
    xorg-libxau: '>=1.0.12,<2.0a0'
    xorg-libxdmcp: '>=1.1.5,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxcb-1.17.0-hb83e432_2.conda
  hash:
    md5: 61f0ffba9161cbb3a77722869b21e4bb
    sha256: 7b49e6fd2a584b7f072943e6adf4149677af5121246975278804782d37752837
  category: main
  optional: false
- name: libxcrypt
  version: 4.4.38
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxcrypt-4.4.38-h280c20c_0.conda
  hash:
    md5: f7a7ff5a6ab331e037abd34f379a631d
    sha256: f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
  category: main
  optional: false
- name: libxml2
  version: 2.15.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2-16: 2.15.4 hf3af7cc_1
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-2.15.4-h7df9aa5_1.conda
  hash:
    md5: 51e5162f95bd6840f6b2b3169125fff5
    sha256: 8c32be9e8720bc413d2b4267517459d7d71fad4a5f398a2aa8319b6d7b8a00e6
  category: main
  optional: false
- name: libxml2-16
  version: 2.15.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-16-2.15.4-hf3af7cc_1.conda
  hash:
    md5: 046d9eada488e1a1657c80b55c23da52
    sha256: d1906463070c21f3215cd5de93164f31c44d5bac6ae9b5d8f5adf42b1e304039
  category: main
  optional: false
- name: libzip
  version: 1.12.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.9,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libzip-1.12.1-h6008cf6_0.conda
  hash:
    md5: b91ef8a5538f945acc152f41f5704edf
    sha256: 1168d3f6b32868b7fb0a4f34239c3cfb1f8203203ce672b23c7dbdae5603f8cc
  category: main
  optional: false
- name: libzlib
  version: 1.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libzlib-1.3.2-h25fd6f3_3.conda
  hash:
    md5: 0de0122d9570a8ab637c6b73db268389
    sha256: eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
  category: main
  optional: false
- name: lz4-c
  version: 1.10.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/lz4-c-1.10.0-hee9eb32_2.conda
  hash:
    md5: e38a3253d72ab07d471483f24947e2a2
    sha256: b8c0e930183e6b7f83cd35ace102f2b8c2f0faae41dc05255dc72f247dfc556a
  category: main
  optional: false
- name: matplotlib-base
  version: 3.11.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    contourpy: '>=1.0.1'
    cycler: '>=0.10'
    fonttools: '>=4.28.2'
    freetype: '*'
    kiwisolver: '>=1.3.1'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libraqm: '>=0.11.0,<0.12.0a0'
    libstdcxx: '>=15'
    numpy: '>=1.25,<3'
    packaging: '>=20.0'
    pillow: '>=9'
    pyparsing: '>=3'
    python: '>=3.12,<3.13.0a0'
    python-dateutil: '>=2.7'
    python_abi: 3.12.* *_cp312
    qhull: '>=2020.2,<2020.3.0a0'
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.11.2-py312hfe9aac7_1.conda
  hash:
    md5: 0745f1af620efcb1095d8ddabcb2ed8b
    sha256: 066b5b0cee5edb51ad64eb0c55db99fc85a6dc92821c49531b778da1c6d9867e
  category: main
  optional: false
- name: mda-xdrlib
  version: 0.2.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mda-xdrlib-0.2.0-pyhd8ed1ab_1.conda
  hash:
    md5: 1d086e68846dadf85ee208c9459bc8bc
    sha256: d35c53a76385e92ca2534af47372dc4116ab7be7c4f769e00c0876561d951395
  category: main
  optional: false
- name: mdanalysis
  version: 2.10.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    biopython: '>=1.80'
    filelock: '*'
    griddataformats: '>=0.4.0'
    gsd: '>3.0.0'
    h5py: '>=2.10.0'
    joblib: '>=0.12'
    libgcc: '>=14'
    libstdcxx: '>=14'
    matplotlib-base: '>=1.5.1'
    mda-xdrlib: '*'
    mmtf-python: '>=1.0.0'
    netcdf4: '>=1.0'
    networkx: '>=2.0'
    numpy: '>=1.26.0'
    packaging: '*'
    pyedr: '>=0.7.1'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
    pytng: '>=0.2.3'
    scikit-learn: '*'
    scipy: '>=1.5.0'
    seaborn: '*'
    threadpoolctl: '*'
    tidynamics: '>=1.0.0'
    tqdm: '>=4.43.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/mdanalysis-2.10.0-py312hf79963d_1.conda
  hash:
    md5: ed2a6ec02926b7c168c5a6a26365d583
    sha256: edbaadd01b6826724028741e9453e5a36ae059d235c37871a9696a9857a0b042
  category: main
  optional: false
- name: mmtf-python
  version: 1.1.3
  manager: conda
  platform: linux-64
  dependencies:
    msgpack-python: '*'
    python: '>=3.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mmtf-python-1.1.3-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 2e68d973b43ff50b76ffe35f227bdc73
    sha256: be4a689665c1639eec71637dc4053d4c5d64a831de3120b4c77bf7f92ae05962
  category: main
  optional: false
- name: mrcfile
  version: 1.5.4
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.16'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mrcfile-1.5.4-pyhd8ed1ab_0.conda
  hash:
    md5: f7c1396aa66942e77cf544ba6945111d
    sha256: 465a9c6634811dcd2680d09820e66b589bef6015c34316f1b59684e2e0cd3df3
  category: main
  optional: false
- name: msgpack-python
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/msgpack-python-1.2.3-py312h9be0db6_0.conda
  hash:
    md5: 9f6cd0c3ce48c45d9a9c1645ecb186d1
    sha256: 46b34715512392aec0478da2b973f88d9340493f82cf7a610918b049b15e31b8
  category: main
  optional: false
- name: munkres
  version: 1.1.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/munkres-1.1.4-pyhd8ed1ab_1.conda
  hash:
    md5: 37293a85a0f4f77bbd9cf7aaefc62609
    sha256: d09c47c2cf456de5c09fa66d2c3c5035aa1fa228a1983a433c47b876aa16ce90
  category: main
  optional: false
- name: narwhals
  version: 2.27.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/narwhals-2.27.1-pyh5ded981_0.conda
  hash:
    md5: 772d508bf50139e7ff43f5a88746aef3
    sha256: a30afe9e3c83e5730b3517c38637f5ca2d09e0c6140f241b23b3ca070c7490c9
  category: main
  optional: false
- name: ncurses
  version: '6.6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/ncurses-6.6-hdb14827_1.conda
  hash:
    md5: ee6c0cd80a60961a1f48aa3e0b91f986
    sha256: 5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
  category: main
  optional: false
- name: netcdf4
  version: 1.7.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    certifi: '*'
    cftime: '*'
    cpython: '>=3.11'
    hdf5: '>=2.2.0,<3.0a0'
    libgcc: '>=15'
    libnetcdf: '>=4.10.1,<4.10.2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    numpy: '>=1.23,<3'
    packaging: '*'
    python: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/netcdf4-1.7.4-nompi_py311hd34d2e2_111.conda
  hash:
    md5: d697ebf773f33945402fe3e1fda13635
    sha256: 4b20986b989bbaae60e2b9ddf0c2bf3c16ef4c2102aa416c17318e5ffe204cda
  category: main
  optional: false
- name: networkx
  version: '3.7'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.12'
  url: ${CONDA_MIRROR}/conda-forge/noarch/networkx-3.7-pyhc364b38_0.conda
  hash:
    md5: ddc679d85e7c9c3738efd303b6580c69
    sha256: 9458e13767779d5db48c035ba27a1af843fde5187d34c17b60076e18835e8637
  category: main
  optional: false
- name: numpy
  version: 2.5.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=15'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numpy-2.5.4-py312he827f4e_0.conda
  hash:
    md5: 759b701f4b548ff6d06794d99788e6bb
    sha256: 8d562d8fcc44a93c65793a361f39a75712bb3cf2aa1d1a09bcc8ef072e54a1c3
  category: main
  optional: false
- name: openjpeg
  version: 2.5.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libpng: '>=1.6.58,<1.7.0a0'
    libstdcxx: '>=15'
    libtiff: '>=4.7.2,<4.8.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/openjpeg-2.5.4-heb1ab33_2.conda
  hash:
    md5: a3f3ac7a68d01c198e276dbb99e62032
    sha256: 131688a88bea8da92fe418c4558c5073435e2848911bc4c836c3a9dd5994b4aa
  category: main
  optional: false
- name: openssl
  version: 3.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    ca-certificates: '*'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/openssl-3.6.5-h781a0a9_0.conda
  hash:
    md5: 5a51a2ea653f120240b1a9bf76e0aae9
    sha256: 9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
  category: main
  optional: false
- name: packaging
  version: '26.3'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/packaging-26.3-pyhc364b38_0.conda
  hash:
    md5: 936687ed80f295a1f5dbcf8bd34c252c
    sha256: c432626b16768b8dab228bfb706f7060c2d462a21c516d240f68f2f902b5a044
  category: main
  optional: false
- name: pandas
  version: 3.0.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    numpy: '>=1.26.0'
    python: '*'
    python-dateutil: '>=2.8.2'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pandas-3.0.6-np2py312h91ec553_0.conda
  hash:
    md5: 2143c2cef115b49a934d526f7da91696
    sha256: a4c045408aea6536148307158fb873d8d8f5f1295931ea12494997eae778b096
  category: main
  optional: false
- name: patsy
  version: 1.0.3
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.4.0'
    packaging: '*'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/patsy-1.0.3-pyhcf101f3_0.conda
  hash:
    md5: 13e1355debaf21a0b8c2726697ebb01b
    sha256: d204290be1e2d895ebd945ffd310ff00ea6a7670fe20a92a04ade7d197cdadf5
  category: main
  optional: false
- name: pcre2
  version: '10.47'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pcre2-10.47-h8b3dc9c_1.conda
  hash:
    md5: 06f6113cf1ff4a54b65f87ead132a5f1
    sha256: 9ebb10a4eb3be51ae67d85c679f5a7a50cb040ed25c783e6331a225ea09991d4
  category: main
  optional: false
- name: pillow
  version: 12.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    lcms2: '>=2.19.1,<3.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    libtiff: '>=4.7.2,<4.8.0a0'
    libwebp-base: '>=1.6.0,<2.0a0'
    libxcb: '>=1.17.0,<2.0a0'
    openjpeg: '>=2.5.4,<3.0a0'
    python: '*'
    python_abi: 3.12.* *_cp312
    tk: '>=8.6.13,<8.7.0a0'
    zlib-ng: '>=2.3.3,<2.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pillow-12.3.0-py312h38079b3_4.conda
  hash:
    md5: 87d8e4053a968e8b20937e6cdd945a18
    sha256: 057db21cb235e47a80f36ffbed86f4c4a11aec5d20505278a8f55142ea41e287
  category: main
  optional: false
- name: pixman
  version: 0.46.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pixman-0.46.4-h54a6638_3.conda
  hash:
    md5: 0ee5bb30034b081a1386c1e2c98ab0a7
    sha256: 829d8288764282de5a9f7b9169acb75cc7dc0b6c3fe2535cfe87dea3436bbc5d
  category: main
  optional: false
- name: pthread-stubs
  version: '0.4'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pthread-stubs-0.4-h7cc23a3_1004.conda
  hash:
    md5: bb66b610707b811e3c65181a6431e7a8
    sha256: 4a44fd00ea73b79ca2c89b0727b9ccf61c506ead71e67a9abfa4c590042b5a4a
  category: main
  optional: false
- name: pyedr
  version: 0.8.0
  manager: conda
  platform: linux-64
  dependencies:
    mda-xdrlib: '*'
    numpy: '*'
    python: '>=3.9'
    tqdm: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyedr-0.8.0-pyhd8ed1ab_1.conda
  hash:
    md5: 96431184a69661798fc2e90495192d69
    sha256: de95768c61325511ff2b477398ba57ea513c4052faab905a02784bb1f35bb550
  category: main
  optional: false
- name: pyparsing
  version: 3.3.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyparsing-3.3.3-pyh5ded981_0.conda
  hash:
    md5: 8bf43ae1312e9b966063459e04c20fa7
    sha256: dc10d64d4b9a1310083b2f563416ab45560ee2a04fd6baab40f223f2b1ab37bc
  category: main
  optional: false
- name: python
  version: 3.12.15
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    ld_impl_linux-64: '>=2.36.1'
    libexpat: '>=2.8.5,<3.0a0'
    libffi: '>=3.7.0,<3.8.0a0'
    libgcc: '>=15'
    liblzma: '>=5.8.3,<6.0a0'
    libnsl: '>=2.0.1,<2.1.0a0'
    libpython: 3.12.15 ha57cdbe_2_cpython
    libsqlite: '>=3.54.0,<4.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libxcrypt: '>=4.4.38'
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    openssl: '>=3.5.9,<4.0a0'
    readline: '>=8.3,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.12.15-h5f976f7_2_cpython.conda
  hash:
    md5: 13cef25ee4055b1fec19d35d20aadda2
    sha256: f8a38c33f627c68e35d02cc5a11eff25eadb853791ac40bf9cc569315d25bc54
  category: main
  optional: false
- name: python-dateutil
  version: 2.9.0.post0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
    six: '>=1.5'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-dateutil-2.9.0.post0-pyhe01879c_2.conda
  hash:
    md5: 5b8d21249ff20967101ffa321cab24e8
    sha256: d6a17ece93bbd5139e02d2bd7dbfa80bee1a4261dced63f65f679121686bf664
  category: main
  optional: false
- name: python-gil
  version: 3.12.15
  manager: conda
  platform: linux-64
  dependencies:
    cpython: 3.12.15.*
    python_abi: '* *_cp312'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-gil-3.12.15-hd8ed1ab_2.conda
  hash:
    md5: deec3cfe011e962fe2eb872f2eae716c
    sha256: 5369e1ec176100bb10ba6ec38cab261347ea470d95788e52e6008d1a7605165d
  category: main
  optional: false
- name: python_abi
  version: '3.12'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/python_abi-3.12-9_cp312.conda
  hash:
    md5: 4c32076993e6270825441d059ab5c18b
    sha256: ee9c2922e07afc85fc82d5fa82c9ac2c79da3be3283a5e17bf2f2ae38dbd02fb
  category: main
  optional: false
- name: pytng
  version: 0.3.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
    numpy: '>=1.23,<3'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pytng-0.3.4-py312heed6b8f_0.conda
  hash:
    md5: 6ac655608b41fcc66fdd10fb9621b82a
    sha256: a7e93ba72c32fcaaa5394504f2f060297a3d3302ac4048128d1356f76858fec6
  category: main
  optional: false
- name: qhull
  version: '2020.2'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/qhull-2020.2-h434a139_5.conda
  hash:
    md5: 353823361b1d27eb3960efb076dfcaf6
    sha256: 776363493bad83308ba30bcb88c2552632581b143e8ee25b1982c8c743e73abc
  category: main
  optional: false
- name: readline
  version: '8.3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    ncurses: '>=6.6,<7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/readline-8.3-hd6e31c0_1.conda
  hash:
    md5: 69c01c781e7c8190bbdaf79e3848c5ca
    sha256: 01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
  category: main
  optional: false
- name: s2n
  version: 1.7.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/s2n-1.7.7-ha5dc4ae_0.conda
  hash:
    md5: 4928f1e1964a6f38f0da349b9d0e1c6a
    sha256: 5b63ee4e79eaea5a1c379d8aaa51281549c4815208e04daa62777c5c288e4e01
  category: main
  optional: false
- name: scikit-learn
  version: 1.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    joblib: '>=1.4.0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    narwhals: '>=2.0.1'
    numpy: '>=1.25,<3'
    python: '*'
    python_abi: 3.12.* *_cp312
    scipy: '>=1.10.0'
    threadpoolctl: '>=3.5.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scikit-learn-1.9.1-np2py312h91ec553_1.conda
  hash:
    md5: 2117db7d37a14155ecb8d8454de6baad
    sha256: 90861e7f903ad48a25a8f5d0d4a74b010b517c47026ca32fe385e833542a1055
  category: main
  optional: false
- name: scipy
  version: 1.18.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=15'
    libgfortran: '*'
    libgfortran5: '>=15.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=15'
    numpy: '>=2.0.0'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scipy-1.18.1-py312h106c528_1.conda
  hash:
    md5: 73cc9629383ee4e1f2166b314527b324
    sha256: d080762a708a0c885814995470d6fb186cec366acb080913584127e94ed031d5
  category: main
  optional: false
- name: seaborn
  version: 0.13.2
  manager: conda
  platform: linux-64
  dependencies:
    seaborn-base: 0.13.2 pyhd8ed1ab_3
    statsmodels: '>=0.12'
  url: ${CONDA_MIRROR}/conda-forge/noarch/seaborn-0.13.2-hd8ed1ab_3.conda
  hash:
    md5: 62afb877ca2c2b4b6f9ecb37320085b6
    sha256: ea29a69b14dd6be5cdeeaa551bf50d78cafeaf0351e271e358f9b820fcab4cb0
  category: main
  optional: false
- name: seaborn-base
  version: 0.13.2
  manager: conda
  platform: linux-64
  dependencies:
    matplotlib-base: '>=3.4,!=3.6.1'
    numpy: '>=1.20,!=1.24.0'
    pandas: '>=1.2'
    python: '>=3.9'
    scipy: '>=1.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/seaborn-base-0.13.2-pyhd8ed1ab_3.conda
  hash:
    md5: fd96da444e81f9e6fcaac38590f3dd42
    sha256: f209c9c18187570b85ec06283c72d64b8738f825b1b82178f194f4866877f8aa
  category: main
  optional: false
- name: six
  version: 1.17.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/six-1.17.0-pyhe01879c_1.conda
  hash:
    md5: 3339e3b65d58accf4ca4fb8748ab16b3
    sha256: 458227f759d5e3fcec5d9b7acce54e10c9e1f4f4b7ec978f3bfd54ce4ee9853d
  category: main
  optional: false
- name: snappy
  version: 1.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/snappy-1.2.2-h34e00bb_2.conda
  hash:
    md5: 2b7e31ffbd476eecf33b3b833692339c
    sha256: 8635d10c7f127808b09c0c8e77b21a255829e0934e49326548c949f7e0551f09
  category: main
  optional: false
- name: statsmodels
  version: 0.15.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    formulaic: '>=1.1.0'
    libgcc: '>=15'
    numpy: '>=1.25,<3'
    packaging: '>=21.3'
    pandas: '>=1.4,!=2.1.0'
    patsy: '>=0.5.6'
    python: '*'
    python_abi: 3.12.* *_cp312
    scipy: '>=1.8,!=1.9.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/statsmodels-0.15.0-np2py312h32d774f_2.conda
  hash:
    md5: fbf0b53215fe239ef0529b69cee501d6
    sha256: c886a3c8257862ed49a931576a7b924185105ffe69e83e1d64a7c9dcb646c9cc
  category: main
  optional: false
- name: threadpoolctl
  version: 3.7.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/threadpoolctl-3.7.0-pyhc455866_0.conda
  hash:
    md5: 8c05910e780502e362d658f00f5ec10f
    sha256: a32d17fe979e59fe1295875b5d4f0431a76dfbbfcee5b01e657a8aa3c4a1b5d1
  category: main
  optional: false
- name: tidynamics
  version: 1.1.2
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '*'
    python: '>=3.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tidynamics-1.1.2-pyhd8ed1ab_0.conda
  hash:
    md5: 65c4a41516c0de46449e9d4b18c5c8f3
    sha256: 15dcf503b5c5968913e390405a4e05f618dc7a369c951006f802d99a2be9b27f
  category: main
  optional: false
- name: tk
  version: 8.6.13
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tk-8.6.13-noxft_h1df4ec4_4.conda
  hash:
    md5: 676a2f9b1c4fcf57b70aa5c65f6c60d0
    sha256: a1a241d172c1ccab067ba245206dd048bc3c2d1b84504b53c9468e99adfc16a1
  category: main
  optional: false
- name: tqdm
  version: 4.70.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tqdm-4.70.1-pyhfa0c392_0.conda
  hash:
    md5: ffc91f29264eeb8d3ba96fdc897316c3
    sha256: 7c40c84de3de3624c2a753496122dbb880903c796d183e9d4be6c15c310c4bab
  category: main
  optional: false
- name: typing-extensions
  version: 4.16.0
  manager: conda
  platform: linux-64
  dependencies:
    typing_extensions: ==4.16.0 pyhcf101f3_0
  url: ${CONDA_MIRROR}/conda-forge/noarch/typing-extensions-4.16.0-h69aa097_0.conda
  hash:
    md5: c680b5747e8c4c8f23dca0bb7042a8fc
    sha256: b141933ece3518f6d7b75dfb59451e2f26b405a44c18e2518a83e9a02e09315c
  category: main
  optional: false
- name: typing_extensions
  version: 4.16.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/typing_extensions-4.16.0-pyhcf101f3_0.conda
  hash:
    md5: c70ad746c22219b9700931707482992c
    sha256: 2d888f90af0686044882c74193ec80a90ec1943145d94a7b1b048958acda1848
  category: main
  optional: false
- name: tzdata
  version: 2026c
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/tzdata-2026c-h151e31d_0.conda
  hash:
    md5: fcb489df604d100968b737f2cb6076c6
    sha256: b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
  category: main
  optional: false
- name: unicodedata2
  version: 18.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/unicodedata2-18.0.0-py312h5cc1888_0.conda
  hash:
    md5: 070e15c0fbb80b2f2fe405419b763f68
    sha256: 3b0c8ea41cd161043eb774bcb653e497811e4e6307e5149da7072c4fd70d356e
  category: main
  optional: false
- name: wrapt
  version: 2.5.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/wrapt-2.5.0-py312h1b36aeb_0.conda
  hash:
    md5: d26183a2d743b74401a83de8c3d6b787
    sha256: e13c81b66c59d5442e5705afbb46b419a5fb7771c86f82e3f90654184c6d283e
  category: main
  optional: false
- name: xorg-libice
  version: 1.1.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libice-1.1.2-h280c20c_0.conda
  hash:
    md5: 85c9442aec283b4e464fa9ecc484a2f3
    sha256: 49b532d1df875c6749d9078b56a76f3f5db49a5abe0ca620b593ed474ef0ebf1
  category: main
  optional: false
- name: xorg-libsm
  version: 1.2.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libuuid: '>=2.42.2,<3.0a0'
    xorg-libice: '>=1.1.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libsm-1.2.6-h0d788c3_1.conda
  hash:
    md5: aa7459ed9ad086ba11dda843d764b33d
    sha256: ef907caee0665cf3b0f775602cc50e388e3bade8ce22ecade0873ff26604b2fd
  category: main
  optional: false
- name: xorg-libx11
  version: 1.8.13
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libxcb: '>=1.17.0,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libx11-1.8.13-he1eb515_1.conda
  hash:
    md5: 8c282bbe4808a3cc80a5c98e9aec1cfc
    sha256: 68053eebfa9f0d91666786c8fb5839d989aa9b869add92cb8815228bb2d7302c
  category: main
  optional: false
- name: xorg-libxau
  version: 1.0.12
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxau-1.0.12-h7cc23a3_2.conda
  hash:
    md5: da33efee1a93603d92e06d4a2b68def6
    sha256: 3ec065b94554dc48a4ca582a960a5484bc166b26e83ce0954653e08d17e8bd53
  category: main
  optional: false
- name: xorg-libxdmcp
  version: 1.1.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxdmcp-1.1.5-h7cc23a3_2.conda
  hash:
    md5: eabfc45786244de252090cf8d55128a8
    sha256: 8a095df9bc1d2e50f2504ce8858a047ae29ea634aad6cc0b43298c63361da6d9
  category: main
  optional: false
- name: xorg-libxext
  version: 1.3.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libx11: '>=1.8.13,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxext-1.3.7-h7cc23a3_1.conda
  hash:
    md5: e5b6b28536b81b3f4cb20db4668a4642
    sha256: aa9bbe8b278aacc194e280ff5037f9f9a1f2c5b33ed97de8e7f01cfbe90dda43
  category: main
  optional: false
- name: xorg-libxrender
  version: 0.9.12
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    xorg-libx11: '>=1.8.13,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxrender-0.9.12-hb03c661_1.conda
  hash:
    md5: e470d224a7a5be1b1d021bded7abb536
    sha256: 6901f91d398811e4ec89d7e20a69abac02a7bfebfaf073338b7ea3d1a99685b7
  category: main
  optional: false
- name: zlib-ng
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zlib-ng-2.3.3-hce19668_1.conda
  hash:
    md5: 1726acec19beeed1c764385cd8622405
    sha256: 8b786bb4380fa69a718b08a400040b865bc9207eda337e0a1955717c3c3a9403
  category: main
  optional: false
- name: zstd
  version: 1.5.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zstd-1.5.7-hb78ec9c_7.conda
  hash:
    md5: aa459086047c0e5e27023ab19f8cb86a
    sha256: 47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
  category: main
  optional: false
