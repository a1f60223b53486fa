# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 22bce37a8915670c2cef56a693abc99483d4cf23b4b7e897172cd711a600cdbb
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
- name: freexl
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libexpat: '>=2.8.1,<3.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    minizip: '>=4.2.2,<5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/freexl-2.0.0-h1f12c17_3.conda
  hash:
    md5: 4a0a8fd87ee4767db791047546f56501
    sha256: 2be93e21acabadd6f32a830f328d23e4c6369898df0f69396c2c37be6ef0d15e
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
- name: geos
  version: 3.14.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/geos-3.14.1-h55b0958_0.conda
  hash:
    md5: 5f856b72ca9cd5b5b4a1c43551804622
    sha256: dc9f03bef913c8b3c94e93a61318b7437bd5e4f7136ef841e68df8de082405d5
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
- name: giflib
  version: 5.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/giflib-5.2.2-ha257d8a_1.conda
  hash:
    md5: bd7c3a8586ed0101f094962100d30a63
    sha256: 3611c5d605cd56017704e6c01c7bd849e74a656a546d4c49d655fde49ddfeecc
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
- name: json-c
  version: '0.18'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/json-c-0.18-hebe6cf0_2.conda
  hash:
    md5: 9aa77c4e7f9a988df94da18a7b9b90fe
    sha256: 78ec5a672acc8a6bf9c74268b88a72230809517aebe75a11acf959d3f9a63fe0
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
- name: libabseil
  version: '20250512.1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libabseil-20250512.1-cxx17_hba17884_0.conda
  hash:
    md5: 83b160d4da3e1e847bf044997621ed63
    sha256: dcd1429a1782864c452057a6c5bc1860f2b637dc20a2b7e6eacd57395bbceff8
  category: main
  optional: false
- name: libarchive
  version: 3.8.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=15'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2: '*'
    libxml2-16: '>=2.15.3'
    libzlib: '>=1.3.2,<2.0a0'
    lz4-c: '>=1.10.0,<1.11.0a0'
    lzo: '>=2.10,<3.0a0'
    openssl: '>=3.5.7,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libarchive-3.8.9-gpl_h3152399_101.conda
  hash:
    md5: 680520cff78a974d564cd99cdf5ec0b5
    sha256: bfae027a67d02325cd6b75edd60beb67cf24483af9df0ae9ef74d4438e41c806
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
- name: libgdal-core
  version: 3.12.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    blosc: '>=1.21.6,<2.0a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    giflib: '>=5.2.2,<5.3.0a0'
    json-c: '>=0.18,<0.19.0a0'
    lerc: '>=4.1.0,<5.0a0'
    libarchive: '>=3.8.6,<3.9.0a0'
    libcurl: '>=8.19.0,<9.0a0'
    libdeflate: '>=1.25,<1.26.0a0'
    libexpat: '>=2.7.5,<3.0a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    libjpeg-turbo: '>=3.1.2,<4.0a0'
    libjxl: '>=0.11,<0.12.0a0'
    libkml: '>=1.3.0,<1.4.0a0'
    liblzma: '>=5.8.2,<6.0a0'
    libpng: '>=1.6.57,<1.7.0a0'
    libspatialite: '>=5.1.0,<5.2.0a0'
    libsqlite: '>=3.52.0,<4.0a0'
    libstdcxx: '>=14'
    libwebp-base: '>=1.6.0,<2.0a0'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
    libzlib: '>=1.3.2,<2.0a0'
    lz4-c: '>=1.10.0,<1.11.0a0'
    muparser: '>=2.3.5,<2.4.0a0'
    openssl: '>=3.5.6,<4.0a0'
    pcre2: '>=10.47,<10.48.0a0'
    proj: '>=9.7.1,<9.8.0a0'
    xerces-c: '>=3.3.0,<3.4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgdal-core-3.12.3-he63569f_3.conda
  hash:
    md5: 83666e2c330f47ee6268396ee4467b63
    sha256: 298497351f4a7dc94938a1ad8dc3df545a07efdc5f1b91b9256d04e65959a430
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
- name: libhwy
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libhwy-1.4.0-h57c4cff_2.conda
  hash:
    md5: 145497b38fe581a7760dd88b7377c96b
    sha256: 06ab9eb5db305b29f0f671dced4a43eca4b0c1990351bad963d25341057f74d4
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
- name: libjxl
  version: 0.11.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libbrotlidec: '>=1.2.0,<1.3.0a0'
    libbrotlienc: '>=1.2.0,<1.3.0a0'
    libgcc: '>=14'
    libhwy: '>=1.4.0,<1.5.0a0'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libjxl-0.11.2-h174a0a3_1.conda
  hash:
    md5: 850f48943d6b4589800a303f0de6a816
    sha256: 0c8a78c6a42a6e4c6de3a5e82d692f60400d43f4cc80591745f28b37daad9c70
  category: main
  optional: false
- name: libkml
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libexpat: '>=2.7.5,<3.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libzlib: '>=1.3.2,<2.0a0'
    uriparser: '>=0.9.8,<1.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libkml-1.3.0-haa4a5bd_1023.conda
  hash:
    md5: 953b7cca897e21215302dbfe2af5cd0c
    sha256: f6348ac9cebbc03f765ea6d2da88d57d19531585c8f3a963b98635b208e8bef1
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
- name: librttopo
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/librttopo-1.1.0-h55b0958_21.conda
  hash:
    md5: 6c639697369e9669032ca08d0a566282
    sha256: 1a3c7f637bfac44e7afee097f08b5ae0c367194f9608daea314ab616dc7757e0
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
- name: libspatialite
  version: 5.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    freexl: '>=2.0.0,<3.0a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    libgcc: '>=14'
    librttopo: '>=1.1.0,<1.2.0a0'
    libsqlite: '>=3.50.4,<4.0a0'
    libstdcxx: '>=14'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
    libxml2-devel: '*'
    libzlib: '>=1.3.1,<2.0a0'
    proj: '>=9.7.0,<9.8.0a0'
    sqlite: '*'
    zlib: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libspatialite-5.1.0-gpl_h2abfd87_119.conda
  hash:
    md5: 887245164c408c289d0cb45bd508ce5f
    sha256: 403c1ad74ee70caaac02216a233ef9ec4531497ee14e7fea93a254a005ece88d
  category: main
  optional: false
