# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 7d04a1475807cd63f25d33bd979ee9d59d0af216bf3fe4576dbe84171236ecac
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
- name: glpk
  version: '5.0'
  manager: conda
  platform: linux-64
  dependencies:
    gmp: '>=6.2.1,<7.0a0'
    libgcc-ng: '>=9.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/glpk-5.0-h445213a_0.tar.bz2
  hash:
    md5: efc4b0c33bdf47312ad5a8a0587fa653
    sha256: 0e19c61198ae9e188c43064414a40101f5df09970d4a2c483c0c46a6b1538966
  category: main
  optional: false
- name: gmp
  version: 6.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gmp-6.3.0-hfd2156b_3.conda
  hash:
    md5: 576e32739f323438bf69ab006c21be7b
    sha256: f36c336efc874f346a53a9011f67e997f9faac505562cc18c13b6d399cfe61c7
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
- name: libpango-devel
  version: 1.58.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.6,<2.0a0'
    fontconfig: '>=2.18.3,<3.0a0'
    fonts-conda-ecosystem: '*'
    freetype: '*'
    fribidi: '>=1.0.17,<2.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libglib: '>=2.90.0,<3.0a0'
    libharfbuzz: '>=14.6.0'
    libharfbuzz-devel: '*'
    libpango: ==1.58.2 hce4e988_3
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpango-devel-1.58.2-h317d9d0_3.conda
  hash:
    md5: 8f2e0739636fe033c7324130121ab11c
    sha256: 75df9cf6e8c8b94648beaa8c7bf0d3c1efd7c3e0ebfb26529e415185a065c2a3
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
- name: pango
  version: 1.58.2
  manager: conda
  platform: linux-64
  dependencies:
    libpango-devel: ==1.58.2 h317d9d0_3
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pango-1.58.2-h2f58602_3.conda
  hash:
    md5: 4a1bbf999cdcdcf3ca1bfd819259f795
    sha256: 255c7311441dddee7858279b799156387a6719d3a114dce861cbf379f6fb9d6e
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
- name: r-askpass
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-sys: '>=2.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-askpass-1.2.1-r44h54b55ab_1.conda
  hash:
    md5: ae87c9a5af5a2ebfa5412037825f4dd2
    sha256: 39a8bdb086df98cfeeedadeeafdbfcd8a5b90a3c266229d1ab7a2b25fc1db2b3
  category: main
  optional: false
- name: r-base
  version: 4.4.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    _r-mutex: 1.* anacondar_1
    bwidget: '*'
    bzip2: '>=1.0.8,<2.0a0'
    cairo: '>=1.18.4,<2.0a0'
    curl: '*'
    gcc_linux-64: '>=14'
    gfortran_impl_linux-64: '*'
    gsl: '>=2.7,<2.8.0a0'
    gxx_linux-64: '>=14'
    icu: '>=78.3,<79.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libcurl: '>=8.20.0,<9.0a0'
    libdeflate: '>=1.25,<1.26.0a0'
    libexpat: '>=2.8.1,<3.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    libglib: '>=2.88.1,<3.0a0'
    libiconv: '>=1.18,<2.0a0'
    libjpeg-turbo: '>=3.1.4.1,<4.0a0'
    liblapack: '>=3.9.0,<4.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libpng: '>=1.6.58,<1.7.0a0'
    libstdcxx: '>=14'
    libtiff: '>=4.7.1,<4.8.0a0'
    libuuid: '>=2.42.1,<3.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    make: '*'
    pango: '>=1.56.4,<2.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base-4.4.3-h502d0c9_11.conda
  hash:
    md5: fd9decaa93b00284232c91e7990fa842
    sha256: f2e18482ab87de3d29520e69b20a34f785d738cb0c007b3c4ef8cf8cbce7fb09
  category: main
  optional: false
- name: r-class
  version: '7.3_23'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-mass: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-class-7.3_23-r44h54b55ab_1.conda
  hash:
    md5: a3f0e7e41dc4916ca7c7af9e15ea02d2
    sha256: a2b1681f2ac91a8763bfd8849cd8b34a23f061441f2bf6da117c2f44e560a463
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
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cli-3.6.6-r44h3697838_0.conda
  hash:
    md5: 13cca7c3f7d182bf222f3c70303c91be
    sha256: 158a5ffe707dfa11bde1ede789ee9dc6521e8eebc5b8278f83b9e9f787180d68
  category: main
  optional: false
- name: r-cluster
  version: 2.1.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.4.0'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cluster-2.1.8.3-r44heaba542_0.conda
  hash:
    md5: 12d13b7281ad89e56db09d6896844167
    sha256: 77a181daa8940abe09c220361c16e918f43f0f2741e33676fcd8d76a50d2486f
  category: main
  optional: false
