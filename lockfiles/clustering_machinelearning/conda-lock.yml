# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: f85e24effdeba02334ad5de6f5c684cfced71f8a617ce643174c811ad41fa676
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
- name: _r-mutex
  version: 1.0.1
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/_r-mutex-1.0.1-anacondar_1.tar.bz2
  hash:
    md5: 19f9db5f4f1b7f5ef5f6d67207f25f38
    sha256: e58f9eeb416b92b550e824bcb1b9fb1958dee69abfe3089dfd1a9173e3a0528a
  category: main
  optional: false
- name: binutils_impl_linux-64
  version: 2.46.1
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: 2.46.1 default_hbd61a6d_103
    sysroot_linux-64: '*'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/binutils_impl_linux-64-2.46.1-default_hfdba357_103.conda
  hash:
    md5: e86f9dc615d7533c5be8b15b3a1dee8d
    sha256: 98f9ddc6dc5d56a824b7eaea5bab6ad4bb47642288fc70d6b1b4024ac39d5595
  category: main
  optional: false
- name: binutils_linux-64
  version: 2.46.1
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: 2.46.1 default_hfdba357_103
  url: ${CONDA_MIRROR}/conda-forge/linux-64/binutils_linux-64-2.46.1-default_h4852527_103.conda
  hash:
    md5: ca26f0a4f8d04fd83147af557fbd932c
    sha256: 606a42c754752fb905fe2012d52ff370d47b5b6adefd5f7befc4ec30ce758f23
  category: main
  optional: false
- name: bwidget
  version: 1.10.1
  manager: conda
  platform: linux-64
  dependencies:
    tk: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/bwidget-1.10.1-hfc2019e_3.conda
  hash:
    md5: 38d3e0382f3f10344ac30772dec58035
    sha256: 5451e5d9abe192438f9efe8c0737c6ac0ddd6cfb932cb88e2ef2f88e97fc3c3a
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
- name: curl
  version: 8.23.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libcurl: 8.23.0 ha042cf0_0
    libgcc: '>=15'
    libpsl: '>=0.23.1,<0.24.0a0'
    libssh2: '>=1.11.1,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.9,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/curl-8.23.0-ha042cf0_0.conda
  hash:
    md5: ae85b19bbac7336f4efc4802c351effa
    sha256: c34fd476d8ad5eede00a3742f33bf52400e01b35bc2777ab2306d6fc21121949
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
- name: gcc_impl_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: '>=2.46.1'
    libgcc: '>=16.2.0'
    libgcc-devel_linux-64: 16.2.0 he3ce08f_107
    libgomp: '>=16.2.0'
    libsanitizer: 16.2.0 h3048135_7
    libstdcxx: '>=16.2.0'
    libstdcxx-devel_linux-64: 16.2.0 h86e191b_107
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gcc_impl_linux-64-16.2.0-h9891192_7.conda
  hash:
    md5: f548b09900fed2701931f8cf925d8b9b
    sha256: 14acaa661e4c4ef6c65606612b8b08f8f079c6a9e6da3ffcb77056685c675651
  category: main
  optional: false
- name: gcc_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: '*'
    gcc_impl_linux-64: 16.2.0.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gcc_linux-64-16.2.0-h0ab548f_2.conda
  hash:
    md5: 3928593d74a0b17f84fba5977cb7023d
    sha256: b9817e310019a9c8b79e46335c87e478c7646d2fcc727cc53bb5a3e8ce276c1d
  category: main
  optional: false
- name: gfortran_impl_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    gcc_impl_linux-64: 16.2.0.*
    libgcc: '>=16.2.0'
    libgfortran5: '>=16.2.0'
    libstdcxx: '>=16.2.0'
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gfortran_impl_linux-64-16.2.0-hf930d89_7.conda
  hash:
    md5: b8fa9e9457b9e75f2bf85ad8017fa1d7
    sha256: 263277d04b6d7cc8cb02f73977ff6ae77bbb0b14f8b355667bc337f3fa454ef3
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
- name: gsl
  version: '2.7'
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.8.0,<4.0a0'
    libcblas: '>=3.8.0,<4.0a0'
    libgcc-ng: '>=9.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gsl-2.7-he838d99_0.tar.bz2
  hash:
    md5: fec079ba39c9cca093bf4c00001825de
    sha256: 132a918b676dd1f533d7c6f95e567abf7081a6ea3251c3280de35ef600e0da87
  category: main
  optional: false