- name: libsqlite
  version: 3.53.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsqlite-3.53.4-h0737f62_102.conda
  hash:
    md5: 59ec6dc9fa87a6687c00969d4dcfcd97
    sha256: 0f6e60634de2b55da15772fe65485965fd9b61afcce0d749c1446f625babba30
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
- name: libudunits2
  version: 2.2.28
  manager: conda
  platform: linux-64
  dependencies:
    libexpat: '>=2.5.0,<3.0a0'
    libgcc-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libudunits2-2.2.28-h40f5838_3.conda
  hash:
    md5: 4bdace082e911a3e1f1f0b721bed5b56
    sha256: c4b80ddcddc015ec696e53605e045954e4fe27e79aba65b754803a05ef4e3fe2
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
- name: libuv
  version: 1.52.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libuv-1.52.1-h280c20c_1.conda
  hash:
    md5: 01c4ed87826af55996768af6dbc936b4
    sha256: 67761d0206f84140047a367eaf9befe03a7e157a29ee25aee0047b40801cc6b6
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
- name: libxml2-devel
  version: 2.15.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2: 2.15.4 h7df9aa5_1
    libxml2-16: 2.15.4 hf3af7cc_1
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-devel-2.15.4-h7df9aa5_1.conda
  hash:
    md5: c6f14f767cbfe20fa03a324beb6cd7eb
    sha256: 0475554ae72a9c28e86c7f461a120c8a237df6811dcfbdf1aa5e9ce5cfd15d63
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
- name: lzo
  version: '2.10'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/lzo-2.10-hebe6cf0_1003.conda
  hash:
    md5: 10e0aa58ed390ba598b728badf9eb1b7
    sha256: a0a1400198e5302d8367f2ed53437ee3cc41dbc463cb481921ce765578780b7a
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
- name: minizip
  version: 4.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.8,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/minizip-4.2.2-haac24f3_1.conda
  hash:
    md5: 3fee8d11b0d8a54fb899749052accb4f
    sha256: 75384c7e6ea3cd72969c0163ec52ddaed08590bb292e959d1afd2a6ffcc237a6
  category: main
  optional: false
- name: muparser
  version: 2.3.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/muparser-2.3.5-hee9eb32_1.conda
  hash:
    md5: 7de84fd76ec2bdb7ac617507de3d3052
    sha256: c9322797c769560e96025d294f0daacbcf7ed95ae68903dd2e398ffb87fa2c73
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
- name: pandoc
  version: 3.12.1
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pandoc-3.12.1-ha770c72_0.conda
  hash:
    md5: c426f0a6202837347387cc6fdd4c381e
    sha256: 73a73cc6f5506fcce335bcc9277d89c07a72bcd78417d494484555bd07a1f443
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
- name: proj
  version: 9.7.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libcurl: '>=8.18.0,<9.0a0'
    libgcc: '>=14'
    libsqlite: '>=3.51.2,<4.0a0'
    libstdcxx: '>=14'
    libtiff: '>=4.7.1,<4.8.0a0'
    sqlite: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/proj-9.7.1-he0df7b0_3.conda
  hash:
    md5: 031e33ae075b336c0ce92b14efa886c5
    sha256: c94d3d8ef40d1ea018860d66c416003bc03adede7d212efc9218bb64041fe2f7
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
- name: r-abind
  version: '1.4_8'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-abind-1.4_8-r45hc72bb7e_1.conda
  hash:
    md5: dde4691fe168112a90efba6aaa08f13d
    sha256: 5055913d786b82f33a14f493f32945b3b2b5d528ea2f52856ca02b296f6511eb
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
- name: r-bslib
  version: 0.12.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-cachem: '*'
    r-htmltools: '>=0.5.7'
    r-jquerylib: '>=0.1.3'
    r-jsonlite: '*'
    r-lifecycle: '*'
    r-memoise: '>=2.0.1'
    r-mime: '*'
    r-rlang: '*'
    r-sass: '>=0.4.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-bslib-0.12.0-r45hc72bb7e_0.conda
  hash:
    md5: 62a97fa00e2f48b594a592dbcbfbe8a5
    sha256: 34000e9658162709b104a8354c2af022223d77af36273b7a3e3ccb510b328b37
  category: main
  optional: false
- name: r-cachem
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-fastmap: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cachem-1.1.0-r45h54b55ab_2.conda
  hash:
    md5: 42617e710293f0b76ccc08855e0edbc4
    sha256: 75a21c955abf03fa1804d47c94f5091cd772b614e074b63b02347a23f5649a53
  category: main
  optional: false
- name: r-class
  version: '7.3_24'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-mass: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-class-7.3_24-r45h54b55ab_0.conda
  hash:
    md5: 7ea996d2b2617350c14416537e6a3d18
    sha256: aeda27b7dd2b8e33ef26a9d13986f31dd631c8dec6c6bf105e510f3db1c87331
  category: main
  optional: false
- name: r-classint
  version: '0.4_11'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    r-base: '>=4.5,<4.6.0a0'
    r-class: '*'
    r-e1071: '*'
    r-kernsmooth: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-classint-0.4_11-r45heaba542_1.conda
  hash:
    md5: 4763ac257891ff9423be47c469429319
    sha256: aa67f775bd1150b4d09db051e3736a86336dcf56d69f7a43db029f0b08c9d865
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
- name: r-colourvalues
  version: 0.3.11
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colourvalues-0.3.11-r45h3697838_0.conda
  hash:
    md5: 10494d64667e4ae1c7eb84a47683183b
    sha256: 6454678f7205bd03f411f6cd2fd1651ebe0b77febeaaa76e069c2f04e2649784
  category: main
  optional: false