- name: r-colorspace
  version: '2.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colorspace-2.1_3-r44h54b55ab_0.conda
  hash:
    md5: c163d0ec145b9291fc76251c111bdf6b
    sha256: eac31cb3b2a46d641ba03d1c1501b30f7608eb4c6e743e9b63fd00461171ca78
  category: main
  optional: false
- name: r-coop
  version: '0.6_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-coop-0.6_3-r44h0e4624f_4.conda
  hash:
    md5: 9f3ef4b87e8bb5dbce3f45eb4ba1e123
    sha256: 9443def5ef9e619727186858e6a3bf522eb31ece110ea17d83f75c52eff3f055
  category: main
  optional: false
- name: r-cowplot
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-ggplot2: '>=3.5.2'
    r-gtable: '*'
    r-rlang: '*'
    r-scales: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cowplot-1.2.0-r44hc72bb7e_2.conda
  hash:
    md5: b718aae0cdf42ba260463538a492d33d
    sha256: 907ebee50b156c5e6d525c96e3d0e209e4ada6872bf114efb1764e6c9b187d7d
  category: main
  optional: false
- name: r-cpp11
  version: 0.5.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cpp11-0.5.5-r44h785f33e_0.conda
  hash:
    md5: a7c91479f77c69bc54216d97b918028d
    sha256: 58eaa9586c61a3f1adbbe84ef4d059c78a6eca282708c2c4e34878efff19f5ab
  category: main
  optional: false
- name: r-crayon
  version: 1.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crayon-1.5.3-r44hc72bb7e_2.conda
  hash:
    md5: 2b72da5cca65460ba6ac1f81b4ff72cc
    sha256: 93bb26deef54d51293c3582cfbb51987a7af6ca93d498c4ffbe8ebdcfe52cad0
  category: main
  optional: false
- name: r-deoptimr
  version: '1.2_1'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-deoptimr-1.2_1-r44hacb3a79_0.conda
  hash:
    md5: 0a6541a85a2ee6b12af9e8e1c88a0018
    sha256: c91f1b45f34f59b67b2103324aabd8ff0abcd63b4452bf9ff16d52257e36652f
  category: main
  optional: false
- name: r-diptest
  version: '0.77_2'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-diptest-0.77_2-r44h54b55ab_1.conda
  hash:
    md5: 64cd22d3ab926b9b020d1ff51cfc1d9d
    sha256: 97522daaba62321d0cc4d1b5c5d31654179a16898d2445012185b1f580fddb37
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
    r-base: '>=4.4,<4.5.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-dplyr-1.2.1-r44h3697838_0.conda
  hash:
    md5: e6bf69914670ac1931dcff0372516c50
    sha256: 7fadc351f4016640e98f68e1a5d0f434993794c79ca5130864a77a91570d4a9f
  category: main
  optional: false
- name: r-ellipsis
  version: 0.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-rlang: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ellipsis-0.3.3-r44h54b55ab_0.conda
  hash:
    md5: 309df67a7a2f04427edfed0c88732fd4
    sha256: ac44b0472993c0b620b71a0356545242ea853a894dab21add2964b7f2d924f19
  category: main
  optional: false
- name: r-fansi
  version: 1.0.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fansi-1.0.7-r44h54b55ab_0.conda
  hash:
    md5: cb8edd5978ccf005e53ae370ae1b15d0
    sha256: f738c07d48dabdf29ffb228f5eb752e00abe8f2a025c3032eb3b2974224d369c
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
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-farver-2.1.2-r44h3697838_2.conda
  hash:
    md5: 830031b95e37195f00524cabc98adba4
    sha256: 4386f196e54365a83cf0df0c2a389cb286e488bb868f96c4d6c0a4cc1bb69c84
  category: main
  optional: false
- name: r-fateid
  version: 0.2.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-lle: '*'
    r-locfit: '*'
    r-matrixstats: '*'
    r-pheatmap: '*'
    r-princurve: '*'
    r-randomforest: '*'
    r-rcolorbrewer: '*'
    r-rtsne: '*'
    r-som: '*'
    r-umap: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-fateid-0.2.2-r44hc72bb7e_4.conda
  hash:
    md5: b94066a43f4a32d22c6cdb7d0fd39b27
    sha256: 61dbd3810396b51fd0519d3eca2dad0c2687b5afb3a50d800286581e4b7b231c
  category: main
  optional: false
- name: r-flexmix
  version: '2.3_20'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-lattice: '*'
    r-modeltools: '>=0.2_16'
    r-nnet: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-flexmix-2.3_20-r44hc72bb7e_1.conda
  hash:
    md5: 0dad66f7cb6877626529d98f1517de2d
    sha256: fac225bff7983b2323a96b42f04c422dc33f4d3246cb449c9b3c66fcaed11882
  category: main
  optional: false