- name: gxx_impl_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    gcc_impl_linux-64: 16.2.0 h9891192_7
    libstdcxx-devel_linux-64: 16.2.0 h86e191b_107
    sysroot_linux-64: '*'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gxx_impl_linux-64-16.2.0-h0d273dc_7.conda
  hash:
    md5: ea011fbfe6ce5b3a74a8e34fc9c8481a
    sha256: f873532a86ce9073a7255dec909472c2a271a57db938f383b630a3caa0b47709
  category: main
  optional: false
- name: gxx_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: '*'
    gcc_linux-64: ==16.2.0 h0ab548f_2
    gxx_impl_linux-64: 16.2.0.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gxx_linux-64-16.2.0-h23aca61_2.conda
  hash:
    md5: 38b21695fc42aa9bf6d4883e45a80fd9
    sha256: b3dfa09210788fff127a5b7f3aa0ab1f9a83627ae7bd45e8aa5bb6dcf9039bef
  category: main
  optional: false
- name: harfbuzz
  version: 14.6.0
  manager: conda
  platform: linux-64
  dependencies:
    libharfbuzz-devel: 14.6.0 h23af247_2
  url: ${CONDA_MIRROR}/conda-forge/linux-64/harfbuzz-14.6.0-ha770c72_2.conda
  hash:
    md5: 0709eacc38906e8a237d9ef172af6688
    sha256: f2010d4e80756cc3735b6fec645c9c72293344cf9c2a780256da5dc4dc3545b1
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
- name: kernel-headers_linux-64
  version: 5.14.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/kernel-headers_linux-64-5.14.0-he073ed8_3.conda
  hash:
    md5: 1e453742ed8f6b4250c66be1dd6ba4fe
    sha256: c4d973dd80ab10028b3e4c58c1c6d8f437bfeaf6069dafb1130dabc550e9caf4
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
- name: libgcc-devel_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/libgcc-devel_linux-64-16.2.0-he3ce08f_107.conda
  hash:
    md5: f689d67c3e828fe80ff290d15f361bc5
    sha256: f1e7465f6b53f89b325e441c30ad7b19407b051eca556b6d0386ec05513b8e76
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
- name: libharfbuzz-devel
  version: 14.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.6,<2.0a0'
    freetype: '*'
    graphite2: '>=1.3.15,<2.0a0'
    icu: '>=78.3,<79.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libglib: '>=2.90.0,<3.0a0'
    libharfbuzz: 14.6.0 h23af247_2
    libpng: '>=1.6.59,<1.7.0a0'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libharfbuzz-devel-14.6.0-h23af247_2.conda
  hash:
    md5: 3cf459e930e6ea2e57bbf04be7fcb7c6
    sha256: 4470b63366a83f0cecd5c62d8caf0744674cf541ab33bf1d1165af2bfb9a26b7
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
- name: libpango
  version: 1.58.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.6,<2.0a0'
    fontconfig: '>=2.18.3,<3.0a0'
    fonts-conda-ecosystem: '*'
    fribidi: '>=1.0.17,<2.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libglib: '>=2.90.0,<3.0a0'
    libharfbuzz: '>=14.6.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpango-1.58.2-hce4e988_3.conda
  hash:
    md5: d1ad1c07f3ae04176c0b218d7fe3be9b
    sha256: 251dfa10f843dfb14ccc8c33d7ec0f18ac75f51be119100f65468a046b1b33ce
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
- name: libsanitizer
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=16.2.0'
    libstdcxx: '>=16.2.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsanitizer-16.2.0-h3048135_7.conda
  hash:
    md5: 9cdd9af432fa4eb62094aaf6211425bf
    sha256: e383569c331239308a8663facb76208fc0e141131ff3d17c1c2e50f34716a5a9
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
- name: libstdcxx-devel_linux-64
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/libstdcxx-devel_linux-64-16.2.0-h86e191b_107.conda
  hash:
    md5: a713d3c09518a9fc8f603ac0e157263c
    sha256: ebbad84bdebd8a9964020d74dcce0f211f1431878c66326f6115dcb59e4c3469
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
- name: make
  version: 4.4.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/make-4.4.1-h1114479_4.conda
  hash:
    md5: 538c2493de55d1fe2d90e0adc23d4948
    sha256: d6a81e5c142d7be6a992f618097351e7996f81a6295045df3f9b4f498e1066a8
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
- name: r-base
  version: 4.5.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    _r-mutex: 1.* anacondar_1
    bwidget: '*'
    bzip2: '>=1.0.8,<2.0a0'
    cairo: '>=1.18.6,<2.0a0'
    curl: '*'
    gcc_linux-64: '>=14'
    gfortran_impl_linux-64: '*'
    gsl: '>=2.7,<2.8.0a0'
    gxx_linux-64: '>=14'
    icu: '>=78.3,<79.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libcurl: '>=8.23.0,<9.0a0'
    libdeflate: '>=1.25,<1.26.0a0'
    libexpat: '>=2.8.5,<3.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.4.0'
    libglib: '>=2.90.0,<3.0a0'
    libiconv: '>=1.18,<2.0a0'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    liblapack: '>=3.9.0,<4.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libpango: '>=1.58.2,<2.0a0'
    libpng: '>=1.6.59,<1.7.0a0'
    libstdcxx: '>=14'
    libtiff: '>=4.7.2,<4.8.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    make: '*'
    pcre2: '>=10.47,<10.48.0a0'
    readline: '>=8.3,<9.0a0'
    sed: '*'
    tk: '>=8.6.13,<8.7.0a0'
    tktable: '*'
    tzdata: '>=2024a'
    xorg-libice: '>=1.1.2,<2.0a0'
    xorg-libsm: '>=1.2.6,<2.0a0'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxt: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base-4.5.3-h502d0c9_4.conda
  hash:
    md5: efdd36d3bd3c0fa459cfd37c9e4200a8
    sha256: a4e1f0240161f453ceadbe63f21a115131e23e16a908e0043cbdf477af944766
  category: main
  optional: false