- name: r-cols4all
  version: '0.10'
  manager: conda
  platform: linux-64
  dependencies:
    r-abind: '*'
    r-base: '>=4.5,<4.6.0a0'
    r-colorspace: '>=2.1'
    r-png: '*'
    r-spacesxyz: '*'
    r-stringdist: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cols4all-0.10-r45hc72bb7e_0.conda
  hash:
    md5: 86510709ea8f51abb70cd4287b0adeaf
    sha256: f410137a40f768e23fa20c7043dd9057cff3d668cb59797eb6b0431fa6aefea5
  category: main
  optional: false
- name: r-commonmark
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-commonmark-2.0.0-r45h54b55ab_1.conda
  hash:
    md5: 769e161acb18575460780ab99acc454e
    sha256: 211423381b2e832619cdb964e7fe3833b09871d0140066ca90fd3e91eb86231b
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
- name: r-crayon
  version: 1.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crayon-1.5.3-r45hc72bb7e_2.conda
  hash:
    md5: 4f111ce078b9690abaad6248b831a370
    sha256: 9126a0408696133893e674549ca7aef317768dba503765a7ed032616aabe5b49
  category: main
  optional: false
- name: r-crosstalk
  version: 1.2.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '>=0.3.6'
    r-jsonlite: '*'
    r-lazyeval: '*'
    r-r6: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crosstalk-1.2.2-r45hc72bb7e_1.conda
  hash:
    md5: 523a15023a79bd6f0dcb95ba6756ceed
    sha256: 217e5e210501b7fa611d6c6c46ae1551f443e2359e27164240da5a1219b2551a
  category: main
  optional: false
- name: r-curl
  version: 8.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libcurl: '>=8.21.0,<9.0a0'
    libgcc: '>=15'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-curl-8.0.0-r45h444973c_0.conda
  hash:
    md5: 8f92ea8dfec9d170d50d31797979695d
    sha256: 5777a22a12194bb02b3610c9b7940b22124dd7f58d1fb6dc03660a7a8dacbde9
  category: main
  optional: false
- name: r-data.table
  version: 1.18.6.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-data.table-1.18.6.1-r45hbd9402d_0.conda
  hash:
    md5: 34e991670e902d15eaeb84790048974b
    sha256: 84bbfee04f6c00a717e5bcb7ee9887c11dcba947f30c90514da1a48d95ef143c
  category: main
  optional: false
- name: r-dbi
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-dbi-1.3.0-r45hc72bb7e_0.conda
  hash:
    md5: 8a912a3730695141b5566202130a11e1
    sha256: 82dbc27e1db79f9a897626656c3b418a071a681a07f4c47f6f15f98ec12e09fe
  category: main
  optional: false
- name: r-dichromat
  version: 2.0_0.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-dichromat-2.0_0.1-r45ha770c72_4.conda
  hash:
    md5: 054b107f6e2d5eaaa7c0913a69ea313f
    sha256: c604779ddae31abda45eb6abfa8e95b06ae575afa181b653f93c9cbb002a54f5
  category: main
  optional: false
- name: r-digest
  version: 0.6.39
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-digest-0.6.39-r45h3697838_0.conda
  hash:
    md5: a0e856537aa7d62a6835e3a528d29517
    sha256: 33ce40552bc1810252c4445082392638ff2fb883147cf36c3e4017e9b0dc5474
  category: main
  optional: false
- name: r-dplyr
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-ellipsis: '*'
    r-generics: '*'
    r-glue: '>=1.3.2'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '>=1.5'
    r-pillar: '>=1.5.1'
    r-r6: '*'
    r-rlang: '>=0.4.10'
    r-tibble: '>=2.1.3'
    r-tidyselect: '>=1.1.0'
    r-vctrs: '>=0.3.5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-dplyr-1.2.1-r45h3697838_0.conda
  hash:
    md5: 7c8e643f764769a184f0d0d06ac0e789
    sha256: 42067805b0742b933de7e1ca4311645797ac687cee6aacd630d9d4c585dfa830
  category: main
  optional: false
- name: r-e1071
  version: '1.7_17'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-class: '*'
    r-proxy: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-e1071-1.7_17-r45h3697838_0.conda
  hash:
    md5: 25bfa5c29f7b8f25f0cd76af2cf23e17
    sha256: a413df3f99883f6972cb58642c1ff5bbe660a38cfedb8d534e1b46ba943d66c9
  category: main
  optional: false
- name: r-ellipsis
  version: 0.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rlang: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ellipsis-0.3.3-r45h54b55ab_0.conda
  hash:
    md5: e43b3e7101a90ac57f58a21da67c99a4
    sha256: 19d03273f9d5e1aa41302e1cf080dcb95ced5b955bc978df39eee71a9686a86c
  category: main
  optional: false
- name: r-evaluate
  version: 1.0.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-evaluate-1.0.5-r45hc72bb7e_1.conda
  hash:
    md5: 4e0c71ab78d7292372a89d4daecb49af
    sha256: d3accfeab1416151515c37e5edc94b18868998db4936183459f8040117d5c83c
  category: main
  optional: false
- name: r-fansi
  version: 1.0.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fansi-1.0.7-r45h54b55ab_0.conda
  hash:
    md5: 309740f1b6a2d4cb16d395be786c85c5
    sha256: 68dcc5aa6fc4408f9cac5aeaa03a7e6a5d127a949fc72b3fed31fd1af3bbeee5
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
- name: r-fastmap
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fastmap-1.2.0-r45h3697838_2.conda
  hash:
    md5: 245526991ad3b8a1dc97f2dcb5031065
    sha256: bfec10cec03b434d9010690c61d43a0be79418f67a0713ce31da207a40e1570c
  category: main
  optional: false
- name: r-fontawesome
  version: 0.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '>=0.5.1.1'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-fontawesome-0.5.3-r45hc72bb7e_1.conda
  hash:
    md5: e9fccb3617ec9776569c6496fa254e64
    sha256: 865df12d8cdd8cf577abc8f785a0aa4ee50b4f8751256dffe4676a350943d591
  category: main
  optional: false
- name: r-fs
  version: 2.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libuv: '>=1.51.0,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fs-2.1.0-r45h3697838_0.conda
  hash:
    md5: 67c48aad5ce921ad990b951a1f194f42
    sha256: 748304679610fe9f5d078f5b9be7c8693858ff5f66db55e43fb98d0e4e07d375
  category: main
  optional: false