- name: r-fnn
  version: 1.1.4.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fnn-1.1.4.1-r44h3697838_2.conda
  hash:
    md5: bdd0f7066a4068d76539124c33c9350d
    sha256: 7471bd0b9fd196493e164d60881c4012bf3407d17baabf7b4d68120ce54a1928
  category: main
  optional: false
- name: r-fpc
  version: '2.2_14'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-class: '*'
    r-cluster: '*'
    r-diptest: '*'
    r-flexmix: '*'
    r-kernlab: '*'
    r-mass: '*'
    r-mclust: '*'
    r-prabclus: '*'
    r-robustbase: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-fpc-2.2_14-r44hc72bb7e_0.conda
  hash:
    md5: eae38ec604086c7aa37986adbb9ac38c
    sha256: eaaba23d737fdc6d22ef0156a1ccd1054b0490b41b12832226c99e121f970bf6
  category: main
  optional: false
- name: r-generics
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-generics-0.1.4-r44hc72bb7e_1.conda
  hash:
    md5: a593d8a24e2d841863085e8c5b50b9fa
    sha256: 82a8f7ee79ff61f2378dab81b81ecbc7745b01f9be5df78f6f0e073a53f507af
  category: main
  optional: false
- name: r-ggplot2
  version: 4.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ggplot2-4.0.3-r44h785f33e_0.conda
  hash:
    md5: 57e8127cadd9933ddbd38fdf1d9d52e1
    sha256: 56e4cf8d4d759af520c372ce229cc0e732377c641682cb0eaae620e15856116f
  category: main
  optional: false
- name: r-glue
  version: 1.8.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-glue-1.8.1-r44h54b55ab_0.conda
  hash:
    md5: b89f52d1c0cab3a259ef35834eb0a0d9
    sha256: f35d216e9961d3c8b092b7a77418d2acc2c1597229211f244b2e073465555110
  category: main
  optional: false
- name: r-gtable
  version: 0.3.6
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '*'
    r-glue: '*'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gtable-0.3.6-r44hc72bb7e_1.conda
  hash:
    md5: 1f5b8f9f0cdb53b843c4e2481e22c8c0
    sha256: e7621253555552d6c29103a8e21c0396712b5de09012263e882bfa0b1e59c812
  category: main
  optional: false
- name: r-harmony
  version: 1.2.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-cowplot: '*'
    r-dplyr: '*'
    r-ggplot2: '*'
    r-matrix: '*'
    r-rcpp: '*'
    r-rcpparmadillo: '*'
    r-rcppprogress: '*'
    r-rhpcblasctl: '*'
    r-rlang: '*'
    r-tibble: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-harmony-1.2.4-r44h3704496_0.conda
  hash:
    md5: 2d3e456ab7053b264654e1f3add47a54
    sha256: 0722802b057524ada4ec64d1516655f9d0a3cfac7bd43c43bd42fbc39bcfbe6e
  category: main
  optional: false
- name: r-here
  version: 1.0.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-rprojroot: '>=2.0.2'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-here-1.0.2-r44hc72bb7e_0.conda
  hash:
    md5: 08fb0a990c887d98702cab357a603fc2
    sha256: 8774f748d77d805af3cb4d77fed7e14dae806c6aefc22d32c556037de9eb3e5f
  category: main
  optional: false
- name: r-ica
  version: '1.0_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ica-1.0_3-r44hc72bb7e_4.conda
  hash:
    md5: 88449402213d2e3566da5457f177f3f8
    sha256: cf16ce744e026ff1bffc7d98d6015acb6560a32baf10bf646a03ea8f84d231e6
  category: main
  optional: false
- name: r-igraph
  version: 2.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    glpk: '>=5.0,<6.0a0'
    gmp: '>=6.3.0,<7.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libstdcxx: '>=14'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
    libzlib: '>=1.3.2,<2.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '*'
    r-cpp11: '>=0.5.0'
    r-lifecycle: '*'
    r-magrittr: '*'
    r-matrix: '*'
    r-pkgconfig: '>=2.0.0'
    r-rlang: '*'
    r-vctrs: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-igraph-2.3.2-r44hf411e2a_0.conda
  hash:
    md5: a91daa266922d3f5602b98ff94f9e22e
    sha256: d18aaa7e4dcc282eb29b9e091287dee876ac960ea234201e9e024996d80d7a04
  category: main
  optional: false