- name: r-base64enc
  version: '0.1_6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base64enc-0.1_6-r45h54b55ab_0.conda
  hash:
    md5: e573dc135976197e7f819eec202c93f1
    sha256: 7a3751a340766ee25380a51df70c8356a64cfeb6ac3d982a86e92eb99fec2943
  category: main
  optional: false
- name: r-cli
  version: 3.6.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cli-3.6.6-r45h3697838_0.conda
  hash:
    md5: ed8dcbbe9d66e9093ba58891e3b6065a
    sha256: a894e558a680a31444090de217b73f8fc06a3f4c07746d2cde4b6f86acdae0b1
  category: main
  optional: false
- name: r-colorspace
  version: '2.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colorspace-2.1_3-r45h54b55ab_0.conda
  hash:
    md5: 472eadbb95c9103963bae1631ec23b0f
    sha256: 16bbbc7347aaee2c73d132584711f42cf612de501197e154385247818018b7a0
  category: main
  optional: false
- name: r-cpp11
  version: 0.5.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cpp11-0.5.5-r45h785f33e_0.conda
  hash:
    md5: 71c68a3993a696b6b75f7a6550b3750f
    sha256: 5993a1b5c08c78a35cdbcf20376773eb7c4def2d28615e49f96008b43a4c05c0
  category: main
  optional: false
- name: r-farver
  version: 2.1.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-farver-2.1.2-r45h3697838_2.conda
  hash:
    md5: 7896efcfd50f8c1f207acce5d4ab1cc0
    sha256: 06c5e73ed5c9c15e7ca944e3a5fabfbcabd9f4aec71804404ecf51c56f78fd8f
  category: main
  optional: false
- name: r-ggplot2
  version: 4.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '*'
    r-glue: '*'
    r-gtable: '>=0.3.6'
    r-isoband: '*'
    r-lifecycle: '>=1.0.1'
    r-rlang: '>=1.1.0'
    r-s7: '*'
    r-scales: '>=1.4.0'
    r-vctrs: '>=0.6.0'
    r-withr: '>=2.5.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ggplot2-4.0.3-r45h785f33e_0.conda
  hash:
    md5: 866fbbf3f356140922d618f26f2b889c
    sha256: 3a91d5334b7d99bc247386eaf0d331e119852e381e769e266f70df20eab22689
  category: main
  optional: false
- name: r-glue
  version: 1.8.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-glue-1.8.1-r45h54b55ab_0.conda
  hash:
    md5: 65911c2e9cac35ea0235d3d6d4aa9625
    sha256: c2760270ffabd95e9d0a0caa9cc705c5a0370ad119ace5495acc043b1a35d198
  category: main
  optional: false