- name: r-generics
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-generics-0.1.4-r45hc72bb7e_1.conda
  hash:
    md5: f19c9493b80f63a41fa017ec3b27bc2e
    sha256: 88a5cf4bac0a553943996bc930b1ea28f2635c262c1b2c5a42b026b69f227f02
  category: main
  optional: false
- name: r-geojsonsf
  version: 2.0.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-geometries: '*'
    r-jsonify: '>=1.1.1'
    r-rapidjsonr: '>=1.2.0'
    r-rcpp: '*'
    r-sfheaders: '>=0.2.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-geojsonsf-2.0.5-r45h3697838_0.conda
  hash:
    md5: ae1b3d1eb5923c14be528e1dededf8c3
    sha256: ca1c056df2a8cca2e0d0230e834b96f3db4a6e34fdb69fd560132fda6d9ebf65
  category: main
  optional: false
- name: r-geometries
  version: 0.2.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-geometries-0.2.5-r45h3697838_0.conda
  hash:
    md5: 39e548fd2102f32a70b598867a96eb66
    sha256: c8ced8f795288117285c58a21b017b332ec99ee9c3acbc9b69d2e9910ef48d8b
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
- name: r-googlepolylines
  version: 0.8.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '>=1.0.10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-googlepolylines-0.8.7-r45h3697838_1.conda
  hash:
    md5: c63f0107f36da0766b5003ad23fb99ba
    sha256: da291f68afc1064f58a8d967a9aead8aeb08f5521005241ca0bcf37c4f3557b0
  category: main
  optional: false
- name: r-highr
  version: '0.12'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-xfun: '>=0.18'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-highr-0.12-r45hc72bb7e_0.conda
  hash:
    md5: 0b5902d6af02a23bda1794d46090db42
    sha256: e676112aac0dbfe123fcb3108cce376782211a096c898a3af46fdf32a37e12e9
  category: main
  optional: false
- name: r-htmltools
  version: 0.5.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-digest: '*'
    r-ellipsis: '*'
    r-fastmap: '>=1.1.0'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-htmltools-0.5.9-r45h3697838_0.conda
  hash:
    md5: 2a2297687ae137e7fa90d3c996895e61
    sha256: 1fa1fcdf980d0da17a583e41810da190eb9caf586c3fdf36312d045d9bb812e7
  category: main
  optional: false
- name: r-htmlwidgets
  version: 1.6.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '>=0.5.7'
    r-jsonlite: '>=0.9.16'
    r-knitr: '>=1.8'
    r-rmarkdown: '*'
    r-yaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-htmlwidgets-1.6.4-r45h785f33e_4.conda
  hash:
    md5: 6f767715f90e7caf17af72959bfcb11e
    sha256: 4c3998ce4b4882429e52eed5c6c53d59056814d8fbc34a41ba79b990fdec1441
  category: main
  optional: false
- name: r-httpuv
  version: 1.6.17
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libuv: '>=1.51.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-later: '>=0.8.0'
    r-promises: '*'
    r-r6: '*'
    r-rcpp: '>=1.0.7'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-httpuv-1.6.17-r45h6d565e7_0.conda
  hash:
    md5: 1be1d81542b9c87b4d5197a41dbd0da9
    sha256: f0755cf37e28f0e1a142eef051918c90c9e8fece46edb5e40191a7898d8cb217
  category: main
  optional: false
- name: r-jquerylib
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-jquerylib-0.1.4-r45hc72bb7e_4.conda
  hash:
    md5: 49a9ed6ed01f4ae6067ead552795bfce
    sha256: 3b98f72bb32d4758854805b664b4404602a583da32c9b96026536f5676f41812
  category: main
  optional: false
- name: r-jsonify
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rapidjsonr: '>=1.2.0'
    r-rcpp: '>=0.12.18'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jsonify-1.2.3-r45h3697838_0.conda
  hash:
    md5: 1900ac38ecf96b70cbf3dd1ebb9bed1e
    sha256: db32f846fefd06885afbd9215a4c3176205b981caab2bc8ef44181ab1ad815f3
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
- name: r-kernsmooth
  version: '2.23_27'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=15'
    libgfortran: '*'
    libgfortran5: '>=15.3.0'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-kernsmooth-2.23_27-r45hf1ecf5c_0.conda
  hash:
    md5: 9c164aed0ddfd01f45273ba00f6f23b5
    sha256: f174af45995ff1af079fab4a3b91bbc221369f7aa9373af69eee2f80eefb9539
  category: main
  optional: false
- name: r-knitr
  version: '1.52'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-evaluate: '>=0.15'
    r-highr: '>=0.11'
    r-xfun: '>=0.52'
    r-yaml: '>=2.1.19'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-knitr-1.52-r45hacb3a79_0.conda
  hash:
    md5: b127436178c659586a1ea6a9e63598da
    sha256: 839c58fe659e379965c6fb28b85190482cba82b2e49bddea603423cfc3a8bd2c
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
- name: r-later
  version: 1.4.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '>=0.12.9'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-later-1.4.8-r45h3697838_0.conda
  hash:
    md5: a6b2c9882bb1d700f9108bc93c2c12a8
    sha256: 895f18dfc5a0521c22ad9e38619ea6cf170e38d54aaa4596fb1d0dad7845703b
  category: main
  optional: false
- name: r-lattice
  version: '0.23_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lattice-0.23_1-r45hddc5280_0.conda
  hash:
    md5: 902c7c607b9ab6500debac3acfc6b068
    sha256: 9fe621a1149e7027b10fd0c7ea0c9eaa2de9fd0b863bd3bd971951fe7c02cf23
  category: main
  optional: false
- name: r-lazyeval
  version: 0.2.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lazyeval-0.2.3-r45h54b55ab_0.conda
  hash:
    md5: 5634c3ee3e3c77f7462047a70ed35321
    sha256: 581fec2d1215b6d7b6d35ce9588271ba4bd89c75b0f131c04a718b79cbe2180f
  category: main
  optional: false