- name: r-irlba
  version: 2.3.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-matrix: '>=1.6_2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-irlba-2.3.7-r44h0e4624f_0.conda
  hash:
    md5: 33e2a34c03e3e40c6a44b78acb8ffe3e
    sha256: b88014c435de15d30c8ada075e30b2d61af90b88c4b43a2a9203bd605237cacd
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
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '*'
    r-cpp11: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-isoband-0.3.0-r44h3697838_0.conda
  hash:
    md5: 94d30cca33a0f27ac7bc992fe0a88d5e
    sha256: 8067242cd89c8467f186577c7f2249620393eadc5bff1be3f270cceaf2dffb5e
  category: main
  optional: false
- name: r-jsonlite
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jsonlite-2.0.0-r44h54b55ab_1.conda
  hash:
    md5: 26de9e385370e6bf7d0ca13a3e630d7f
    sha256: faff2faef7e73c5fd02fea6bbe8aa9e444fabf7f56e8d932c7babc51ee76a290
  category: main
  optional: false
- name: r-kernlab
  version: '0.9_33'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-kernlab-0.9_33-r44h3704496_2.conda
  hash:
    md5: f6f06e636876853469bc3a4a53c7a90c
    sha256: f31fd2c579e30571d9cae00058cbe0dec788d441df6dfe762b29d50b45748392
  category: main
  optional: false
- name: r-labeling
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-labeling-0.4.3-r44hc72bb7e_2.conda
  hash:
    md5: 891625b27729556fcac5cb5a3040b10f
    sha256: e2fe5839dce12c1e7fffdfb83387ae58c93417acb520cd258e8460cc7da533db
  category: main
  optional: false
- name: r-lattice
  version: '0.23_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lattice-0.23_1-r44hddc5280_0.conda
  hash:
    md5: e1806a98d488934aecc663e1ca60b5fc
    sha256: 2590f5c6b4a6e8474cf5562346a995e91549e2bc122b45959b3a6305cd2352b5
  category: main
  optional: false
- name: r-leiden
  version: 0.4.3.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-igraph: '*'
    r-matrix: '*'
    r-reticulate: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-leiden-0.4.3.1-r44hc72bb7e_2.conda
  hash:
    md5: d6ca5431891c13c71aab379964b13a27
    sha256: f9bccf004975c26e70536221de9301f76d5c0bd5b63b1239dbd14d48866eb086
  category: main
  optional: false
- name: r-lifecycle
  version: 1.0.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lifecycle-1.0.5-r44hc72bb7e_0.conda
  hash:
    md5: 95dd0aa693924627e51f312be131e942
    sha256: 872d78ae8959050dd75e20633a33943e1a93244909bbc20fb65ca6864d6ee694
  category: main
  optional: false
- name: r-lle
  version: '1.1'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-mass: '*'
    r-scatterplot3d: '*'
    r-snowfall: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lle-1.1-r44hc72bb7e_1007.conda
  hash:
    md5: fde4373cf1218d7f3d645e89127bca94
    sha256: 2406bb224cce8a3b7fde2cc9219c8435c086739cabcf208f89cd5f8454833c54
  category: main
  optional: false
- name: r-locfit
  version: 1.5_9.12
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-locfit-1.5_9.12-r44h54b55ab_1.conda
  hash:
    md5: d3c0181f1b8366f20a09c8dc6c33a0bd
    sha256: d0828d0e8e14244b5eac6c2783ffac8f00a1359ac990725e28660d536cbcf6ae
  category: main
  optional: false
- name: r-magrittr
  version: 2.0.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-magrittr-2.0.5-r44h54b55ab_0.conda
  hash:
    md5: 6ff0837b78eb1c0d443eab95c7255089
    sha256: a827edd45d915ca2e5a950a940cdc0e0f5288c3de6d63d7e6f887e9e8ec0d8e3
  category: main
  optional: false
- name: r-mass
  version: '7.3_66'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mass-7.3_66-r44h54b55ab_0.conda
  hash:
    md5: 4317cc9b7592349d5142402c6cc01d4d
    sha256: 693808c818145638a2c856681a8efcff956144fd1f00b033dff73ddb311135e7
  category: main
  optional: false
- name: r-matrix
  version: '1.7_6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-matrix-1.7_6-r44h0e4624f_0.conda
  hash:
    md5: 852b37b5350a80218cf6e93b5723811e
    sha256: 7c4865fac87d54bf07dad26759694710beee5abacdc66b24bef5d79b4503fb96
  category: main
  optional: false
- name: r-matrixstats
  version: 1.5.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-matrixstats-1.5.0-r44h54b55ab_1.conda
  hash:
    md5: b88ecfe0219a5dbba488de312160f982
    sha256: 6ccf1752c744f0a735d8975b4e9b7405ad8746a85b7e059adca1059108490316
  category: main
  optional: false