- name: r-gtable
  version: 0.3.6
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '*'
    r-glue: '*'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gtable-0.3.6-r45hc72bb7e_1.conda
  hash:
    md5: f686123cfba49e6299fae7e029a40266
    sha256: fcd2601af8213f39af6f720e22c8f858b3451f8e3d93cbc9e6aedb2d6f88483e
  category: main
  optional: false
- name: r-isoband
  version: 0.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '*'
    r-cpp11: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-isoband-0.3.0-r45h3697838_0.conda
  hash:
    md5: fb538d0b46d6a44aa1ff666b15422ba6
    sha256: a09a6f2f37890560217117463f0722283f8939af945b3e616b9791f2429325b0
  category: main
  optional: false
- name: r-jsonlite
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jsonlite-2.0.0-r45h54b55ab_1.conda
  hash:
    md5: 026c72026f431daf8a5719e09e704faa
    sha256: bd24c57226192b0decdcddd6fd5fa74db1f29685904e4aff87f2c16eb6493416
  category: main
  optional: false
- name: r-labeling
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-labeling-0.4.3-r45hc72bb7e_2.conda
  hash:
    md5: a41490fdf607381035aa0304c21407c9
    sha256: 42a06b7c346d6e4550dca1024bbf89e3c22962d568cfe4e8b8be824dea326110
  category: main
  optional: false
- name: r-lifecycle
  version: 1.0.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lifecycle-1.0.5-r45hc72bb7e_0.conda
  hash:
    md5: 5f8369dfbdff08878e58bf15529fca3a
    sha256: b7a4d8d98a96d17d18c80fb7e1c8e6cb09b9bd2542e74d91a7f483afccb30ee6
  category: main
  optional: false
- name: r-munsell
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-colorspace: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-munsell-0.5.1-r45hc72bb7e_2.conda
  hash:
    md5: c78bd534986cde8fc0cb08cc9a1a2cc6
    sha256: 97d463c2146c483992a25fe497755e9cf714f95ca611a93d8adbb41c068e9e74
  category: main
  optional: false
- name: r-r6
  version: 2.6.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-r6-2.6.1-r45hc72bb7e_1.conda
  hash:
    md5: 750802806d7d640c286ed8491bb395dc
    sha256: bd92e91332eba5f0c689583e80adec85ef272c4e0d0b36ee17cb7c11b5693cf2
  category: main
  optional: false
- name: r-rcolorbrewer
  version: '1.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcolorbrewer-1.1_3-r45h785f33e_4.conda
  hash:
    md5: d8fa238420cb6de47d463b7345a761eb
    sha256: ddd4e63616ee475bdf9dc63a0b16a89017237121e927d83fbdee07d5a5ccc890
  category: main
  optional: false
- name: r-rlang
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rlang-1.3.0-r45h3697838_0.conda
  hash:
    md5: afa49304f86d922c157d08e9e9d9ceb8
    sha256: 13aed8664cbf46946eed067d1708ee1a8dcbd7cf32d361c7a03a9bf3f83ac425
  category: main
  optional: false
- name: r-s7
  version: 0.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-s7-0.2.2-r45h54b55ab_0.conda
  hash:
    md5: 598ca5290f9be9b22804436295471201
    sha256: fae29c4af16617a17fea40c5e484e4350a6fe5d9fad40266f95cf3cb13e7019b
  category: main
  optional: false
- name: r-scales
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-farver: '>=2.0.0'
    r-labeling: '*'
    r-lifecycle: '*'
    r-munsell: '>=0.5'
    r-r6: '*'
    r-rcolorbrewer: '*'
    r-viridislite: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scales-1.4.0-r45hc72bb7e_1.conda
  hash:
    md5: 8bc81cc6fd130cef963bc9e082726a14
    sha256: 260c384e952e5bd4d2c2de77b9e09b24ff1c1f680acd917c4657ab8c9e4e9a2f
  category: main
  optional: false
- name: r-stringi
  version: 1.8.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-stringi-1.8.9-r45h3d52c89_0.conda
  hash:
    md5: 8b4ab64c1ea52b50aded3186643a9f9f
    sha256: b35e8d808f265e4ae7a5e1b282b732b7dfce52c72d1d7e7446fa07714c313469
  category: main
  optional: false