- name: r-leafem
  version: 0.2.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-htmltools: '>=0.3'
    r-htmlwidgets: '*'
    r-leaflet: '>=2.0.1'
    r-mapdeck: '*'
    r-png: '*'
    r-raster: '*'
    r-scales: '>=1.0.0'
    r-sf: '*'
    r-sp: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leafem-0.2.5-r45h785f33e_1.conda
  hash:
    md5: 4b08de213a66d9c163d29dee7b4e18d6
    sha256: cc9d7fe728844c86fc3fa6b1e78f0cca9706570c96cf31fe6d3f9a5069368c21
  category: main
  optional: false
- name: r-leafgl
  version: 0.2.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-geojsonsf: '*'
    r-htmltools: '*'
    r-jsonify: '*'
    r-leaflet: '*'
    r-sf: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leafgl-0.2.2-r45hc72bb7e_2.conda
  hash:
    md5: 6fcb31c4266750f46acf5fc90ffead73
    sha256: 6980ab3bcfb95d98c23eeafec6112a145d9f19bde87b8259b2adda66cba7ab84
  category: main
  optional: false
- name: r-leaflegend
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-htmltools: '*'
    r-htmlwidgets: '*'
    r-leaflet: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leaflegend-1.2.1-r45hc72bb7e_2.conda
  hash:
    md5: aea57c013f243ebb69fc0433b9cf8834
    sha256: 9e489bde5aaa1293f4aa14aa13c433d1b97e3be9e7eeeb506bedff179a3e2410
  category: main
  optional: false
- name: r-leaflet
  version: 2.2.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-crosstalk: '*'
    r-htmltools: '*'
    r-htmlwidgets: '>=1.5.4'
    r-jquerylib: '*'
    r-leaflet.providers: '>=2.0.0'
    r-magrittr: '*'
    r-png: '*'
    r-raster: '>=3.6.3'
    r-rcolorbrewer: '*'
    r-rlang: '*'
    r-scales: '>=1.0.0'
    r-sf: '>=0.9_6'
    r-viridislite: '*'
    r-xfun: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leaflet-2.2.3-r45hc72bb7e_0.conda
  hash:
    md5: fe5c56ff33b39bff4ec1fb6d91c4b348
    sha256: 6ffa02fcd4f7e4630c40ba0acee0ea5f75501e10f9981f9df080987daf8e4e2b
  category: main
  optional: false
- name: r-leaflet.providers
  version: 3.0.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leaflet.providers-3.0.0-r45hc72bb7e_0.conda
  hash:
    md5: 2082400c1af10120acd2128b9ebaf824
    sha256: 3a2338788ac49e1667a3965bf4911e23921d4713fcbbbc4ff68cb4887b0b07fc
  category: main
  optional: false
- name: r-leafsync
  version: 0.1.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-htmltools: '>=0.3'
    r-htmlwidgets: '*'
    r-leaflet: '>=2.0.1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leafsync-0.1.0-r45hc72bb7e_5.conda
  hash:
    md5: bcf60f3975ba750e9549a52cb2feca36
    sha256: d961690ef948854d6c0ec2dde2d20d31d18aa898cb6997fe88e7e38a872941fc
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
- name: r-logger
  version: 0.4.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-logger-0.4.1-r45hc72bb7e_0.conda
  hash:
    md5: 8c5752f3e2a56ab68e182d8f842ab2c8
    sha256: 5450d9ff1a25e68a2d0cf6b277d526caf1a52e3ffdb049fc9672c1b8062341a7
  category: main
  optional: false
- name: r-lwgeom
  version: '0.2_15'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    proj: '>=9.7.1,<9.8.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
    r-sf: '>=1.0_15'
    r-units: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lwgeom-0.2_15-r45hf1e668f_0.conda
  hash:
    md5: fae7dc1b9c3adc6cd5796d6f4edef564
    sha256: c2af2c6b5f2e32ffe1f29e5260548a35a0643d839c590fe03150355a24e564c5
  category: main
  optional: false
- name: r-magrittr
  version: 2.0.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-magrittr-2.0.5-r45h54b55ab_0.conda
  hash:
    md5: 2e26e018edc1f198aa72a8f2127fab00
    sha256: 5b09fdee8ef5426082844d17d360756922ba74f9e3c428f501373295a5e9228d
  category: main
  optional: false
- name: r-mapdeck
  version: 0.3.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-colourvalues: '>=0.3.9'
    r-geojsonsf: '>=2.0.3'
    r-googlepolylines: '>=0.7.2'
    r-htmlwidgets: '*'
    r-jsonify: '>=1.2.2'
    r-magrittr: '*'
    r-rcpp: '>=1.0.10'
    r-sfheaders: '>=0.4.4'
    r-shiny: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mapdeck-0.3.6-r45h3697838_0.conda
  hash:
    md5: 3201b1afc5a0bbeb9923e249b9ef007f
    sha256: 4b07322cbc25632eac482c11b80c4bccc71d847b100271188e661246888ad571
  category: main
  optional: false
- name: r-maptiles
  version: 0.11.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-curl: '*'
    r-digest: '*'
    r-png: '*'
    r-sf: '*'
    r-terra: '>=1.8_21'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-maptiles-0.11.0-r45hc72bb7e_0.conda
  hash:
    md5: f177550c5737ccf567b990b40b88350e
    sha256: b1297806b1223a33f9e0bacba4b58146ced3367247e3958ae422049684d519c5
  category: main
  optional: false
- name: r-mass
  version: '7.3_66'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mass-7.3_66-r45h54b55ab_0.conda
  hash:
    md5: 700d7bffd1c317597b574b218b567017
    sha256: 89218d4083593e5eae881fe5136befa358333d90a7de1a0ede13e8cd7bb5244e
  category: main
  optional: false
- name: r-memoise
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cachem: '*'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-memoise-2.0.1-r45hc72bb7e_4.conda
  hash:
    md5: 2b04206ff6ea5a92e8e36bdaa5feb3cc
    sha256: 91b0eedec5cf5de195b442b97eda508f22fdedbdbc487f74e3868d3e95380fdd
  category: main
  optional: false