- name: r-mclust
  version: 6.1.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mclust-6.1.2-r44h11cdb10_0.conda
  hash:
    md5: f80ffebec2442965efa05e48d28c2366
    sha256: 3061c33a94645a24a3b6161f9e8872c36e7f5f7444515d78a440557874b36151
  category: main
  optional: false
- name: r-mgcv
  version: '1.9_4'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-matrix: '*'
    r-nlme: '>=3.1_64'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mgcv-1.9_4-r44h0e4624f_0.conda
  hash:
    md5: aefbc031d18739a5b091eaa598b6e59b
    sha256: 99937b49abea6a327a259b7542e0bafd44bee95e8952ec20a0066badc01afa6c
  category: main
  optional: false
- name: r-modeltools
  version: '0.2_24'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-modeltools-0.2_24-r44hc72bb7e_1.conda
  hash:
    md5: 954c3c9e105bff2ba6ba271609a90e41
    sha256: e083bb1cce5334500a241d4f695d4c6082e77644a573c80094b3c7ce4a47bb71
  category: main
  optional: false
- name: r-munsell
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-colorspace: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-munsell-0.5.1-r44hc72bb7e_2.conda
  hash:
    md5: 79407650271d42d8aadfe756f89521c7
    sha256: dc7e6deee2782e64e061976cb895f40e95105bd99b297af83ab4a7c33b17fff0
  category: main
  optional: false
- name: r-nlme
  version: '3.1_170'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    r-base: '>=4.4,<4.5.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nlme-3.1_170-r44heaba542_0.conda
  hash:
    md5: 91449bedd9f5e677b4f26c98db320794
    sha256: 85c62d3078b391ceb8c89dc65c6c40a5c7eaca6aea08cb6e82ff213e06694358
  category: main
  optional: false
- name: r-nnet
  version: '7.3_21'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    r-base: '>=4.4,<4.5.0a0'
    r-mass: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nnet-7.3_21-r44hddc5280_0.conda
  hash:
    md5: 4884c21b84a859d4f88c47004156b0c1
    sha256: 840886c22515b0d0dbffb169b7f75dcb17cd7c838c53067c3080b0cdd5158278
  category: main
  optional: false
- name: r-openssl
  version: 2.4.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    openssl: '>=3.5.6,<4.0a0'
    r-askpass: '*'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-openssl-2.4.2-r44h68c19f5_0.conda
  hash:
    md5: f7a9d7307db9b6944f3e2f3cea01bad0
    sha256: c426a771d6e2683539a3062ebd059cb37c6acd88e72a5072c8e32d54f42d597b
  category: main
  optional: false
- name: r-permute
  version: '0.9_10'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-permute-0.9_10-r44hc72bb7e_0.conda
  hash:
    md5: 24d624d67e865e0dbcd43d6e6763ce78
    sha256: 80867788845e85b0065e2a26fbccbf3dc769051555152a06a4645b2915d0320d
  category: main
  optional: false
- name: r-pheatmap
  version: 1.0.13
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-gtable: '*'
    r-rcolorbrewer: '*'
    r-scales: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pheatmap-1.0.13-r44hc72bb7e_1.conda
  hash:
    md5: c1718e895f602361141206d75e4fb6b4
    sha256: a2660ca947c064d142a7240fb95e890a0b7fc86a54bdf67dcbe1c141270d5197
  category: main
  optional: false
- name: r-pillar
  version: 1.11.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '*'
    r-crayon: '>=1.3.4'
    r-ellipsis: '*'
    r-fansi: '*'
    r-lifecycle: '*'
    r-rlang: '>=0.3.0'
    r-utf8: '>=1.1.0'
    r-vctrs: '>=0.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pillar-1.11.1-r44hc72bb7e_0.conda
  hash:
    md5: 89635525b35ad6b443343237b65526ae
    sha256: 10739851530bc98feff7bf68acd2285dfddc7a8587b33c51a495f014744a3f33
  category: main
  optional: false
- name: r-pkgconfig
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pkgconfig-2.0.3-r44hc72bb7e_5.conda
  hash:
    md5: bdc0f46c7111e1d4f7eb7133374b47b7
    sha256: 6845c972210ee39fed0db7326685067cd213fc8d1136e0a2060063f3921ee494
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
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-png-0.1_9-r44haf2892b_0.conda
  hash:
    md5: cf370dd7cdb94772f7a58b53ee2409df
    sha256: 689b6e6d6f3e48dda16c38e6b5560af6f64fc335cf94abf5345f1324a90ebc2d
  category: main
  optional: false