- name: r-svglite
  version: 2.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libpng: '>=1.6.50,<1.7.0a0'
    libstdcxx: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-cli: '*'
    r-cpp11: '*'
    r-lifecycle: '*'
    r-rlang: '>=1.1.0'
    r-systemfonts: '>=1.2.3'
    r-textshaping: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-svglite-2.2.2-r45h8ff94db_0.conda
  hash:
    md5: 5d210234086dd5bc39a96be23ccc7326
    sha256: cb7c621de735cae11b42813fa96c0c53e45a65d7e40072bff54f2972ef7303d0
  category: main
  optional: false
- name: r-systemfonts
  version: 1.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libfreetype: '>=2.14.2'
    libfreetype6: '>=2.14.2'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-cpp11: '>=0.2.1'
    r-jsonlite: '*'
    r-lifecycle: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-systemfonts-1.3.2-r45h74f4acd_0.conda
  hash:
    md5: 7982f08c8aabb6f0e4936a613b07a099
    sha256: b7c3105c26b006e75a4c770cd4b4cdd88da4153860bb8becac2b1ab068c6aab6
  category: main
  optional: false
- name: r-textshaping
  version: 1.0.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    fribidi: '>=1.0.16,<2.0a0'
    harfbuzz: '>=12.3.2'
    libfreetype: '>=2.14.2'
    libfreetype6: '>=2.14.2'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-cpp11: '>=0.2.1'
    r-lifecycle: '*'
    r-stringi: '*'
    r-systemfonts: '>=1.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-textshaping-1.0.5-r45h74f4acd_0.conda
  hash:
    md5: 58b8dbafb469476a7a7dbffe184910f0
    sha256: f9dda3386d3ee05a333bbed492deb4c16b5a636b4007410dab21f264f3b5b780
  category: main
  optional: false
- name: r-vctrs
  version: 0.7.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vctrs-0.7.3-r45h3697838_0.conda
  hash:
    md5: 372cefc1b05a567d1fbe19633766ab0c
    sha256: 73b0cdea9f85496b80e75ffa20f94aa4ab746f4b7af566742e22381bffa6772d
  category: main
  optional: false
- name: r-viridislite
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridislite-0.4.3-r45hc72bb7e_0.conda
  hash:
    md5: bcadc0a3726e2191e51449f67fa5e0a9
    sha256: b9ec9606562f0f6bdefc237bbc6163eb1cb022f9d699c80771bc84af0ae37269
  category: main
  optional: false
- name: r-withr
  version: 3.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-withr-3.0.3-r45hc72bb7e_0.conda
  hash:
    md5: 388d25e67f93a5fec2aebe56d6a0a1d9
    sha256: 56f318c90bfc74f01339c83f0e1d0817c1b762ea46cd9e527fec9dcf244c5900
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
- name: sed
  version: '4.10'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/sed-4.10-h19d0853_0.conda
  hash:
    md5: e4a1ff2e59a5d9b38be71d15c93cf1bd
    sha256: b013d2085ce4ac01daec7b30472e9f3b6c2d69eb3a3a85a6cee3e01a3cb4f61a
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
- name: sysroot_linux-64
  version: '2.34'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.34'
    kernel-headers_linux-64: 5.14.0 he073ed8_3
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/sysroot_linux-64-2.34-h087de78_3.conda
  hash:
    md5: b04e3a97151611d6a35c8c068b2a03a2
    sha256: 08c50c314b331730eeb8f87c39a45e5426a5463e078392ab283e2552d753443e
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
- name: tktable
  version: '2.10'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    tk: '>=8.6.13,<8.7.0a0'
    xorg-libx11: '>=1.8.13,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tktable-2.10-h0eb2ad0_11.conda
  hash:
    md5: 25d73f1e53349312f316ad82b78b5a7f
    sha256: 14096a4de75555f72db8e2b9a76e202623169de1a81330684dedb3be70010537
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
- name: xorg-libxt
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libice: '>=1.1.2,<2.0a0'
    xorg-libsm: '>=1.2.6,<2.0a0'
    xorg-libx11: '>=1.8.13,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxt-1.3.1-h7cc23a3_1.conda
  hash:
    md5: 2121765de9c261e2a95ab9fc6efabefb
    sha256: dff31677674be86f98ee929a796edf2cf7c78bf38610b122a63af9af752d5bf7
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