- name: r-mime
  version: '0.13'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mime-0.13-r45h54b55ab_1.conda
  hash:
    md5: 26aa2fa52d4caed58336f2b4887916d6
    sha256: 03116d6a8db71492d036c6c052d6cfbf5a98c06da071e42aedb5c740920d6b61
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
- name: r-otel
  version: 0.2.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-otel-0.2.0-r45hc72bb7e_1.conda
  hash:
    md5: 560abd550c097e0d0af2e201b335f53d
    sha256: f5de9737f59e1965db2de11c90cf1fdd426db322a7205c935a3e55150287b02f
  category: main
  optional: false
- name: r-pillar
  version: 1.11.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '*'
    r-crayon: '>=1.3.4'
    r-ellipsis: '*'
    r-fansi: '*'
    r-lifecycle: '*'
    r-rlang: '>=0.3.0'
    r-utf8: '>=1.1.0'
    r-vctrs: '>=0.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pillar-1.11.1-r45hc72bb7e_0.conda
  hash:
    md5: 807ef77a70fc5156f830d6c683d07a29
    sha256: b3f281041ecff2d4a9f40073ad5e7ec6fa7e0c841068ce85c550bcce0ff8938d
  category: main
  optional: false
- name: r-pkgconfig
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pkgconfig-2.0.3-r45hc72bb7e_5.conda
  hash:
    md5: 40a5fdd06c7e7880758a021cf2df6c12
    sha256: fda425435a533e86da5f0fc89cf45c9f889a4e6f1e2ed536ca23662a8461602c
  category: main
  optional: false
- name: r-png
  version: '0.1_9'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libpng: '>=1.6.55,<1.7.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-png-0.1_9-r45haf2892b_0.conda
  hash:
    md5: 9d3a0fd2c5ff1c247ad48dbc4974449c
    sha256: 5eb37ba0e1d8e53750f6f8b6b1fe0f534ef30796bdabbcb93dd66a6adef415dc
  category: main
  optional: false
- name: r-promises
  version: 1.5.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-fastmap: '>=1.1.0'
    r-later: '*'
    r-lifecycle: '*'
    r-magrittr: '>=1.5'
    r-otel: '>=0.2.0'
    r-r6: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-promises-1.5.0-r45hc72bb7e_1.conda
  hash:
    md5: b2c1b6ef8f12894fd2694b285fe8989a
    sha256: 684dba5d20aae8da37868d603b662014e1944f5568e5f737e42d9d485892a26e
  category: main
  optional: false
- name: r-proxy
  version: '0.4_29'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-proxy-0.4_29-r45h54b55ab_0.conda
  hash:
    md5: 3cd143bab3297c33eaf8b11a47d1c6f9
    sha256: 45e7380c251eec3687bf6349f1bbce193fd87f6e351d0ad56f85d5dbce732911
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
- name: r-rapidjsonr
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rapidjsonr-1.2.1-r45hc72bb7e_0.conda
  hash:
    md5: 98023cc7c9990808643ce91111da5686
    sha256: d4452a54f8ad786b7157931c0143823e8a6c2eaf0f9f7dbab681d9c3f5eb8456
  category: main
  optional: false
- name: r-rappdirs
  version: 0.3.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rappdirs-0.3.4-r45h54b55ab_0.conda
  hash:
    md5: 9fa763ece102dca3e50892bad36896ff
    sha256: a9778d5fa6777ce286815eb0abef625ff54693532795ef48a1bc319967e0ecb4
  category: main
  optional: false
- name: r-raster
  version: '3.6_32'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
    r-sp: '>=1.4.5'
    r-terra: '>=1.8-5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-raster-3.6_32-r45h3697838_2.conda
  hash:
    md5: 0662b83f108fc5aba25e36f1cc01745f
    sha256: e70540a49ae49a7bfeeb5220b3f4785ff2a9d3e594b8ddc6a9ef03bf2f441246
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
- name: r-rcpp
  version: 1.1.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcpp-1.1.2-r45h3697838_0.conda
  hash:
    md5: 1d6e2e4764de896f03fb73e28614022e
    sha256: dabb73c4d43f352a3154067a20a46cbda1e1027636e72d133010f6f052e8d260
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
- name: r-rmarkdown
  version: '2.32'
  manager: conda
  platform: linux-64
  dependencies:
    pandoc: '>=2.8'
    r-base: '>=4.5,<4.6.0a0'
    r-bslib: '>=0.2.5.1'
    r-evaluate: '>=0.13'
    r-fontawesome: '>=0.5.0'
    r-htmltools: '>=0.5.1'
    r-jquerylib: '*'
    r-jsonlite: '*'
    r-knitr: '>=1.50'
    r-tinytex: '>=0.31'
    r-xfun: '>=0.36'
    r-yaml: '>=2.1.19'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rmarkdown-2.32-r45hacb3a79_0.conda
  hash:
    md5: cf4da65121b4a7a64888455ef67ddd53
    sha256: 34b46990da92d7ec6b0781f60dbddbf0ae84f207d295a398dc2cd09312dc75d1
  category: main
  optional: false
- name: r-s2
  version: 1.1.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libabseil: '>=20250512.1,<20250513.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    openssl: '>=3.5.3,<4.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
    r-wk: '>=0.6.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-s2-1.1.9-r45h7d5736c_3.conda
  hash:
    md5: 8a24a638f422619267ff4075df4f47b8
    sha256: 16f53c606b08b36a25bffa3320846f83a67c98219fed83d1b930ab4775c33539
  category: main
  optional: false
- name: r-sass
  version: 0.4.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-digest: '*'
    r-fs: '*'
    r-htmltools: '*'
    r-r6: '*'
    r-rappdirs: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sass-0.4.10-r45h3697838_1.conda
  hash:
    md5: a3ccf52eefa448628535ee758c5a8a37
    sha256: 4d6d7db9d0187a9ede70d6d48278a8ba2b3160e823f5de239b86a6108f23172e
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
- name: r-servr
  version: '0.32'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-httpuv: '>=1.5.2'
    r-jsonlite: '*'
    r-mime: '>=0.2'
    r-xfun: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-servr-0.32-r45hc72bb7e_1.conda
  hash:
    md5: 5443f1aed0013f75de4904a4571de136
    sha256: 28f8cbfa4d8ad0ba22920b9a68ec29c3e265a168f80c61dbb2b34d47be2d6f33
  category: main
  optional: false