- name: r-prabclus
  version: '2.3_5'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-mass: '*'
    r-mclust: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-prabclus-2.3_5-r44hc72bb7e_0.conda
  hash:
    md5: f9f524c46cc1818a426cd30a9953cfb1
    sha256: 085f330a6d1b9689c815d7c6961e135429553735cb1718e064b5160922789467
  category: main
  optional: false
- name: r-princurve
  version: 2.1.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-princurve-2.1.6-r44h3697838_4.conda
  hash:
    md5: e0f04be04bda64a2c31faac95431e00e
    sha256: c72c02306a62c93881c403c34f06cd2c064721300d42c2bd883739fac7639d5c
  category: main
  optional: false
- name: r-quadprog
  version: '1.5_8'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-quadprog-1.5_8-r44ha0a88a1_7.conda
  hash:
    md5: 8c7c2b5421c37596fd61dcd6d906257c
    sha256: 8e212a3db53ca0c06e05afef7d13e2ec50d172e5ab71e724949b9d7bc79d696e
  category: main
  optional: false
- name: r-r6
  version: 2.6.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-r6-2.6.1-r44hc72bb7e_1.conda
  hash:
    md5: a6809636e421b99a22d374a752c1a2d6
    sha256: 6cd12790c46f54c67dba4a08961c69cc82f025f2ba7a30f8fae3940d81def8bd
  category: main
  optional: false
- name: r-raceid
  version: 0.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-cluster: '*'
    r-coop: '*'
    r-fateid: '*'
    r-fnn: '*'
    r-fpc: '*'
    r-ggplot2: '*'
    r-harmony: '*'
    r-ica: '*'
    r-igraph: '*'
    r-irlba: '*'
    r-leiden: '*'
    r-locfit: '*'
    r-mass: '*'
    r-matrix: '*'
    r-matrixstats: '*'
    r-pheatmap: '*'
    r-princurve: '*'
    r-quadprog: '*'
    r-randomforest: '*'
    r-rcolorbrewer: '*'
    r-rcpp: '*'
    r-rtsne: '*'
    r-runner: '*'
    r-umap: '*'
    r-vegan: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-raceid-0.4.0-r44h3697838_0.conda
  hash:
    md5: 3e512d17493bb1a64ef414eb59c65e74
    sha256: ae7e0ecff35e6bbfe45d8ba22d2794b300a20ef3a81820681e556a841cc01e30
  category: main
  optional: false
- name: r-randomforest
  version: 4.7_1.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-randomforest-4.7_1.2-r44heaba542_1.conda
  hash:
    md5: e9f1bc8b4c7cffd9aa440a44713b9ac2
    sha256: 77a96bed27aa3caa18456b54484570a19029e970bc32298e9e341e0da4afaf39
  category: main
  optional: false
- name: r-rappdirs
  version: 0.3.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rappdirs-0.3.4-r44h54b55ab_0.conda
  hash:
    md5: 8943834285f6f65c857c9f3bf020afed
    sha256: 31c3077610a8cfd3439aa5536b9cf88ee828f78d7256ed1faaca5ba71c2e156f
  category: main
  optional: false
- name: r-rcolorbrewer
  version: '1.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcolorbrewer-1.1_3-r44h785f33e_4.conda
  hash:
    md5: bbaae25579d5cea71278441c0b61fde3
    sha256: 7fe0b7282c290b8267d093cdfb4ae093d4a5fdf65f97fdac1d6db998bb96bc32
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
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcpp-1.1.2-r44h3697838_0.conda
  hash:
    md5: 396ccb81d4f4506a8f0cc37c115ac2c0
    sha256: ae8897648d121d72714cac0f0b77a816a9a236d7ab356c9bcab4a926f9cbcc2b
  category: main
  optional: false
- name: r-rcpparmadillo
  version: 15.6.0_1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=15'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=15'
    r-base: '>=4.4,<4.5.0a0'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcpparmadillo-15.6.0_1-r44h1fcd065_0.conda
  hash:
    md5: 686c30190d1bba5a7cc55c9dc745646e
    sha256: c17ce93aae2e44bf7804def0543ff900d57e2b3418a7980949d5147445841d3a
  category: main
  optional: false
- name: r-rcppeigen
  version: 0.3.4.0.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-matrix: '>=1.1_0'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcppeigen-0.3.4.0.2-r44h3704496_1.conda
  hash:
    md5: 52a1830d3f7f5673e1b60dd0879f8f32
    sha256: 82d1f91325a04e27ad9251d1c11b76f6594efc17be65ee2ebb0a70aff938ebde
  category: main
  optional: false
- name: r-rcppprogress
  version: 0.4.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcppprogress-0.4.2-r44hc72bb7e_5.conda
  hash:
    md5: ad372bc98da4a17019b007d4478cf558
    sha256: c84e260735af7a87825d55e79ef8e45d03d2d0e1a98c688e2048a183229b2331
  category: main
  optional: false