- name: r-sf
  version: '1.1_0'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    libgcc: '>=14'
    libgdal-core: '>=3.12.2,<4.0a0'
    libstdcxx: '>=14'
    proj: '>=9.7.1,<9.8.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-classint: '>=0.4_1'
    r-dbi: '>=0.8'
    r-magrittr: '*'
    r-rcpp: '>=0.12.18'
    r-s2: '>=1.1.0'
    r-units: '>=0.7_0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sf-1.1_0-r45h1d36251_0.conda
  hash:
    md5: 406cffb35cb8fe21edfce8c467d66774
    sha256: 9ee2be978f2d1f70840623b0bceb3ab8a3336d686d0d8f9bcbab3135099507a3
  category: main
  optional: false
- name: r-sfheaders
  version: 0.4.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-geometries: '>=0.2.2'
    r-rcpp: '>=1.0.10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sfheaders-0.4.5-r45h3697838_0.conda
  hash:
    md5: 7bac10fe53d086cdef3e833eb78061fa
    sha256: 0ceb12d454c841c741b3babc147311b99805fff1a8d0f3e6378149a74efa243a
  category: main
  optional: false
- name: r-shiny
  version: 1.14.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-bslib: '>=0.6.0'
    r-cachem: '>=1.1.0'
    r-commonmark: '>=1.7'
    r-crayon: '*'
    r-fastmap: '>=1.1.1'
    r-fontawesome: '>=0.4.0'
    r-glue: '>=1.3.2'
    r-htmltools: '>=0.5.4'
    r-httpuv: '>=1.5.2'
    r-jsonlite: '>=0.9.16'
    r-later: '>=1.0.0'
    r-lifecycle: '>=0.2.0'
    r-mime: '>=0.3'
    r-promises: '>=1.1.0'
    r-r6: '>=2.0'
    r-rlang: '>=0.4.10'
    r-sourcetools: '*'
    r-withr: '*'
    r-xtable: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-shiny-1.14.0-r45h785f33e_0.conda
  hash:
    md5: 2fb0e1ea59dd281487be303b1b7c6607
    sha256: ef0042ae1c3926ef9bee6c21cf761d7cf441eae61dceca7df143f3b9dc4c6f04
  category: main
  optional: false
- name: r-sourcetools
  version: 0.1.7_2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sourcetools-0.1.7_2-r45h3697838_0.conda
  hash:
    md5: 1bd0042c176bde3dd1971eac76497219
    sha256: 885a784f4258b491e48947dbed71bd18b2e2e7da0f0b53ee1dcfed93cfdcd48a
  category: main
  optional: false
- name: r-sp
  version: '2.2_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sp-2.2_3-r45h54b55ab_0.conda
  hash:
    md5: 8efd8e01ea41dc6f847bef171e0542c1
    sha256: d0200753d71d79e2171542e5c209ecd7c9c030eb2ef2a2f853f66bb14d936376
  category: main
  optional: false
- name: r-spacesxyz
  version: '1.6_0'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-logger: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-spacesxyz-1.6_0-r45hc72bb7e_1.conda
  hash:
    md5: 08a6a5b6929fac8f2a7acd8672e60f51
    sha256: db06b3fc72e1ee7eddd20ac6aefa276fa4c83ff93d55978cd93ceb352379827b
  category: main
  optional: false
- name: r-stars
  version: '0.7_1'
  manager: conda
  platform: linux-64
  dependencies:
    r-abind: '*'
    r-base: '>=4.5,<4.6.0a0'
    r-classint: '>=0.4_1'
    r-rlang: '*'
    r-sf: '>=1.0_19'
    r-units: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-stars-0.7_1-r45hc72bb7e_0.conda
  hash:
    md5: 6da2005783692518aef1c4f435859c26
    sha256: f432d5b9d7ddad97f0aeb99fbb9e69459054cd3e1428170f7d9dae0639103154
  category: main
  optional: false
- name: r-stringdist
  version: 0.9.17
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-stringdist-0.9.17-r45h54b55ab_0.conda
  hash:
    md5: 5af65631a899e4f385e5b3ad6338f5b4
    sha256: 484c7101fc529d0ebbce4e68a9fe58d0f233e6f5ed6e7f65bb934c42ab5f97cc
  category: main
  optional: false
- name: r-terra
  version: '1.9_11'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.14.1,<3.14.2.0a0'
    libgcc: '>=14'
    libgdal-core: '>=3.12.2,<4.0a0'
    libstdcxx: '>=14'
    proj: '>=9.7.1,<9.8.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '>=1.0_10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-terra-1.9_11-r45h1d36251_0.conda
  hash:
    md5: d03391a37a69abef783b4e8da198cb50
    sha256: dc442d0f75518e2f76b102e48e202bff199c414aaeec158eb3811f617bc41a9a
  category: main
  optional: false
- name: r-tibble
  version: 3.3.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-fansi: '>=0.4.0'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '*'
    r-pillar: '>=1.8.1'
    r-pkgconfig: '*'
    r-rlang: '>=1.0.2'
    r-vctrs: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tibble-3.3.1-r45h54b55ab_0.conda
  hash:
    md5: ad28f67cbb0b10a5beaa7bf968761cad
    sha256: 256d782fb5773d678f29b88a2c987eb47065e2393a080ca16f400b0256de65bb
  category: main
  optional: false
- name: r-tidyselect
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-cli: '>=3.3.0'
    r-glue: '>=1.3.0'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.4'
    r-vctrs: '>=0.5.2'
    r-withr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tidyselect-1.2.1-r45hc72bb7e_2.conda
  hash:
    md5: 15aa0f323385403fe182e46a1d095e1b
    sha256: fca09d6b9940f1e1cda0425a0f55716bba202d6f55d6bd25fedec391006c7dc7
  category: main
  optional: false
- name: r-tinytex
  version: '0.60'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-xfun: '>=0.48'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tinytex-0.60-r45hc72bb7e_0.conda
  hash:
    md5: 5ee226c1449c66d1cd2399d942faa04d
    sha256: 1fad4d08756ca2d7db04cfaf88e9df797da95a5f7f4b8aabc165eee36faddafc
  category: main
  optional: false
- name: r-tmap
  version: '4.2'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-base64enc: '*'
    r-classint: '>=0.4_3'
    r-cli: '*'
    r-cols4all: '>=0.8_1'
    r-data.table: '*'
    r-htmltools: '*'
    r-htmlwidgets: '*'
    r-leafem: '>=0.2.4'
    r-leafgl: '*'
    r-leaflegend: '*'
    r-leaflet: '>=2.0.2'
    r-leafsync: '*'
    r-maptiles: '*'
    r-rlang: '*'
    r-s2: '*'
    r-servr: '*'
    r-sf: '>=0.9_3'
    r-stars: '>=0.4_2'
    r-tmaptools: '>=3.1'
    r-units: '>=0.6_1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tmap-4.2-r45hc72bb7e_0.conda
  hash:
    md5: 658e1d82d205c883f4d5e59318c21986
    sha256: 18a82714a8be147593a42493737dad7bae76f795dcf81ed240101616c20ecf4f
  category: main
  optional: false
- name: r-tmaptools
  version: '3.3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
    r-classint: '*'
    r-dichromat: '*'
    r-kernsmooth: '*'
    r-lwgeom: '>=0.1_4'
    r-magrittr: '*'
    r-raster: '>=2.7_15'
    r-rcolorbrewer: '*'
    r-sf: '>=0.9'
    r-stars: '>=0.4_0'
    r-units: '>=0.6_1'
    r-viridislite: '*'
    r-xml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tmaptools-3.3-r45hc72bb7e_1.conda
  hash:
    md5: ed210b0eadf9546a01d4f15215045781
    sha256: cd06081b76c46c81c338af7aee8b915fece3d5b4de7d85439fe6563546d0b5be
  category: main
  optional: false
- name: r-units
  version: '1.0_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libudunits2: '>=2.2.28,<3.0a0'
    r-base: '>=4.5,<4.6.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-units-1.0_1-r45h3697838_0.conda
  hash:
    md5: 2724fdcf9b2ec679146b972df3f31b2f
    sha256: 1e869c06ef65f068f821c975134b1f554842e23a0a10897d3f4375be4107a766
  category: main
  optional: false
- name: r-utf8
  version: 1.2.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-utf8-1.2.6-r45h54b55ab_1.conda
  hash:
    md5: 75cb2540ac930ea879e92d99e00e97c3
    sha256: 97186abdf7c29872e012c9fe05ec16c019b58c43ac7b778baa480a8acae9c914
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
- name: r-wk
  version: 0.9.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.5,<4.6.0a0'
    r-cpp11: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-wk-0.9.5-r45h3697838_0.conda
  hash:
    md5: 5b13c70543b3380816357e1d6fff23e3
    sha256: 69759dad4ee2a770f7763a7839b1dc32312642f8c221846d5e32fc0f3143b5bc
  category: main
  optional: false
- name: r-xfun
  version: '0.61'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-xfun-0.61-r45hddc5280_1.conda
  hash:
    md5: fdc3b42e200db84ffe0636a6f0b96f6e
    sha256: 12e95ce13d7f8f47b575eca3994003e58bdecc351648b8bef25557d3b22ee90c
  category: main
  optional: false
- name: r-xml
  version: 3.99_0.25
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2: '*'
    libxml2-16: '>=2.15.4'
    libxml2-devel: '*'
    libzlib: '>=1.3.2,<2.0a0'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-xml-3.99_0.25-r45hc4f0289_0.conda
  hash:
    md5: 0983ed7ba29c0cb917280db7afa92e61
    sha256: 48a806b20ae71d197660c9f4dfebba908b2cc54b7e789a1c8ddd808296269675
  category: main
  optional: false
- name: r-xtable
  version: '1.8_8'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-xtable-1.8_8-r45hc72bb7e_0.conda
  hash:
    md5: e18fda0821f0fdc1c34276c5e0acdc92
    sha256: 972923364cfd616ccf38768477c435677cfe1ea18a72016f90344ea920e4fea5
  category: main
  optional: false
- name: r-yaml
  version: 2.3.12
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.5,<4.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-yaml-2.3.12-r45h54b55ab_0.conda
  hash:
    md5: d0d07c6f14b640a98cf6a5e3e4e2e723
    sha256: f8944d47eccfdb2c04e27fd65797de7468ccc5d9f3fc3d9af296da613d75d79c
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
- name: sqlite
  version: 3.53.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libsqlite: 3.53.4 h0737f62_102
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    readline: '>=8.3,<9.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/sqlite-3.53.4-h6e79ffa_102.conda
  hash:
    md5: 08f3a77bd8b9f0c2c4ea3af371e0822e
    sha256: dd1e71010fbc7d02b8c401144dc8046e813b82a078b6f7686732f1dbdb2dc5b8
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
- name: uriparser
  version: 0.9.8
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/uriparser-0.9.8-hac33072_0.conda
  hash:
    md5: d71d3a66528853c0a1ac2c02d79a0284
    sha256: 2aad2aeff7c69a2d7eecd7b662eef756b27d6a6b96f3e2c2a7071340ce14543e
  category: main
  optional: false
- name: xerces-c
  version: 3.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=78.3,<79.0a0'
    libgcc: '>=15'
    libnsl: '>=2.0.1,<2.1.0a0'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xerces-c-3.3.0-h78fed68_2.conda
  hash:
    md5: f2ff0de6c209e90c53b3a195c2708f5f
    sha256: 1acbd62b33b6efc985f70e0b9f0013ca18fcef2df5a18edb1c81a6b63ad20dc0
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
- name: zlib
  version: 1.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libzlib: 1.3.2 h25fd6f3_3
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zlib-1.3.2-h25fd6f3_3.conda
  hash:
    md5: 6acb86426229f96f93e5468d1df3a5e8
    sha256: 16080a1c7724f7d25727cdc23c7658e0cec2db52448c1dc0c33467ee2c6e1c62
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