- name: r-rcpptoml
  version: 0.2.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-rcpp: '>=0.11.5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcpptoml-0.2.3-r44h3697838_1.conda
  hash:
    md5: 3bb4a4209fa0aeef58ab93d0a9ad4036
    sha256: f90ecf08279121e9e79cd8ac7ececddd8dc0f2be62ce43e492e3acdb4460786b
  category: main
  optional: false
- name: r-reticulate
  version: 1.46.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-here: '*'
    r-jsonlite: '*'
    r-matrix: '*'
    r-png: '*'
    r-rappdirs: '*'
    r-rcpp: '>=1.0.7'
    r-rcpptoml: '*'
    r-rlang: '*'
    r-withr: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-reticulate-1.46.0-r44h3697838_0.conda
  hash:
    md5: 6f53d5319a65c6016426a1c0bc941ebd
    sha256: 12bda2cda6ebc25ab2b83963327263b32abc75b403a723af3a5f840075d33fd0
  category: main
  optional: false
- name: r-rhpcblasctl
  version: '0.23_42'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rhpcblasctl-0.23_42-r44h54b55ab_4.conda
  hash:
    md5: abe639718b7e514968fe965d8cb7a119
    sha256: ac2e57285203938e76286ceb5d7f35d8887fcd9096b34b7ba1e45ec6bce029e1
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
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rlang-1.3.0-r44h3697838_0.conda
  hash:
    md5: 25ac627a5d249fc98a71ecae2fad0978
    sha256: 67df0312f6842745cab29128ca7603e11abe37f4de34831d51f55954ab9e3328
  category: main
  optional: false
- name: r-robustbase
  version: '0.99_7'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-deoptimr: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-robustbase-0.99_7-r44h11cdb10_0.conda
  hash:
    md5: 59bb9b40b88fd87e2d0fd845f3dbc1e8
    sha256: df78a78ff241f3d5b1e331d54fe527bfe2602d53f4ce731fe16b4a193034c62d
  category: main
  optional: false
- name: r-rprojroot
  version: 2.1.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rprojroot-2.1.1-r44hc72bb7e_1.conda
  hash:
    md5: 51b5479ff88c1260e80ec9195189be13
    sha256: 23db8cfaf9c46b48fe8969c716887972f2d243e60268cca6999fdf1402b89f87
  category: main
  optional: false
- name: r-rspectra
  version: '0.16_2'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-matrix: '>=1.1_0'
    r-rcpp: '>=0.11.5'
    r-rcppeigen: '>=0.3.3.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rspectra-0.16_2-r44h3704496_2.conda
  hash:
    md5: 8051be52c7478640e8b0b3220b722dea
    sha256: 1473d6c34c25ad46c878eb148fb72ea4c9ad5e7f37302483c84b724d1d575619
  category: main
  optional: false
- name: r-rtsne
  version: '0.17'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rtsne-0.17-r44hf1899b2_3.conda
  hash:
    md5: 1d4b61eedc2f2c774c86120358ca1178
    sha256: 8b228e12e1f9ca76aa217ac4309136817c03200cc939e712d134c2e6585f639e
  category: main
  optional: false
- name: r-runner
  version: 0.4.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-runner-0.4.6-r44h3697838_0.conda
  hash:
    md5: cd3e3ec00467e250ffe24c8afdf3bd51
    sha256: 31776eb8714e9367e7efa3f72142547a802f0f116cb19e2a4ae2d7738b6b48a7
  category: main
  optional: false
- name: r-s7
  version: 0.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-s7-0.2.2-r44h54b55ab_0.conda
  hash:
    md5: bf56b6c392ae730a2328840d83f00f47
    sha256: 8f88140a600c1d71bfae9cb51c9ae41a163d9c482faa901d223d6317d47e1071
  category: main
  optional: false
- name: r-scales
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-farver: '>=2.0.0'
    r-labeling: '*'
    r-lifecycle: '*'
    r-munsell: '>=0.5'
    r-r6: '*'
    r-rcolorbrewer: '*'
    r-viridislite: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scales-1.4.0-r44hc72bb7e_1.conda
  hash:
    md5: d5a3c79508fd7f6be657f69119265398
    sha256: 4e28620ef9c4777bb165f87404466652baac788ccf40904d148ebd27430baa4f
  category: main
  optional: false
- name: r-scatterplot3d
  version: '0.3_45'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scatterplot3d-0.3_45-r44h785f33e_0.conda
  hash:
    md5: 719153883255255e18f663c621feea3b
    sha256: 4fcc6aae89e31e963bfe70f67bcd0712a1bd9e608d1f23d256485e6c07e91822
  category: main
  optional: false
- name: r-snow
  version: '0.4_4'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-snow-0.4_4-r44hc72bb7e_4.conda
  hash:
    md5: 8ac3bc039d3753f112dd0a3b969efc32
    sha256: eac54b6b8dc5470710d289298214679bc2b93cc1041c8e9660c54dd8f30ba8e6
  category: main
  optional: false
- name: r-snowfall
  version: 1.84_6.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-snow: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-snowfall-1.84_6.3-r44hc72bb7e_2.conda
  hash:
    md5: 71b8d1771841485e12e89c4c59418736
    sha256: 398c422ffa3f44be68881fb4a58cd919c4ecd5a667611a770d4d09ee2e04f9ee
  category: main
  optional: false
- name: r-som
  version: 0.3_5.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-som-0.3_5.2-r44h3697838_1.conda
  hash:
    md5: 329ba156830ca62ba93413eb20af35f6
    sha256: f840e744dd2cdea5843fc035dd2cc593890eedbf6407881e699555c2bb2c91f3
  category: main
  optional: false
- name: r-sys
  version: 3.4.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sys-3.4.3-r44h54b55ab_1.conda
  hash:
    md5: 52483832668bfe9a097ce5c438751fee
    sha256: fb66890ea18fb2cc36ed1349cda0d5da831cdb186344ee7a781adc18ad29ffe1
  category: main
  optional: false
- name: r-tibble
  version: 3.3.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-fansi: '>=0.4.0'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '*'
    r-pillar: '>=1.8.1'
    r-pkgconfig: '*'
    r-rlang: '>=1.0.2'
    r-vctrs: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tibble-3.3.1-r44h54b55ab_0.conda
  hash:
    md5: 4896d527628b3637c7e5bd2132a4c6a1
    sha256: 2c9351a0390512341bd1e03352728e176912fabacbe44e8912a0d42d262f1351
  category: main
  optional: false
- name: r-tidyselect
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '>=3.3.0'
    r-glue: '>=1.3.0'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.4'
    r-vctrs: '>=0.5.2'
    r-withr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tidyselect-1.2.1-r44hc72bb7e_2.conda
  hash:
    md5: d51e16d0d45d1f5a21f74a9562ffd37d
    sha256: 11958a4c8f9e414aa6d7a9d5fc1161423258fce9ab9a19f23f8957dc83688470
  category: main
  optional: false
- name: r-umap
  version: 0.2.10.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.4,<4.5.0a0'
    r-openssl: '*'
    r-rcpp: '>=0.12.6'
    r-reticulate: '*'
    r-rspectra: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-umap-0.2.10.0-r44h3697838_3.conda
  hash:
    md5: 2d557d2194eeb5f68179cb3d90e360f0
    sha256: dc838a8ac28348e7c4b5b0d7f511ee0fac7c2bca63e3ccb9b4f8ffb4e3ae4c60
  category: main
  optional: false
- name: r-utf8
  version: 1.2.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-utf8-1.2.6-r44h54b55ab_1.conda
  hash:
    md5: c7bce6987e0f5aaf9bdf5296dd3693c4
    sha256: 8baeb9d46c17ce6578155af0f2dce665267eb8a16fa263659ad33e5005c3ed3f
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
    r-base: '>=4.4,<4.5.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vctrs-0.7.3-r44h3697838_0.conda
  hash:
    md5: 77dedc64b9fe9f8452c57b503d231f96
    sha256: b3e9ab33e1b23036f628307a6ffd440276895292929ee9dfd916ed74db64cf6f
  category: main
  optional: false
- name: r-vegan
  version: '2.7_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.4,<4.5.0a0'
    r-cluster: '*'
    r-lattice: '*'
    r-mass: '*'
    r-mgcv: '*'
    r-permute: '>=0.9_0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vegan-2.7_3-r44h11cdb10_0.conda
  hash:
    md5: d8eef1eddfa07a034d3f5c33a7e119b7
    sha256: 3a1a9bf1fd7939e51ab24b5c2113c72b0dcd095318f54edc7baa70529a7aaf92
  category: main
  optional: false
- name: r-viridislite
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridislite-0.4.3-r44hc72bb7e_0.conda
  hash:
    md5: 7cd715023440607bb66311acf346b124
    sha256: 4b81c43659edb19d326787aed0593a02d2c083e2f34b817d0a1855259c570c53
  category: main
  optional: false
- name: r-withr
  version: 3.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.4,<4.5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-withr-3.0.3-r44hc72bb7e_0.conda
  hash:
    md5: 9a8c141f710d08ba084adf5e145672b0
    sha256: 016bb35ac5d143c59c846c51184e08a1594cf43efc64381753cf9f7fdc14afaf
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
