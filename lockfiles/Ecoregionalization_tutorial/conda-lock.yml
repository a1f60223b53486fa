# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 04cc894d3b2f60386ebe376b12227b0672d2b3ee3ff743e3b3848555738f7abe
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
- name: aom
  version: 3.9.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aom-3.9.1-hac33072_0.conda
  hash:
    md5: 346722a0be40f6edc53f12640d301338
    sha256: b08ef033817b5f9f76ce62dfcac7694e7b6b4006420372de22494503decac855
  category: main
  optional: false
- name: attrs
  version: 26.1.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/attrs-26.1.0-pyhcf101f3_0.conda
  hash:
    md5: c6b0543676ecb1fb2d7643941fe375f2
    sha256: 1b6124230bb4e571b1b9401537ecff575b7b109cc3a21ee019f65e083b8399ab
  category: main
  optional: false
- name: beautifulsoup4
  version: 4.15.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    soupsieve: '>=1.2'
    typing-extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/beautifulsoup4-4.15.0-pyha770c72_0.conda
  hash:
    md5: 3b261da3fe9b4168738712832410b022
    sha256: aed4b9dcf68ec2a75e5645fed14d77fd884d38d2e52bfa6ef4b278d90cd88781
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
- name: bleach
  version: 6.4.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    webencodings: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/bleach-6.4.0-pyhcf101f3_0.conda
  hash:
    md5: 93009c29cdd6f2500468f2502fff9209
    sha256: 0c786f3e571bd58ac73d730d06314716663884d848ae320de0b438fae5e0bea9
  category: main
  optional: false
- name: bleach-with-css
  version: 6.4.0
  manager: conda
  platform: linux-64
  dependencies:
    bleach: ==6.4.0 pyhcf101f3_0
    tinycss2: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/bleach-with-css-6.4.0-hac0b51c_0.conda
  hash:
    md5: 5f710eab1f3c4e773c75686f5e8e6481
    sha256: ede77e412304cd080e23967352a7904932207d0167ecdccd6a9e210530942be6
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
  version: 1.18.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    fontconfig: '>=2.15.0,<3.0a0'
    fonts-conda-ecosystem: '*'
    freetype: '>=2.12.1,<3.0a0'
    icu: '>=75.1,<76.0a0'
    libexpat: '>=2.6.4,<3.0a0'
    libgcc: '>=13'
    libglib: '>=2.82.2,<3.0a0'
    libpng: '>=1.6.47,<1.7.0a0'
    libstdcxx: '>=13'
    libxcb: '>=1.17.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    pixman: '>=0.44.2,<1.0a0'
    xorg-libice: '>=1.1.2,<2.0a0'
    xorg-libsm: '>=1.2.5,<2.0a0'
    xorg-libx11: '>=1.8.11,<2.0a0'
    xorg-libxext: '>=1.3.6,<2.0a0'
    xorg-libxrender: '>=0.9.12,<0.10.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cairo-1.18.4-h3394656_0.conda
  hash:
    md5: 09262e66b19567aff4f592fb53b28760
    sha256: 3bd6a391ad60e471de76c0e9db34986c4b5058587fbf2efa5a7f54645e28c2c7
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
- name: curl
  version: 8.21.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libcurl: 8.21.0 hcf29cc6_1
    libgcc: '>=14'
    libssh2: '>=1.11.1,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/curl-8.21.0-hcf29cc6_1.conda
  hash:
    md5: 58609be98a9725cd359a1c63ff329628
    sha256: 8eb4ebeae7230110569da734e2420aee84f6977850bae4af94dc7f0b382f9d89
  category: main
  optional: false
- name: dav1d
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/dav1d-1.2.1-hd590300_0.conda
  hash:
    md5: 418c6ca5929a611cbd69204907a83995
    sha256: 22053a5842ca8ee1cf8e1a817138cdb5e647eb2c46979f84153f6ad7bde73020
  category: main
  optional: false
- name: defusedxml
  version: 0.7.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/defusedxml-0.7.1-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 961b3a227b437d82ad7054484cfa71b2
    sha256: 9717a059677553562a8f38ff07f3b9f61727bd614f505658b0a5ecbcf8df89be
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
- name: geos
  version: 3.13.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/geos-3.13.0-h5888daf_0.conda
  hash:
    md5: 40b4ab956c90390e407bb177f8a58bab
    sha256: 5c70d6d16e044859edca85feb9d4f1c3c6062aaf88d650826f5ccdf8c44336de
  category: main
  optional: false
- name: geotiff
  version: 1.7.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    libstdcxx: '>=13'
    libtiff: '>=4.7.0,<4.8.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    proj: '>=9.5.1,<9.6.0a0'
    zlib: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/geotiff-1.7.4-h3551947_0.conda
  hash:
    md5: 5998212641e3feb3660295eacc717139
    sha256: a5c6bf5654cf7e96d44aaac68b4b654a9e148b811e5b0f36ba7d70db87416fff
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
- name: harfbuzz
  version: 11.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.4,<2.0a0'
    freetype: '>=2.13.3,<3.0a0'
    graphite2: '*'
    icu: '>=75.1,<76.0a0'
    libexpat: '>=2.6.4,<3.0a0'
    libgcc: '>=13'
    libglib: '>=2.84.0,<3.0a0'
    libstdcxx: '>=13'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/harfbuzz-11.0.0-h76408a6_0.conda
  hash:
    md5: 347cb348bfc8d77062daee11c326e518
    sha256: 9d33201d3e12a61d4ea4b1252a3468afb18b11a418f095dceffdf09bc6792f59
  category: main
  optional: false
- name: icu
  version: '75.1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/icu-75.1-he02047a_0.conda
  hash:
    md5: 8b189310083baabfb622af68fd9d3ae3
    sha256: 71e750d509f5fa3421087ba88ef9a7b9be11c53174af3aa4d06aff4c18b38e8e
  category: main
  optional: false
- name: importlib-metadata
  version: 9.0.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    zipp: '>=3.20'
  url: ${CONDA_MIRROR}/conda-forge/noarch/importlib-metadata-9.0.1-pyhcf101f3_0.conda
  hash:
    md5: 77ec68e0aa61c3fff9ecbf840f93d64e
    sha256: 95a074a7d3f58b3494c068d4789c364dcb591c56b70ca6b12f149a540f9aeea4
  category: main
  optional: false
- name: jinja2
  version: 3.1.6
  manager: conda
  platform: linux-64
  dependencies:
    markupsafe: '>=2.0'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jinja2-3.1.6-pyhcf101f3_1.conda
  hash:
    md5: 04558c96691bed63104678757beb4f8d
    sha256: fc9ca7348a4f25fed2079f2153ecdcf5f9cf2a0bc36c4172420ca09e1849df7b
  category: main
  optional: false
- name: jq
  version: 1.8.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    oniguruma: '>=6.9.10,<6.10.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/jq-1.8.2-h280c20c_1.conda
  hash:
    md5: 6ec056e539486e84f0c7acef6b5863f9
    sha256: f14c52155ba14ccb41fdd6f71d74b21153c35e131185434da7334cf25b3eef46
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
- name: jsonschema
  version: 4.26.0
  manager: conda
  platform: linux-64
  dependencies:
    attrs: '>=22.2.0'
    jsonschema-specifications: '>=2023.3.6'
    python: '>=3.10'
    referencing: '>=0.28.4'
    rpds-py: '>=0.25.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jsonschema-4.26.0-pyhcf101f3_1.conda
  hash:
    md5: 204b5ca91eba7738790ecc333facbbbe
    sha256: 328756a4555941d57af4a5f553e5d8598e9f3b37db028f557e30f9f0b3086db6
  category: main
  optional: false
- name: jsonschema-specifications
  version: 2025.9.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    referencing: '>=0.31.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jsonschema-specifications-2025.9.1-pyhcf101f3_0.conda
  hash:
    md5: 439cd0f567d697b20a8f45cb70a1005a
    sha256: 0a4f3b132f0faca10c89fdf3b60e15abb62ded6fa80aebfc007d05965192aa04
  category: main
  optional: false
- name: jupyter_client
  version: 8.10.0
  manager: conda
  platform: linux-64
  dependencies:
    jupyter_core: '>=5.1'
    python: '>=3.10'
    python-dateutil: '>=2.8.2'
    pyzmq: '>=25.0'
    tornado: '>=6.4.1'
    traitlets: '>=5.3'
    typing_extensions: '>=4.13.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_client-8.10.0-pyhcf101f3_0.conda
  hash:
    md5: 85130259a26c023f53108dc9ab1cfb44
    sha256: 94f11bbdbac51a68415fb0a8bb441fb3475c0138e778664a3fb48f5698688ebf
  category: main
  optional: false
- name: jupyter_core
  version: 5.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    platformdirs: '>=2.5'
    python: '>=3.10'
    traitlets: '>=5.3'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_core-5.9.1-pyhc90fa1f_0.conda
  hash:
    md5: b38fe4e78ee75def7e599843ef4c1ab0
    sha256: 1d34b80e5bfcd5323f104dbf99a2aafc0e5d823019d626d0dce5d3d356a2a52a
  category: main
  optional: false
- name: jupyterlab_pygments
  version: 0.3.0
  manager: conda
  platform: linux-64
  dependencies:
    pygments: '>=2.4.1,<3'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyterlab_pygments-0.3.0-pyhd8ed1ab_2.conda
  hash:
    md5: fd312693df06da3578383232528c468d
    sha256: dc24b900742fdaf1e077d9a3458fd865711de80bca95fe3c6d46610c532c6ef0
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
  version: 3.7.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=13'
    liblzma: '>=5.8.1,<6.0a0'
    libxml2: '>=2.13.7,<2.14.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    lz4-c: '>=1.10.0,<1.11.0a0'
    lzo: '>=2.10,<3.0a0'
    openssl: '>=3.5.0,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libarchive-3.7.7-h75ea233_4.conda
  hash:
    md5: b80309616f188ac77c4740acba40f796
    sha256: d49b2a3617b689763d1377a5d1fbfc3c914ee0afa26b3c1858e1c4329329c6df
  category: main
  optional: false
- name: libavif16
  version: 1.4.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aom: '>=3.9.1,<3.10.0a0'
    dav1d: '>=1.2.1,<1.2.2.0a0'
    libgcc: '>=14'
    rav1e: '>=0.8.1,<0.9.0a0'
    svt-av1: '>=4.0.1,<4.0.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libavif16-1.4.2-hcfa2d63_0.conda
  hash:
    md5: 12f487a194816b619d5da0c53680c92e
    sha256: 10c362ae43bce56f7ff88b51f8bd3a867d081585ce0fd1d7cb6271a28143a5f9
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
  version: 8.21.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libgcc: '>=14'
    libnghttp2: '>=1.68.1,<2.0a0'
    libssh2: '>=1.11.1,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcurl-8.21.0-hcf29cc6_1.conda
  hash:
    md5: 2c1e55d695b11525c760b486ac0be517
    sha256: 7d243f45a48f62cb8e3b871dd336137fe0fb90094a191756fb553508837f6338
  category: main
  optional: false
- name: libde265
  version: 1.0.15
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libde265-1.0.15-h00ab1b0_0.conda
  hash:
    md5: 407fee7a5d7ab2dca12c9ca7f62310ad
    sha256: 7cf7e294e1a7c8219065885e186d8f52002fb900bf384d815f159b5874204e3d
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
  version: 3.10.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    blosc: '>=1.21.6,<2.0a0'
    geos: '>=3.13.0,<3.13.1.0a0'
    geotiff: '>=1.7.3,<1.8.0a0'
    giflib: '>=5.2.2,<5.3.0a0'
    json-c: '>=0.18,<0.19.0a0'
    lerc: '>=4.0.0,<5.0a0'
    libarchive: '>=3.7.7,<3.8.0a0'
    libcurl: '>=8.12.1,<9.0a0'
    libdeflate: '>=1.23,<1.26.0a0'
    libexpat: '>=2.6.4,<3.0a0'
    libgcc: '>=13'
    libheif: '>=1.19.5,<1.20.0a0'
    libiconv: '>=1.17,<2.0a0'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    libkml: '>=1.3.0,<1.4.0a0'
    liblzma: '>=5.6.4,<6.0a0'
    libpng: '>=1.6.46,<1.7.0a0'
    libspatialite: '>=5.1.0,<5.2.0a0'
    libsqlite: '>=3.48.0,<4.0a0'
    libstdcxx: '>=13'
    libtiff: '>=4.7.0,<4.8.0a0'
    libuuid: '>=2.38.1,<3.0a0'
    libwebp-base: '>=1.5.0,<2.0a0'
    libxml2: '>=2.13.5,<2.14.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    lz4-c: '>=1.10.0,<1.11.0a0'
    openssl: '>=3.4.1,<4.0a0'
    pcre2: '>=10.44,<10.45.0a0'
    proj: '>=9.5.1,<9.6.0a0'
    xerces-c: '>=3.2.5,<3.3.0a0'
    zstd: '>=1.5.6,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgdal-core-3.10.2-h3359108_0.conda
  hash:
    md5: f460a299f5a2f34a8049071f47a81949
    sha256: a3b549ab4a096561ce4046955505c2806bab721948d35c57dcc4cf2a64a19691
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
- name: libgfortran-ng
  version: 16.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgfortran: 16.2.0 h69a702a_7
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgfortran-ng-16.2.0-h69a702a_7.conda
  hash:
    md5: a31f744c0c83d31dacf9c01b2e3c12a2
    sha256: d5c80029e15b2e4c404a9a7189b607be566c7ea6142d43291c81648958ffe1f0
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
  version: 2.84.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libffi: '>=3.4,<4.0a0'
    libgcc: '>=13'
    libiconv: '>=1.18,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    pcre2: '>=10.44,<10.45.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libglib-2.84.0-h2ff4ddf_0.conda
  hash:
    md5: 40cdeafb789a5513415f7bdbef053cf5
    sha256: 8e8737ca776d897d81a97e3de28c4bb33c45b5877bbe202b9b0ad2f61ca39397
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
- name: libheif
  version: 1.19.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aom: '>=3.9.1,<3.10.0a0'
    dav1d: '>=1.2.1,<1.2.2.0a0'
    libavif16: '>=1.2.0,<2.0a0'
    libde265: '>=1.0.15,<1.0.16.0a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    x265: '>=3.5,<3.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libheif-1.19.7-gpl_hc18d805_100.conda
  hash:
    md5: 1db2693fa6a50bef58da2df97c5204cb
    sha256: ec9797d57088aeed7ca4905777d4f3e70a4dbe90853590eef7006b0ab337af3f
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
- name: libpython
  version: 3.12.15
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpython-3.12.15-h0c77377_1_cpython.conda
  hash:
    md5: 3e3a9aa4380cafbbf84a039e92057ff2
    sha256: cb4b8b72ce624be8b31f190da8129bcbb99a8f95ac7d9784a77af7277903afc0
  category: main
  optional: false
- name: librttopo
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.13.0,<3.13.1.0a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/librttopo-1.1.0-h97f6797_17.conda
  hash:
    md5: e16e9b1333385c502bf915195f421934
    sha256: 1fb8a71bdbc236b8e74f0475887786735d5fa6f5d76d9a4135021279c7ff54b8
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
- name: libsodium
  version: 1.0.22
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsodium-1.0.22-hebe6cf0_3.conda
  hash:
    md5: 2d14868d78e969226e4ba07444c0dd25
    sha256: 2f73c05a1ad07e5a2cb43f0b3759cb04505f0c8bef30b43c9db0caa50218bfd8
  category: main
  optional: false
- name: libspatialite
  version: 5.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    freexl: '>=2.0.0,<3.0a0'
    geos: '>=3.13.0,<3.13.1.0a0'
    libgcc: '>=13'
    librttopo: '>=1.1.0,<1.2.0a0'
    libsqlite: '>=3.47.2,<4.0a0'
    libstdcxx: '>=13'
    libxml2: '>=2.13.5,<2.14.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    proj: '>=9.5.1,<9.6.0a0'
    sqlite: '*'
    zlib: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libspatialite-5.1.0-h1b4f908_12.conda
  hash:
    md5: 641f91ac6f984a91a78ba2411fe4f106
    sha256: a9274b30ecc8967fa87959c1978de3b2bfae081b1a8fea7c5a61588041de818f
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
  version: 2.13.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=75.1,<76.0a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.1,<6.0a0'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-2.13.9-h04c0eec_0.conda
  hash:
    md5: 35eeb0a2add53b1e50218ed230fa6a02
    sha256: 5d12e993894cb8e9f209e2e6bef9c90fa2b7a339a1f2ab133014b71db81f5d88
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
- name: markupsafe
  version: 3.0.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/markupsafe-3.0.4-py312h8b7ec3f_1.conda
  hash:
    md5: ee4135fc1ce77066d2be65475bcfbbff
    sha256: a032b34f0c8e63ddb28714ec42f02f51cd6007d64b15a8269873574abe322931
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
- name: mistune
  version: 3.3.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    typing_extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mistune-3.3.4-pyhcf101f3_0.conda
  hash:
    md5: 1c0ebec41ef9214160da1ee6a0880fce
    sha256: 306af633cb4ac85d04024d7c243ac2031c488bf5b0912207e7304c27a5d65a85
  category: main
  optional: false
- name: nbclient
  version: 0.11.0
  manager: conda
  platform: linux-64
  dependencies:
    jupyter_client: '>=7.0.0'
    jupyter_core: '>=5.4'
    nbformat: '>=5.2.0'
    python: '>=3.10'
    traitlets: '>=5.13'
  url: ${CONDA_MIRROR}/conda-forge/noarch/nbclient-0.11.0-pyhcf101f3_1.conda
  hash:
    md5: 078709c0ef924f3bc331d0a9b5eae3d7
    sha256: e67b9cec57bbf729a13c158abc6f6f9483324a3b3d454198c4df647bf1484163
  category: main
  optional: false
- name: nbconvert-core
  version: 7.17.2
  manager: conda
  platform: linux-64
  dependencies:
    beautifulsoup4: '*'
    bleach-with-css: '!=5.0.0'
    defusedxml: '*'
    importlib-metadata: '>=3.6'
    jinja2: '>=3.0'
    jupyter_core: '>=4.7'
    jupyterlab_pygments: '*'
    markupsafe: '>=2.0'
    mistune: '>=2.0.3,<4'
    nbclient: '>=0.5.0'
    nbformat: '>=5.7'
    packaging: '*'
    pandocfilters: '>=1.4.1'
    pygments: '>=2.4.1'
    python: '>=3.11'
    traitlets: '>=5.1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/nbconvert-core-7.17.2-pyh5ded981_0.conda
  hash:
    md5: fc68ff839d00926f366ac9f595cc19a6
    sha256: a4bf8af0e3f13042a4b77fb147d7806e9eacc5c9be7058917b9076ecdfe607be
  category: main
  optional: false
- name: nbformat
  version: 5.11.1
  manager: conda
  platform: linux-64
  dependencies:
    jsonschema: '>=2.6'
    jupyter_core: '>=4.12,!=5.0.*'
    python: '>=3.10'
    python-fastjsonschema: '>=2.15'
    traitlets: '>=5.1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/nbformat-5.11.1-pyhcf101f3_0.conda
  hash:
    md5: 2fbbf92e1173ae024f0b12759c1e64a1
    sha256: d85d76827ff732e1639f50f45e4d7d3387a27abd857b194dcbb5bb4166c2a7c2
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
- name: oniguruma
  version: 6.9.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/oniguruma-6.9.10-hebe6cf0_1.conda
  hash:
    md5: d0d628a0259bb9cbcd73f792b0b61387
    sha256: 098de630b10d3276d52b075360fa8492574ac3f60ff098a8f32cc1738274f1dd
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
- name: pandocfilters
  version: 1.5.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pandocfilters-1.5.1-pyh5ded981_0.conda
  hash:
    md5: 1e8073dc7a11d5041a4c2bd60054bebc
    sha256: 0bcb2b55dd6d6d7c50e3f522dd0139a689a76f857afaee1a1cc7f6fce73dca3e
  category: main
  optional: false
- name: pango
  version: 1.56.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.4,<2.0a0'
    fontconfig: '>=2.15.0,<3.0a0'
    fonts-conda-ecosystem: '*'
    freetype: '>=2.13.3,<3.0a0'
    fribidi: '>=1.0.10,<2.0a0'
    harfbuzz: '>=11.0.0,<12.0a0'
    libexpat: '>=2.6.4,<3.0a0'
    libgcc: '>=13'
    libglib: '>=2.84.0,<3.0a0'
    libpng: '>=1.6.47,<1.7.0a0'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pango-1.56.3-h9ac818e_1.conda
  hash:
    md5: 21899b96828014270bd24fd266096612
    sha256: 9c00bbc8871b9ce00d1a1f0c1a64f76c032cf16a56a28984b9bb59e46af3932d
  category: main
  optional: false
- name: pcre2
  version: '10.44'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=13'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pcre2-10.44-hc749103_2.conda
  hash:
    md5: 31614c73d7b103ef76faa4d83d261d34
    sha256: 09717569649d89caafbf32f6cda1e65aef86e5a86c053d30e4ce77fca8d27b68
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
- name: platformdirs
  version: 4.13.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/platformdirs-4.13.0-pyh5ded981_0.conda
  hash:
    md5: 35cc2a176fc6f886d6efa41ecb5f1de0
    sha256: e75e5e85e0039c77f8b707baa862f029f25a582ff158bcae36cf361a409eaf59
  category: main
  optional: false
- name: proj
  version: 9.5.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libcurl: '>=8.10.1,<9.0a0'
    libgcc: '>=13'
    libsqlite: '>=3.47.0,<4.0a0'
    libstdcxx: '>=13'
    libtiff: '>=4.7.0,<4.8.0a0'
    sqlite: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/proj-9.5.1-h0054346_0.conda
  hash:
    md5: 398cabfd9bd75e90d0901db95224f25f
    sha256: 835afb9c8198895ec1ce2916320503d47bb0c25b75c228d744c44e505f1f4e3b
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
- name: pygments
  version: 2.21.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pygments-2.21.0-pyhcf101f3_0.conda
  hash:
    md5: 2882dee445dfa45b0c5afce3ffb7730a
    sha256: f5f015ff1bc3e1b7fc08eee096b1865234189ae0b82bebdb86a5369116e42fa0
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
    libpython: 3.12.15 h0c77377_1_cpython
    libsqlite: '>=3.53.4,<4.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libxcrypt: '>=4.4.38'
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    openssl: '>=3.5.9,<4.0a0'
    readline: '>=8.3,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.12.15-h5f976f7_1_cpython.conda
  hash:
    md5: 8694345e58c6418b22dcde5ccd6cb0b4
    sha256: c9ef4af30139ad7d5e75ec6a740db8f2f5a7aa0bac5b626d7b77d206d742c369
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
- name: python-fastjsonschema
  version: 2.22.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-fastjsonschema-2.22.2-pyhcf101f3_0.conda
  hash:
    md5: aa75b7f096d17621bc307b3025b29461
    sha256: fc4a704822df22defce49d0fb811fdc036a1fd3b579aeaa601228e9cfd198b3d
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
- name: pyzmq
  version: 27.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    cpython: '>=3.12'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '*'
    zeromq: '>=4.3.5,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pyzmq-27.2.0-py312h8a5ba0d_2.conda
  hash:
    md5: 2186325469ffe83c7b8807d638a478d9
    sha256: d1323678d9403504d05cdf6a65bbd648f8667a89d9d5d4146ff96bae0e5311a7
  category: main
  optional: false
- name: r-ape
  version: '5.8_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-digest: '*'
    r-lattice: '*'
    r-nlme: '*'
    r-rcpp: '>=0.12.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ape-5.8_1-r43h3704496_1.conda
  hash:
    md5: b868c67df0a1069db56f984d025ea6c8
    sha256: 1b5c831740e6ed4b6c579fda94e85230719acfedbb57ab92243930d126dec881
  category: main
  optional: false
- name: r-askpass
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-sys: '>=2.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-askpass-1.2.1-r43h2b5f3a1_0.conda
  hash:
    md5: 8ccad521ab24a75928dd54af1e42632d
    sha256: 69010e28bc96b2cb30473e35c0950b1c035583340e8dfe5243e9f5e42915a741
  category: main
  optional: false
- name: r-assertthat
  version: 0.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-assertthat-0.2.1-r43hc72bb7e_5.conda
  hash:
    md5: 830d74ef2014697ec7f95922cd6edcef
    sha256: 3d223a5f549174bce4085faa75d68550e6cadef8d34691340b7fe59a76a7d1ac
  category: main
  optional: false
- name: r-backports
  version: 1.5.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-backports-1.5.0-r43hb1dbf0f_1.conda
  hash:
    md5: 12431f6441e6e7b9181747123e88fe9e
    sha256: 1956bb988860b03d6b8d8a103a001af8b3e09f22c2f8417b5f23ee0f78891e15
  category: main
  optional: false
- name: r-base
  version: 4.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    _r-mutex: 1.* anacondar_1
    bwidget: '*'
    bzip2: '>=1.0.8,<2.0a0'
    cairo: '>=1.18.2,<2.0a0'
    curl: '*'
    gcc_impl_linux-64: '>=10'
    gfortran_impl_linux-64: '*'
    gsl: '>=2.7,<2.8.0a0'
    gxx_impl_linux-64: '>=10'
    icu: '>=75.1,<76.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libcurl: '>=8.11.1,<9.0a0'
    libexpat: '>=2.6.4,<3.0a0'
    libgcc: '*'
    libgcc-ng: '>=12'
    libgfortran: '*'
    libgfortran-ng: '*'
    libgfortran5: '>=10.4.0'
    libglib: '>=2.82.2,<3.0a0'
    libiconv: '>=1.17,<2.0a0'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    liblapack: '>=3.9.0,<4.0a0'
    liblzma: '>=5.6.3,<6.0a0'
    libpng: '>=1.6.44,<1.7.0a0'
    libstdcxx: '*'
    libstdcxx-ng: '>=12'
    libtiff: '>=4.7.0,<4.8.0a0'
    libuuid: '>=2.38.1,<3.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    make: '*'
    pango: '>=1.54.0,<2.0a0'
    pcre2: '>=10.44,<10.45.0a0'
    readline: '>=8.2,<9.0a0'
    sed: '*'
    tk: '>=8.6.13,<8.7.0a0'
    tktable: '*'
    tzdata: '>=2024a'
    xorg-libxt: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base-4.3.3-h5074ccb_16.conda
  hash:
    md5: a0182a44e35738e214a7075a007aa92a
    sha256: 7fcf039e3f9657b54667e4875d5b76815c1d7db81da64e415301dcaa8d02eb35
  category: main
  optional: false
- name: r-base64enc
  version: '0.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base64enc-0.1_3-r43hb1dbf0f_1007.conda
  hash:
    md5: 3509080778587bf9d42eae11e0246633
    sha256: f89ea9e343d5c442452d2da1aef578bc5a9cebbf0772ecb156b3aa27c4cd67a0
  category: main
  optional: false
- name: r-bit
  version: 4.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-bit-4.6.0-r43h2b5f3a1_0.conda
  hash:
    md5: 6a3c84f3e9d9fb7c5dc53c6d71d15ccb
    sha256: 12d391e4a3a83df0a01d0c3c4e1b7f68d7333c4236b9ffdddd8383857b343896
  category: main
  optional: false
- name: r-bit64
  version: 4.6.0_1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-bit: '>=4.0.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-bit64-4.6.0_1-r43h2b5f3a1_0.conda
  hash:
    md5: e8ec46dd5b7da8ffa5c2430032e19a89
    sha256: b77f046b4d9edd060518d695befaa2cca02a891eb021ba7d3bb7a36e3fbbef8e
  category: main
  optional: false
- name: r-bslib
  version: 0.9.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-bslib-0.9.0-r43hc72bb7e_0.conda
  hash:
    md5: 7d028d04efd751bc558a6aaab0940f15
    sha256: 1d25f5eac7611a60e97dc087cde171b73b95398e14ad83abc7a88f6dba9b54cb
  category: main
  optional: false
- name: r-cachem
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-fastmap: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cachem-1.1.0-r43hb1dbf0f_1.conda
  hash:
    md5: 02b195910b59c2cfd1fb7159edbb047a
    sha256: 720569a848f78fc52a37fba69848a41f2f202a4859f559f30d37bcf3a4be1f66
  category: main
  optional: false
- name: r-checkmate
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-backports: '>=1.1.0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-checkmate-2.3.3-r43h54b55ab_0.conda
  hash:
    md5: addf956fc4ea0d687a3ce4440bbe6d79
    sha256: 045be1080f91b783e8803d71d788eab98755bc6c56e3e45201ee9a4af78aea28
  category: main
  optional: false
- name: r-class
  version: '7.3_23'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-mass: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-class-7.3_23-r43h2b5f3a1_0.conda
  hash:
    md5: f5a6207da238d9d499f2a3e0a7f84c8c
    sha256: da6ad00ad49a2d24e0a382ff50add0ee176bd0ee02f2c943180b56c5afd14749
  category: main
  optional: false
- name: r-classint
  version: '0.4_11'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    r-base: '>=4.3,<4.4.0a0'
    r-class: '*'
    r-e1071: '*'
    r-kernsmooth: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-classint-0.4_11-r43hb67ce94_0.conda
  hash:
    md5: 15fd924ae1ccf952adf3160385b678f5
    sha256: 47e558f39deeb3856256a437b7b4d9504c66bb16ef2806c4167530952577653f
  category: main
  optional: false
- name: r-cli
  version: 3.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cli-3.6.5-r43h93ab643_0.conda
  hash:
    md5: 5d49a07fdd4ca869c4a79082692c4d2a
    sha256: 50161a9f3a7c24d27c949329ab7090b4e2e0da2925880371b32500057c1bcd52
  category: main
  optional: false
- name: r-clipr
  version: 0.8.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-clipr-0.8.0-r43hc72bb7e_3.conda
  hash:
    md5: 57efbe0d7deb70566c3314c2f6be7a22
    sha256: 375cd8623a919481fa208a6277dac2e509b97ee72bf1b56e1decbf52bbe559b1
  category: main
  optional: false
- name: r-cluster
  version: 2.1.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cluster-2.1.4-r43h61816a4_1.conda
  hash:
    md5: 031e991cb165724ecc279559c888b353
    sha256: 495452ed82f6e445a66ec0a83dff66d70f12f4736b74eac87e825b509d89a83d
  category: main
  optional: false
- name: r-codetools
  version: '0.2_20'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-codetools-0.2_20-r43hc72bb7e_1.conda
  hash:
    md5: f54a935134de901af63096b29a56697e
    sha256: 28b7c45b169e969a4074762f0a8a0587ac8810a40eff142f905d25bd843233b3
  category: main
  optional: false
- name: r-colorspace
  version: '2.1_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colorspace-2.1_1-r43hdb488b9_0.conda
  hash:
    md5: 0c6d4c26ca41246a4053d79e1b4d78ff
    sha256: c1efd34c7e63f21f6cf615ecae5a2c07b8bd19006aae2904922fa3a0870178d7
  category: main
  optional: false
- name: r-conditionz
  version: 0.1.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-r6: '*'
    r-uuid: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-conditionz-0.1.0-r43hc72bb7e_4.conda
  hash:
    md5: 622962dac10c2fe23aba2161fd601103
    sha256: 79f5579601a60d5bf562eb010df4fe5bef76c5b1deba17a5be6173803d8a8f97
  category: main
  optional: false
- name: r-covr
  version: 3.6.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-crayon: '*'
    r-digest: '*'
    r-httr: '*'
    r-jsonlite: '*'
    r-rex: '*'
    r-withr: '>=1.0.2'
    r-yaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-covr-3.6.4-r43h0d4f4ea_1.conda
  hash:
    md5: ddbedc7f71a0f80eaae3fda0d7b45783
    sha256: 12545c450ad3624fbaec326a8e1fe7f297020f1774901696a624a85b4355d886
  category: main
  optional: false
- name: r-cpp11
  version: 0.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cpp11-0.5.2-r43h785f33e_1.conda
  hash:
    md5: 7bc23dbad7c6015d9b2b9c59bb3e5d85
    sha256: df0f798533937a024c560406275d718adf1b063b7ac748449417099d0aec96cb
  category: main
  optional: false
- name: r-crayon
  version: 1.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crayon-1.5.3-r43hc72bb7e_1.conda
  hash:
    md5: bafc77be1942ea00228cf18d2cb30e35
    sha256: 77764ea98025668e324e334e1095fa7454f6157c0fbb80987749110931f88ad3
  category: main
  optional: false
- name: r-crul
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-curl: '>=3.3'
    r-httpcode: '>=0.2.0'
    r-jsonlite: '*'
    r-lifecycle: '*'
    r-mime: '*'
    r-r6: '>=2.2.0'
    r-rlang: '*'
    r-urltools: '>=1.6.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crul-1.6.0-r43hc72bb7e_0.conda
  hash:
    md5: bc19ea8c956fb38f875ae4bcd5e889f7
    sha256: cca46a2bb0f95b6e3534139013c7b01183d9799f8c02e446f4d4293a6311440a
  category: main
  optional: false
- name: r-curl
  version: 7.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libcurl: '>=8.4.0,<9.0a0'
    libgcc: '>=14'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-curl-7.0.0-r43h10955f1_0.conda
  hash:
    md5: 3237e03a9dc669489dab7a36dc1503c2
    sha256: 6e279339818644c55654557c99cb4e8546fcce254b1a21a80a40eb848ec1399a
  category: main
  optional: false
- name: r-data.table
  version: 1.17.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-data.table-1.17.8-r43h1c8cec4_0.conda
  hash:
    md5: f07abbed7956fc27e689d5215ce4abc0
    sha256: 9270473f8eade0f2936cff56ef1967dde673074171d9c17715246eee679499a3
  category: main
  optional: false
- name: r-dbi
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-dbi-1.2.3-r43hc72bb7e_1.conda
  hash:
    md5: 6a3941852688f1291271e4ef5772425d
    sha256: 1d57582451ba07ab7b21973bcbb3cfc35526374c3eec6237085cc5f37ae717b8
  category: main
  optional: false
- name: r-deldir
  version: '2.0_4'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-deldir-2.0_4-r43hbcb9c34_1.conda
  hash:
    md5: 074d8b42612f96699798bee86105009c
    sha256: 8089998634eccccfcd3edc46289d38ac8c331a5df7f78c9b6cdad2e7b60de77b
  category: main
  optional: false
- name: r-digest
  version: 0.6.37
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-digest-0.6.37-r43h0d4f4ea_0.conda
  hash:
    md5: edcd201672d47f522666954cc7b25e0d
    sha256: fa6b14abad4345d72adecf5b7e80948ead2d85a511bf6962014c758614f74868
  category: main
  optional: false
- name: r-dismo
  version: '1.3_16'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-raster: '>=3.5_21'
    r-rcpp: '*'
    r-sp: '>=1.4_5'
    r-terra: '>=1.5_34'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-dismo-1.3_16-r43h93ab643_1.conda
  hash:
    md5: 56fe20eaeaf84b087a7dfd1bbb8a3fab
    sha256: 282dd221568756b3443f0866bc90b2743687b61ddd0651fe064ddd926dfc14e0
  category: main
  optional: false
- name: r-dplyr
  version: 1.1.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-dplyr-1.1.4-r43h0d4f4ea_1.conda
  hash:
    md5: ab942d9107cdd78e74410f9ec48e50c7
    sha256: 7b0d0477b5d35f1a0fa552d82566ede4e2a0256685b6f8fb8b1ed6bce1365452
  category: main
  optional: false
- name: r-e1071
  version: '1.7_16'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-class: '*'
    r-proxy: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-e1071-1.7_16-r43h93ab643_0.conda
  hash:
    md5: deec964f274f54c0e4f83bd5b7be5de6
    sha256: 4cd5c67da0d8e70617540b79354e3542c1c238ba83d9fa2cfe5d535cc7f59851
  category: main
  optional: false
- name: r-ellipsis
  version: 0.3.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-rlang: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ellipsis-0.3.2-r43hb1dbf0f_3.conda
  hash:
    md5: b8349582a31b17184a7674f4c847a5ad
    sha256: f9c29817821721080e1995b9db966b6618372f9c5167e33742289ae97ace35a7
  category: main
  optional: false
- name: r-eml
  version: 2.0.7
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-digest: '*'
    r-dplyr: '*'
    r-emld: '>=0.5.0'
    r-jqr: '*'
    r-jsonlite: '*'
    r-rmarkdown: '*'
    r-uuid: '*'
    r-xml2: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-eml-2.0.7-r43hc72bb7e_0.conda
  hash:
    md5: ffafc867938c4e59926b454941229b3d
    sha256: d2bc89fbee8b5d163d29ceb99ca9336d0c50cf947eb896bc1ebc95c6452a2b70
  category: main
  optional: false
- name: r-emld
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-jsonld: '*'
    r-jsonlite: '*'
    r-xml2: '*'
    r-yaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-emld-0.5.1-r43hc72bb7e_3.conda
  hash:
    md5: 208be2c335fd81342e0e5a68deb0dda1
    sha256: 447bc92ee918b79d2fe6afa15b479a078573abe2b418d793190bd39205121487
  category: main
  optional: false
- name: r-evaluate
  version: 1.0.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-evaluate-1.0.5-r43hc72bb7e_0.conda
  hash:
    md5: 2bab6cf87eef4415a1004cf112319c81
    sha256: 9c5529b99b49343febf00a51c02b38bb18e64d5049f9b59aa6e94e85588cef58
  category: main
  optional: false
- name: r-fansi
  version: 1.0.6
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fansi-1.0.6-r43hb1dbf0f_1.conda
  hash:
    md5: 4c17a0f74a974316fdfafa5a9fe91b52
    sha256: 21ad2a8e582dc1a11acf078c042f753cbbdc52b07510dd8a3f9d49e673f88902
  category: main
  optional: false
- name: r-farver
  version: 2.1.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-farver-2.1.2-r43ha18555a_1.conda
  hash:
    md5: 85a82a5b78397daf57f002120aed9e3e
    sha256: 82e8f627e1b0d86f91f04b6b60611fb864128a4ff81903d38810e49512372f1f
  category: main
  optional: false
- name: r-fastmap
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fastmap-1.2.0-r43ha18555a_1.conda
  hash:
    md5: ac100509c0d93c8dc19e53fb299a48b5
    sha256: 6cff350b30e8846ada6b85e814f688e8c281849316457b6f266f12d999ae87d8
  category: main
  optional: false
- name: r-fastmatch
  version: '1.1_6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fastmatch-1.1_6-r43h2b5f3a1_0.conda
  hash:
    md5: 54430f6da4ca5691f748bd75fedbb5a5
    sha256: 59b118f3b780a1732cbf45ee20419ed24c1bb5ccb6ebe446670d5ff57e525c7e
  category: main
  optional: false
- name: r-fontawesome
  version: 0.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-htmltools: '>=0.5.1.1'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-fontawesome-0.5.3-r43hc72bb7e_0.conda
  hash:
    md5: e2061ac4dd2fcbcd59611167f03eec19
    sha256: 5d922e28df16fd410f535737fa0b329eac477ce81c617f7e38e683807c460ae6
  category: main
  optional: false
- name: r-foreach
  version: 1.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-codetools: '*'
    r-iterators: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-foreach-1.5.2-r43hc72bb7e_3.conda
  hash:
    md5: 1b0d9e2f20eead453cf64c3257076abd
    sha256: efd10d141380aedcd2ced0ec1379a7b799bab8c14f58fd1fdaaed1a2ac0ba27f
  category: main
  optional: false
- name: r-foreign
  version: '0.8_90'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-foreign-0.8_90-r43h2b5f3a1_0.conda
  hash:
    md5: 7ff7a440b0920a402edf83ddfa47ed7d
    sha256: 9ca1c3cc5aeb2afc2326cb5f11ef0ab402d125104aee87b9cd0849b9c8375530
  category: main
  optional: false
- name: r-formula
  version: '1.2_5'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-formula-1.2_5-r43hc72bb7e_2.conda
  hash:
    md5: 2de42abca6889a2dbaf1a2ff5c96aed3
    sha256: a1025451cd44a33d0c5bfc18f4a6cd8fa2d7b3d509da370cb236753b3ff9c882
  category: main
  optional: false
- name: r-fs
  version: 1.6.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fs-1.6.6-r43h93ab643_0.conda
  hash:
    md5: 6a5d79631aeaeef651fbfd7cbf5a954d
    sha256: 4e747ef0059084a39baa5220e87ac9843027f062e568630ee2fae2b396821cd1
  category: main
  optional: false
- name: r-gbm
  version: 2.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-gridextra: '*'
    r-lattice: '*'
    r-survival: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-gbm-2.2.2-r43h0d4f4ea_0.conda
  hash:
    md5: 2125c711cc94ecf419c449ee1fd9be9b
    sha256: 0206d648dd76bac61128cb119a741eac1d47981692347f03874d968bddeee1b6
  category: main
  optional: false
- name: r-generics
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-generics-0.1.4-r43hc72bb7e_0.conda
  hash:
    md5: 9df9346f18ca43dc30488fb2f520999c
    sha256: 74a0d1924f1c697ee32ba5f4c0f71fd79cca378bd00155168db745d4d50304a2
  category: main
  optional: false
- name: r-ggplot2
  version: 3.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-glue: '*'
    r-gtable: '>=0.1.1'
    r-isoband: '*'
    r-lifecycle: '>=1.0.1'
    r-mass: '*'
    r-mgcv: '*'
    r-rlang: '>=1.0.0'
    r-scales: '>=1.2.0'
    r-tibble: '*'
    r-vctrs: '>=0.5.0'
    r-withr: '>=2.5.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ggplot2-3.5.2-r43hc72bb7e_0.conda
  hash:
    md5: 0245640d7215b4e4f1f07ce7cb08378f
    sha256: fa102880aaa7c52bdd528f49b0340bc147d3a2aeb3fe2a323bed93e36b63ea07
  category: main
  optional: false
- name: r-glue
  version: 1.8.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-glue-1.8.0-r43h2b5f3a1_0.conda
  hash:
    md5: 381d612db7519f2a54f1b187e738ac7b
    sha256: 386032769e36683b23c360815e2c29048ea71d5a074b3d5f46f8bc6806492073
  category: main
  optional: false
- name: r-gridextra
  version: '2.3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-gtable: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gridextra-2.3-r43hc72bb7e_1006.conda
  hash:
    md5: 7de2ef89a4a473e2433921bfa3e64529
    sha256: dd3b5971afbd509225e3e05feac6373df72f333436c455800032bb31fa16372a
  category: main
  optional: false
- name: r-gtable
  version: 0.3.6
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-glue: '*'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gtable-0.3.6-r43hc72bb7e_0.conda
  hash:
    md5: 08f643f31ac131aa067e42ad5f832313
    sha256: 954abe7ea7ac7b07d9c3dec4bba49eb05af2edbba189734f6c17b41cd963286f
  category: main
  optional: false
- name: r-highr
  version: '0.11'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-xfun: '>=0.18'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-highr-0.11-r43hc72bb7e_1.conda
  hash:
    md5: 23e4d2048f51cbe7c0fb8b9230edc701
    sha256: e1b645bb39892c2a77196ec6faf03579a9ab566009b313b0982855538680a7d2
  category: main
  optional: false
- name: r-hmisc
  version: '5.2_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    r-base: '>=4.3,<4.4.0a0'
    r-base64enc: '*'
    r-cluster: '*'
    r-colorspace: '*'
    r-data.table: '*'
    r-foreign: '*'
    r-formula: '*'
    r-ggplot2: '>=2.2'
    r-gridextra: '*'
    r-gtable: '*'
    r-htmltable: '>=1.11.0'
    r-htmltools: '*'
    r-knitr: '*'
    r-lattice: '*'
    r-latticeextra: '*'
    r-nnet: '*'
    r-rmarkdown: '*'
    r-rpart: '*'
    r-survival: '>=3.1_6'
    r-viridis: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-hmisc-5.2_3-r43hb67ce94_0.conda
  hash:
    md5: 82cf4d5cadec6bd831d1931a04dfd797
    sha256: 0ecffa2ea4ef2ffdaddfac8e67a136a02bc8de0ec0d3bc65cdce68afd38e1ba6
  category: main
  optional: false
- name: r-hms
  version: 1.1.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-ellipsis: '*'
    r-lifecycle: '*'
    r-pkgconfig: '*'
    r-rlang: '*'
    r-vctrs: '>=0.2.1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-hms-1.1.3-r43hc72bb7e_2.conda
  hash:
    md5: 5eed9ddd04bbb39ecf29045e2b4cc079
    sha256: 5226a1f005948a7cc2426183d06f03a55e51abdc78e7574db7d43f9824bdc761
  category: main
  optional: false
- name: r-htmltable
  version: 2.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-checkmate: '*'
    r-htmltools: '*'
    r-htmlwidgets: '*'
    r-knitr: '>=1.6'
    r-magrittr: '>=1.5'
    r-rstudioapi: '>=0.6'
    r-stringr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-htmltable-2.4.3-r43hc72bb7e_0.conda
  hash:
    md5: 279438bf72ef9bb54a7e6b89c58771c9
    sha256: 4c18768c479b056e28e436a5edf177ccb2dd7f47ad48e741077ad3509ee88f3c
  category: main
  optional: false
- name: r-htmltools
  version: 0.5.8.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-base64enc: '*'
    r-digest: '*'
    r-ellipsis: '*'
    r-fastmap: '>=1.1.0'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-htmltools-0.5.8.1-r43ha18555a_1.conda
  hash:
    md5: 7b26688542e1b7a39fc62affeef9d32e
    sha256: 16d0639cd5bf7c67484dc5e6433cb2cd76cecbc49e3d83da9a756c165c871bef
  category: main
  optional: false
- name: r-htmlwidgets
  version: 1.6.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-htmltools: '>=0.5.7'
    r-jsonlite: '>=0.9.16'
    r-knitr: '>=1.8'
    r-rmarkdown: '*'
    r-yaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-htmlwidgets-1.6.4-r43h785f33e_3.conda
  hash:
    md5: 70fe86ab3d54f9a4daf938aedf2d1734
    sha256: 07fe89b57832c650f76be69ab49308e8eb40b3c375c0fd43337aa3132503672c
  category: main
  optional: false
- name: r-httpcode
  version: 0.3.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-httpcode-0.3.0-r43ha770c72_4.conda
  hash:
    md5: c10fccc06320ea772bebea2607be7eb3
    sha256: 43331f8015075e17aa050fc3d92a5d29ab87a8c6a8a87bcede266a468970d45e
  category: main
  optional: false
- name: r-httr
  version: 1.4.7
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-curl: '>=0.9.1'
    r-jsonlite: '*'
    r-mime: '*'
    r-openssl: '>=0.8'
    r-r6: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-httr-1.4.7-r43hc72bb7e_1.conda
  hash:
    md5: 746050b53c705dbe5ac9c5fbce51737a
    sha256: 292fa4314e0ad1ed67b791c5b8bb2f66b13c17afe4b24a2fcb1b0f3315c48f4c
  category: main
  optional: false
- name: r-igraph
  version: 2.1.4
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
    liblzma: '>=5.8.1,<6.0a0'
    libstdcxx: '>=14'
    libxml2: '>=2.13.8,<2.14.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-cpp11: '>=0.5.0'
    r-lifecycle: '*'
    r-magrittr: '*'
    r-matrix: '*'
    r-pkgconfig: '>=2.0.0'
    r-rlang: '*'
    r-vctrs: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-igraph-2.1.4-r43hadbbdbc_0.conda
  hash:
    md5: 305c45e052df01906244a4438ebf0be5
    sha256: e4099713047ef28017debc49263ffabf1dfb861c7dc773c14251881d12258a2b
  category: main
  optional: false
- name: r-interp
  version: '1.1_6'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-deldir: '*'
    r-rcpp: '>=0.12.9'
    r-rcppeigen: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-interp-1.1_6-r43ha36cffa_2.conda
  hash:
    md5: 214524f4c9f8973e96563da889156912
    sha256: fa2b8fbfbf6be97d47c303ee9d3efb5b831785d3cb543db8859743dcbee33ffb
  category: main
  optional: false
- name: r-irdisplay
  version: '1.1'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-repr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-irdisplay-1.1-r43hd8ed1ab_3.conda
  hash:
    md5: 356c5f8c44cdf7efcc909af30faf0f41
    sha256: 586a087357a76eacb6cf640291fe1ea2d56c1f4e2f7f3ec83593ed05187dc2e1
  category: main
  optional: false
- name: r-irkernel
  version: 1.3.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crayon: '*'
    r-digest: '*'
    r-evaluate: '>=0.10'
    r-irdisplay: '>=0.3.0.9999'
    r-jsonlite: '>=0.9.6'
    r-pbdzmq: '>=0.2_1'
    r-repr: '>=0.4.99'
    r-uuid: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-irkernel-1.3.2-r43h785f33e_2.conda
  hash:
    md5: c0f3622640c8ced990915dde4d1d8287
    sha256: 692ab58837ada189467996f35aa1f69ea390b00dbfd87e879f396d7e5d567ca7
  category: main
  optional: false
- name: r-isoband
  version: 0.2.7
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-isoband-0.2.7-r43ha18555a_3.conda
  hash:
    md5: 39459e8609d9461d90ee0683a7fd2f3a
    sha256: dc617b350611976a580ece3be3e28807d0eee1fbb5964a61c8f99c8e70512ac9
  category: main
  optional: false
- name: r-iterators
  version: 1.0.14
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-iterators-1.0.14-r43hc72bb7e_3.conda
  hash:
    md5: 982226a9b2f88353204d23b7369683d7
    sha256: 22b980e7bc669af18f178ce8fd9f20a5434f2ca7d675dc956e403ecaafb944ed
  category: main
  optional: false
- name: r-jpeg
  version: '0.1_11'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jpeg-0.1_11-r43hc5f1ce6_0.conda
  hash:
    md5: f04404610e86b0ecfc2f59801298be1d
    sha256: a39f388dafd5ffcaefb49577f808a0b93aeaa6d5f4b596469fc5c993b78aeaba
  category: main
  optional: false
- name: r-jqr
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    jq: '*'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-lazyeval: '*'
    r-magrittr: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jqr-1.4.0-r43h2b5f3a1_0.conda
  hash:
    md5: 9987b07790de79f5cb2eef714aac5a49
    sha256: bde06099e85cb455390b9ea8fbba90b95e0181a42000ae6f054853174525c8d8
  category: main
  optional: false
- name: r-jquerylib
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-htmltools: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-jquerylib-0.1.4-r43hc72bb7e_3.conda
  hash:
    md5: 39eb4928bdd8752b548f7cbe8fa7cabd
    sha256: 211048ca7af1f61e6f286c1b9df059a6782a986c32a9ef27b37a72b125e5cf56
  category: main
  optional: false
- name: r-jsonld
  version: 2.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-curl: '>=2.7'
    r-jsonlite: '*'
    r-v8: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-jsonld-2.2.1-r43hc72bb7e_0.conda
  hash:
    md5: b0f4eb588732488e2c8a5481f1acd0fd
    sha256: 1745fff76eb98f9ab2fd67780dee5dbe62d8d95b7137399cbf7b91ce4d751737
  category: main
  optional: false
- name: r-jsonlite
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-jsonlite-2.0.0-r43h2b5f3a1_0.conda
  hash:
    md5: 576ceaa3103ec089c0314e717d74e4de
    sha256: d6a729f06714e859be5486200c961230c91330fd71e869e525e291da6bdacb5c
  category: main
  optional: false
- name: r-kernsmooth
  version: '2.23_26'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-kernsmooth-2.23_26-r43h8461fee_0.conda
  hash:
    md5: b2d302f924fbb35cd56c909842f32163
    sha256: 20c119febcb77c48b00c17d5579da1a4106233406be6afb4e99afadfa36eda06
  category: main
  optional: false
- name: r-knitr
  version: '1.50'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-evaluate: '>=0.15'
    r-highr: '>=0.11'
    r-xfun: '>=0.51'
    r-yaml: '>=2.1.19'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-knitr-1.50-r43hc72bb7e_0.conda
  hash:
    md5: 8223b7a4d358fa5b5f8403c33885be13
    sha256: 5f0dfc59b9a1af78f0b4b5095e0bab94d6201ff2600151cb5ff5a85868ec9e64
  category: main
  optional: false
- name: r-labeling
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-labeling-0.4.3-r43hc72bb7e_1.conda
  hash:
    md5: 0464c37b6ff6701cbb8606e8f4bfebe4
    sha256: f0ec797acb95738cb39a9544de112f08198b6370eaea7a30beba3d93939ca6d8
  category: main
  optional: false
- name: r-lattice
  version: '0.22_7'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lattice-0.22_7-r43h2b5f3a1_0.conda
  hash:
    md5: 1902233545ef5232dacdd973153d77c4
    sha256: 79cd66c7cd01ac6862ae977595707c87419e80473c55348a2a5f2b8348f90aea
  category: main
  optional: false
- name: r-latticeextra
  version: '0.6_30'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-interp: '*'
    r-jpeg: '*'
    r-lattice: '*'
    r-mass: '*'
    r-png: '*'
    r-rcolorbrewer: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-latticeextra-0.6_30-r43hc72bb7e_3.conda
  hash:
    md5: 54f9821acf220be2f931883723cd6856
    sha256: 44bf6cb69023b49fe3e12a0ba671d49975cdb3cf24062a98f96525d9717372f5
  category: main
  optional: false
- name: r-lazyeval
  version: 0.2.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lazyeval-0.2.2-r43hb1dbf0f_5.conda
  hash:
    md5: 5332bc619a13ca173a49cb602489a9df
    sha256: d6128bcc318f909f8ffa33f7177b1af8db9bfdceb8bb768c0fa0e2a5968947f8
  category: main
  optional: false
- name: r-lifecycle
  version: 1.0.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lifecycle-1.0.4-r43hc72bb7e_1.conda
  hash:
    md5: 7a0a8ba1fe2cf12b39062d8291e2fca8
    sha256: 3fa1744d7bbce2f10dfb956f51bf92b11cde4d27b6f94b52d1e77e5e75a1f937
  category: main
  optional: false
- name: r-magrittr
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-magrittr-2.0.3-r43hb1dbf0f_3.conda
  hash:
    md5: fc61bcf37e59037b486c8841a704e9da
    sha256: 7812c24da1b48c408bcfac9c7b0ea76fec952e8948b4fc28c4579822e8712b60
  category: main
  optional: false
- name: r-mass
  version: 7.3_60.0.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mass-7.3_60.0.1-r43hb1dbf0f_1.conda
  hash:
    md5: c3c9184486ccabe19b86aba11351652e
    sha256: fada325f851e7b6c96d0ccadc5e99010e7286fda9e72fb0faad825520b1b7894
  category: main
  optional: false
- name: r-matrix
  version: '1.6_5'
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-matrix-1.6_5-r43he966344_1.conda
  hash:
    md5: df8a1175a62460e02dbf340966cbfeab
    sha256: a3d9fc01743db20f98a85c026652dc54bb5086819f0fd0801cf3a13345026b2d
  category: main
  optional: false
- name: r-memoise
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cachem: '*'
    r-rlang: '>=0.4.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-memoise-2.0.1-r43hc72bb7e_3.conda
  hash:
    md5: 98e3d2eb6635a5f7b8af487f47184a98
    sha256: 69adb690db9d150672c3575b1d3f0e2bbd6bd1991116ae0fbbd46d6f98a341a5
  category: main
  optional: false
- name: r-mgcv
  version: '1.9_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=13'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-matrix: '*'
    r-nlme: '>=3.1_64'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mgcv-1.9_3-r43h2ae2be5_0.conda
  hash:
    md5: 66398dfe29e3bc9c415393ddb4ea864c
    sha256: 86ac34cfeacf42b889fa09af828d04725fe0e11365af28e05a463506851d8c11
  category: main
  optional: false
- name: r-mime
  version: '0.13'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mime-0.13-r43h2b5f3a1_0.conda
  hash:
    md5: 908a1d0ff246fcf4040de60d49b08049
    sha256: 0940ce93e0883816b99c6114acab90fec0ee525d42148498703cf49d5ecd80ed
  category: main
  optional: false
- name: r-munsell
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-colorspace: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-munsell-0.5.1-r43hc72bb7e_1.conda
  hash:
    md5: 8b2f9bb8064ae0896ffedd984661a2d5
    sha256: 29c4e7b63e8b76041f2156fecd245eb8b18a961d724e881e1a90497b3d152285
  category: main
  optional: false
- name: r-natserv
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crul: '>=0.7.0'
    r-data.table: '>=1.12.0'
    r-tibble: '>=2.0.1'
    r-xml2: '>=1.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-natserv-1.0.0-r43hc72bb7e_3.conda
  hash:
    md5: 9493a525dbd072ba31a44b7689f40183
    sha256: 647222db39857c99bb3c003825f691dd0d8efad24c18f479bd2b17d7b1d15505
  category: main
  optional: false
- name: r-nlme
  version: '3.1_168'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    r-base: '>=4.3,<4.4.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nlme-3.1_168-r43hb67ce94_0.conda
  hash:
    md5: 4add921d1d71c646c037a91202d0f75f
    sha256: 27d60f6272d44b7d8f6f6fd708f4a0922a304adee21467abb16f8d98db6b72d2
  category: main
  optional: false
- name: r-nnet
  version: '7.3_20'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-mass: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nnet-7.3_20-r43h2b5f3a1_0.conda
  hash:
    md5: c58e4fcb2f1e30872bbf3e11bdced351
    sha256: fa3c1e52c32c989d8fe0c64a72f248cf329ab705a3737bb2f3f271a62616089f
  category: main
  optional: false
- name: r-openssl
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    openssl: '>=3.5.0,<4.0a0'
    r-askpass: '*'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-openssl-2.3.3-r43he8289e2_0.conda
  hash:
    md5: 00a4cd47c633cd3c83f3e5e960b3ddf5
    sha256: 0a04c7fb1b16520dd9833e0edff340672e3499fde3a45bdff2f0e51961afdb7c
  category: main
  optional: false
- name: r-pbapply
  version: '1.7_4'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pbapply-1.7_4-r43hc72bb7e_0.conda
  hash:
    md5: 1d1d918436f4f7ec5f32785f467a4e9a
    sha256: 0b9fce559ced98218a1e73a9eea8f5b3b3b7d9212ce35d0715d2a88b959de753
  category: main
  optional: false
- name: r-pbdzmq
  version: '0.3_14'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    zeromq: '>=4.3.5,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-pbdzmq-0.3_14-r43h549f438_0.conda
  hash:
    md5: c5dd88d4d557db04946a26eb7824d9dc
    sha256: 14ee0a716f1bd987ebb33aca1e53385b2ece9282c704c321673b8313a5d0efc0
  category: main
  optional: false
- name: r-phangorn
  version: 2.12.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-ape: '>=5.6'
    r-base: '>=4.3,<4.4.0a0'
    r-digest: '*'
    r-fastmatch: '*'
    r-generics: '*'
    r-igraph: '>=1.0'
    r-matrix: '*'
    r-quadprog: '*'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-phangorn-2.12.1-r43h9124c8a_2.conda
  hash:
    md5: d253c42e063391a18d6e15017715dc34
    sha256: cd42c4597a06c93586c9fa15dcc99d15f4da37ea485cccadf5e86bd217ee575d
  category: main
  optional: false
- name: r-pillar
  version: 1.11.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-crayon: '>=1.3.4'
    r-ellipsis: '*'
    r-fansi: '*'
    r-lifecycle: '*'
    r-rlang: '>=0.3.0'
    r-utf8: '>=1.1.0'
    r-vctrs: '>=0.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pillar-1.11.0-r43hc72bb7e_0.conda
  hash:
    md5: 657672af86f156a821b7a8d5ac88f916
    sha256: 612d2104e30e466439993ee3bf4a3068f5ca81cb3fefa209cd8842ae7820a8ef
  category: main
  optional: false
- name: r-pkgconfig
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pkgconfig-2.0.3-r43hc72bb7e_4.conda
  hash:
    md5: 509adf7f5bc34d77064f28f487d7fa6e
    sha256: 165008a79554f27704737d56b89b3c7298adaf56d5c70d4004dd95ae99c64b20
  category: main
  optional: false
- name: r-plyr
  version: 1.8.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-plyr-1.8.9-r43h3697838_2.conda
  hash:
    md5: 6a505d93a0c911766dee1e62cb2914e9
    sha256: 4fe8e97695f6725b98eb6ec00a449da5f9a1f21ecb45058116fee98c0b07bf2d
  category: main
  optional: false
- name: r-png
  version: '0.1_8'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libpng: '>=1.6.43,<1.7.0a0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-png-0.1_8-r43h21f035c_2.conda
  hash:
    md5: bb38ba000f70e6776d546e1b41b8ce4c
    sha256: e0c6b264de3c85f232eb782cb06c7aca3aeb70c8d8844922d711921e8b2c9526
  category: main
  optional: false
- name: r-prettyunits
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    r-assertthat: '*'
    r-base: '>=4.3,<4.4.0a0'
    r-magrittr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-prettyunits-1.2.0-r43hc72bb7e_1.conda
  hash:
    md5: cf655364ee1c16ad385e829987a67458
    sha256: 24ba3435344c08325190abe3e515364639634639f6772e9aa3c82adba0768bdc
  category: main
  optional: false
- name: r-progress
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crayon: '*'
    r-hms: '*'
    r-prettyunits: '*'
    r-r6: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-progress-1.2.3-r43hc72bb7e_1.conda
  hash:
    md5: e50711aa4ed08fae208148998c92f296
    sha256: 4d106ab46647ac469ca879fb1b26bf5e50ed50a40e0aeced67014c7c8a865c21
  category: main
  optional: false
- name: r-proxy
  version: '0.4_27'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-proxy-0.4_27-r43hb1dbf0f_3.conda
  hash:
    md5: d7b831353a7bfbbe20980873e81fef97
    sha256: e10bb685ea53e74715c4155d2daf383cf3291d75aa54c54586999dc86746c363
  category: main
  optional: false
- name: r-purrr
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '>=3.4'
    r-lifecycle: '>=1.0.3'
    r-magrittr: '>=1.5'
    r-rlang: '>=0.4.10'
    r-vctrs: '>=0.5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-purrr-1.1.0-r43h54b55ab_0.conda
  hash:
    md5: b38b66e713a00d34363835caab286412
    sha256: 10185fd77275eff5df238a716288dd5a6ad6712af4b15894bef8e8f9a350b008
  category: main
  optional: false
- name: r-quadprog
  version: '1.5_8'
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-quadprog-1.5_8-r43hc2011d3_6.conda
  hash:
    md5: 58219f67f5637e55bd330f5ce7ef0aac
    sha256: 0e089c2d5ecbf3229f039bbde30710fc277af8d7a281366504cb31a5989fc11f
  category: main
  optional: false
- name: r-r6
  version: 2.6.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-r6-2.6.1-r43hc72bb7e_0.conda
  hash:
    md5: be02712c703445dc5cabbe0f22d0d063
    sha256: 7da19f2c4302ab73d947604c90c6578d97bb8da769b28d2a493a3900c8cadd9c
  category: main
  optional: false
- name: r-rappdirs
  version: 0.3.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rappdirs-0.3.3-r43hb1dbf0f_3.conda
  hash:
    md5: 9fb3dd1c37f2b0d351850edf594fb1a9
    sha256: 28dcc1e6debd50f398c10783c7ead3917a2105c848d48f0c7a9df4b670eb759a
  category: main
  optional: false
- name: r-raster
  version: '3.6_32'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '*'
    r-sp: '>=1.4.5'
    r-terra: '>=1.8-5'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-raster-3.6_32-r43h93ab643_1.conda
  hash:
    md5: 84b3bdab39fe063c080efc7fc5a760f4
    sha256: f4fbcbb3b9241657f7203bd11633d4198b15b89f4b39f593e0b819fac5319fae
  category: main
  optional: false
- name: r-ratelimitr
  version: 0.4.1
  manager: conda
  platform: linux-64
  dependencies:
    r-assertthat: '*'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ratelimitr-0.4.1-r43hc72bb7e_3.conda
  hash:
    md5: 16032bb6aa7f609ff68f51ec2bbbab0c
    sha256: 6945fa9fcf62d7dc967890e094b7d5c53b48f5ddaf304c69578b9d2d36be98ac
  category: main
  optional: false
- name: r-rcolorbrewer
  version: '1.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcolorbrewer-1.1_3-r43h785f33e_3.conda
  hash:
    md5: ceb1c167b7d9e5eefed0ecbe759540de
    sha256: 830a208355b612b1e548ff0be5df46b1ad2b41c9303cafb9bb99047b4727b0fd
  category: main
  optional: false
- name: r-rcpp
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcpp-1.1.0-r43h93ab643_0.conda
  hash:
    md5: b10c60cf4d65df16b0fe2a17e2324375
    sha256: a67dcf539995644d61cf8309e37ea5e6266757ca2fac2f823056eac19abb1b2c
  category: main
  optional: false
- name: r-rcppeigen
  version: 0.3.4.0.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=13'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx-ng: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-matrix: '>=1.1_0'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rcppeigen-0.3.4.0.2-r43hb79369c_0.conda
  hash:
    md5: 02aedbcf8e80e09bd14a6512344993bf
    sha256: 87ad28ecbc3fe117fabe455ed78868536aa6e928560db7963ebb529f7ff9a6d2
  category: main
  optional: false
- name: r-readr
  version: 2.1.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-clipr: '*'
    r-cpp11: '*'
    r-crayon: '*'
    r-hms: '>=0.4.1'
    r-lifecycle: '>=0.2.0'
    r-r6: '*'
    r-rlang: '*'
    r-tibble: '*'
    r-tzdb: '>=0.1.1'
    r-vroom: '>=1.5.4'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-readr-2.1.5-r43h0d4f4ea_1.conda
  hash:
    md5: e3ffadf38171b07d753f0bb4f744d73f
    sha256: 547f68732ea283b802c484ed8b9e2ee4d3945ea7341ced3181c73da878672934
  category: main
  optional: false
- name: r-rentrez
  version: 1.2.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-httr: '>=0.5'
    r-jsonlite: '>=0.9'
    r-xml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rentrez-1.2.4-r43h785f33e_0.conda
  hash:
    md5: adaa2ab5bf7c64fa074e15efa7420211
    sha256: c3c84e4d50ba27f38e0574a96c190c760031144631eb2ddcfaaccccc56f0077d
  category: main
  optional: false
- name: r-repr
  version: 1.1.7
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-base64enc: '*'
    r-htmltools: '*'
    r-jsonlite: '*'
    r-pillar: '>=1.4.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-repr-1.1.7-r43h785f33e_1.conda
  hash:
    md5: c5196ead473f381384bc3dda3671c346
    sha256: 9370e2a799f1288c1e3f1b9d26977d3f779e11d90891e7da29d72a9bd328b511
  category: main
  optional: false
- name: r-rex
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-lazyeval: '*'
    r-magrittr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rex-1.2.1-r43hc72bb7e_3.conda
  hash:
    md5: 9a6d7084612d11b36edd91c25616f364
    sha256: 37eb416b385c79e4928880753ea1c77f401fdaf9e10a87646fd809dece0e7cb4
  category: main
  optional: false
- name: r-ritis
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crul: '>=0.4.0'
    r-data.table: '>=1.9.6'
    r-jsonlite: '>=1.5'
    r-solrium: '>=1.0.2'
    r-tibble: '>=1.3.4'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ritis-1.0.0-r43hc72bb7e_3.conda
  hash:
    md5: ccda3b9bd04ee85b109bca43de494f89
    sha256: 7e22f003743f225b0e6c02a6f51a550b22d8bceb1dc49010ffc715ce06522327
  category: main
  optional: false
- name: r-rlang
  version: 1.1.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rlang-1.1.6-r43h93ab643_0.conda
  hash:
    md5: 057b78b5adfffc99092504a1da563abe
    sha256: abffd4a1a86b16a3ef3fa56f9eb8a94502f353092e91332fe533a7e14eafbc19
  category: main
  optional: false
- name: r-rmarkdown
  version: '2.29'
  manager: conda
  platform: linux-64
  dependencies:
    pandoc: '>=1.14'
    r-base: '>=4.3,<4.4.0a0'
    r-bslib: '>=0.2.5.1'
    r-evaluate: '>=0.13'
    r-fontawesome: '>=0.5.0'
    r-htmltools: '>=0.5.1'
    r-jquerylib: '*'
    r-jsonlite: '*'
    r-knitr: '>=1.43'
    r-tinytex: '>=0.31'
    r-xfun: '>=0.36'
    r-yaml: '>=2.1.19'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rmarkdown-2.29-r43hc72bb7e_0.conda
  hash:
    md5: 5ecdb9c42acf2f0730c9793dfac09b8d
    sha256: 4ab2f607c0caf708957115afc8b476472efdd723f8a36f24399190b45cb01896
  category: main
  optional: false
- name: r-rncl
  version: 0.8.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-progress: '>=1.1.2'
    r-rcpp: '>=0.11.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rncl-0.8.7-r43h0d4f4ea_2.conda
  hash:
    md5: 66ceca663a0dff04049f0ec4a64201e6
    sha256: d0f0bfe1a7bfa0531ecf4c8abe946399176d7c93fb1093453c283680388f0021
  category: main
  optional: false
- name: r-rotl
  version: 3.1.0
  manager: conda
  platform: linux-64
  dependencies:
    r-ape: '*'
    r-assertthat: '>=0.1'
    r-base: '>=4.3,<4.4.0a0'
    r-httr: '*'
    r-jsonlite: '*'
    r-rentrez: '*'
    r-rncl: '>=0.6.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rotl-3.1.0-r43hc72bb7e_2.conda
  hash:
    md5: 80babc4d4f5a656f5f04eea0394fefd8
    sha256: 1ed3ecdd37693da2629abfdcb300851e18318072f88af0d2be5eb5564a9111b6
  category: main
  optional: false
- name: r-rpart
  version: 4.1.24
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rpart-4.1.24-r43h2b5f3a1_0.conda
  hash:
    md5: f350255d8dfffecfc079a7e3f79a2db2
    sha256: 47aa5c0e8469147607b0b50a01c17dd01929fcf42d08e7f4534882dec63091dc
  category: main
  optional: false
- name: r-rredlist
  version: 1.1.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-crul: '>=0.3.8'
    r-curl: '*'
    r-jsonlite: '>=1.1'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rredlist-1.1.1-r43hc72bb7e_0.conda
  hash:
    md5: 6270f0e19aea8fe00cf579528f844eae
    sha256: c87aaa56d7237772cd8ff1a5e00672e4871deda2986ea1c4e227f0afedf95864
  category: main
  optional: false
- name: r-rstudioapi
  version: 0.17.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rstudioapi-0.17.1-r43hc72bb7e_0.conda
  hash:
    md5: 94a2efa5a76ae146730e2e35a8efa0ad
    sha256: e822121141312733e7d08f9fe879e4981b05a4db675eaabce400d18f728c3135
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
    openssl: '>=3.5.2,<4.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '*'
    r-wk: '>=0.6.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-s2-1.1.9-r43h7d5736c_1.conda
  hash:
    md5: b20d036713e3caf5e4ba54f0cb6ad9e5
    sha256: fa86077ccb15c0c39b276f2fe58ed0c48af49d4dc5b0179b4050b3d5e1ce7a70
  category: main
  optional: false
- name: r-sass
  version: 0.4.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-digest: '*'
    r-fs: '*'
    r-htmltools: '*'
    r-r6: '*'
    r-rappdirs: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sass-0.4.10-r43h93ab643_0.conda
  hash:
    md5: 7e74b09775521a8ac1464c413e3c2646
    sha256: 0a561a42c3a7cfad79a34d91085c7c45194fa109c767ba7b3c28119919d4f6c8
  category: main
  optional: false
- name: r-scales
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-farver: '>=2.0.0'
    r-labeling: '*'
    r-lifecycle: '*'
    r-munsell: '>=0.5'
    r-r6: '*'
    r-rcolorbrewer: '*'
    r-viridislite: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scales-1.4.0-r43hc72bb7e_0.conda
  hash:
    md5: ba5fa427e6421aded56f95bd925e3572
    sha256: 327f489acea0a1057de4f8f9869283f960136006a6c59fe92e7594d5f5647a2d
  category: main
  optional: false
- name: r-sf
  version: '1.0_20'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.13.0,<3.13.1.0a0'
    libgcc: '>=13'
    libgdal-core: '>=3.10.2,<3.11.0a0'
    libstdcxx: '>=13'
    proj: '>=9.5.1,<9.6.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-classint: '>=0.4_1'
    r-dbi: '>=0.8'
    r-magrittr: '*'
    r-rcpp: '>=0.12.18'
    r-s2: '>=1.1.0'
    r-units: '>=0.7_0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sf-1.0_20-r43h4d3cc04_0.conda
  hash:
    md5: 58c6c3fbb8adbfea9de7720bdeea9983
    sha256: 0443bf799c15ee492ce7a2129ead82175dd233c185abce436c13e90f7bfa5c70
  category: main
  optional: false
- name: r-solrium
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crul: '>=0.4.0'
    r-dplyr: '>=0.5.0'
    r-jsonlite: '>=1.0'
    r-plyr: '>=1.8.4'
    r-r6: '*'
    r-tibble: '>=1.4.2'
    r-xml2: '>=1.0.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-solrium-1.2.0-r43h785f33e_3.conda
  hash:
    md5: dccb7a0f1748a2ed115483ec86a1466f
    sha256: 7478d494bb4cc60236f7704ba84c870e2e16f9897dfae0c81267c2bd2593c264
  category: main
  optional: false
- name: r-sp
  version: '2.2_0'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sp-2.2_0-r43h2b5f3a1_0.conda
  hash:
    md5: 47c25794ea333c3529032865f780422d
    sha256: d814e6af6990ced3ec2bed83a21fcd9fed1ecff4dfd6379a6c888b18dab4494f
  category: main
  optional: false
- name: r-stringi
  version: 1.8.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=75.1,<76.0a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-stringi-1.8.7-r43h3c328a7_0.conda
  hash:
    md5: 05f7189c872c35b10688e523f23ccbc6
    sha256: 1a7f536d3a515f036434c5b4e0ec902981e072efae8be0758cf951d90f37ef9a
  category: main
  optional: false
- name: r-stringr
  version: 1.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-glue: '>=1.6.1'
    r-lifecycle: '>=1.0.3'
    r-magrittr: '*'
    r-rlang: '>=1.0.0'
    r-stringi: '>=1.5.3'
    r-vctrs: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-stringr-1.5.2-r43h785f33e_0.conda
  hash:
    md5: 6607925b2cf647865087a739429ad04e
    sha256: bc37452f8aa402d40edb58e4974660e6ed37e305eab44b6c52da5776abff199e
  category: main
  optional: false
- name: r-survival
  version: '3.8_3'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-matrix: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-survival-3.8_3-r43h2b5f3a1_0.conda
  hash:
    md5: e0310ee9becb6ac350695e7e8c42c2e9
    sha256: e06c607398fa5a44a84fe700d79f0bf3eea3b79875d96b2c56f88a592e60a079
  category: main
  optional: false
- name: r-sys
  version: 3.4.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-sys-3.4.3-r43h2b5f3a1_0.conda
  hash:
    md5: b7ce9f99da446a47b97950ff9a9cbb60
    sha256: ebd762d2512bd6ca2da8452eb73d83e1f3913bfd8931a088adb25c4f2932b423
  category: main
  optional: false
- name: r-taxize
  version: 0.10.0
  manager: conda
  platform: linux-64
  dependencies:
    r-ape: '*'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-conditionz: '*'
    r-crayon: '*'
    r-crul: '>=0.7.0'
    r-data.table: '*'
    r-foreach: '*'
    r-jsonlite: '*'
    r-natserv: '>=1.0.0'
    r-phangorn: '*'
    r-r6: '*'
    r-ritis: '>=0.7.6'
    r-rotl: '>=3.0.0'
    r-rredlist: '*'
    r-tibble: '>=1.2'
    r-wikitaxa: '>=0.3.0'
    r-worrms: '>=0.4.0'
    r-xml2: '>=1.2.0'
    r-zoo: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-taxize-0.10.0-r43h785f33e_0.conda
  hash:
    md5: a05495d689335f8a691ec1dfaee3250d
    sha256: bfebd45060eb7b4dc2404ba4abaae81e2b64af6254a46354c45e46d1e502a1d6
  category: main
  optional: false
- name: r-taxonomycleanr
  version: 1.6.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-covr: '*'
    r-data.table: '>=1.12.2'
    r-eml: '>=2.0.3'
    r-httr: '>=1.4.1'
    r-ritis: '>=1.0.0'
    r-stringr: '>=1.2.0'
    r-taxize: '>=0.9.99'
    r-worrms: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-taxonomycleanr-1.6.2-r43ha770c72_2.conda
  hash:
    md5: 7a1553fcf6506f79c2f7c62a6cae9931
    sha256: 5cf10e752275ce399ca45cbb7c8d5568e9238a0b81d49bc754aee36caecb5613
  category: main
  optional: false
- name: r-terra
  version: '1.8_42'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    geos: '>=3.13.0,<3.13.1.0a0'
    libgcc: '>=13'
    libgdal-core: '>=3.10.2,<3.11.0a0'
    libstdcxx: '>=13'
    proj: '>=9.5.1,<9.6.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '>=1.0_10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-terra-1.8_42-r43h4d3cc04_0.conda
  hash:
    md5: 76ba7973770c1dcad131f27c9ab1468c
    sha256: 6605411a0fac186dfb0432a34aad6b25f777ee791d027ec31f6767ffabaf8fed
  category: main
  optional: false
- name: r-tibble
  version: 3.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-fansi: '>=0.4.0'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '*'
    r-pillar: '>=1.8.1'
    r-pkgconfig: '*'
    r-rlang: '>=1.0.2'
    r-vctrs: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tibble-3.3.0-r43h2b5f3a1_0.conda
  hash:
    md5: e12f4dc87c2ab21d2e4384cbf8f42111
    sha256: fff2641f31b314a5d1c5f71e2ec36eb2b8e808e0376d5fc3c4db836230ef717e
  category: main
  optional: false
- name: r-tidyr
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '>=3.4.1'
    r-dplyr: '>=1.0.10'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-magrittr: '*'
    r-purrr: '>=1.0.1'
    r-rlang: '>=1.0.4'
    r-stringr: '>=1.5.0'
    r-tibble: '>=2.1.1'
    r-tidyselect: '>=1.2.0'
    r-vctrs: '>=0.5.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tidyr-1.3.1-r43h0d4f4ea_1.conda
  hash:
    md5: f3e46eed831fa7cbce60dfead1ff6268
    sha256: ed3441377e331540aeb2790c741770d2396672751117f665edaa75745b12cae8
  category: main
  optional: false
- name: r-tidyselect
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '>=3.3.0'
    r-glue: '>=1.3.0'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.4'
    r-vctrs: '>=0.5.2'
    r-withr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tidyselect-1.2.1-r43hc72bb7e_1.conda
  hash:
    md5: f55367f874307bb57575ac1506079178
    sha256: 47d2aa15d4dd24630c1d22612717043392b6d7d71f62debdb4b5daada7074761
  category: main
  optional: false
- name: r-tinytex
  version: '0.57'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-xfun: '>=0.5'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-tinytex-0.57-r43hc72bb7e_0.conda
  hash:
    md5: 1986e92b398b17e8c88353dc2e444939
    sha256: 9d1061d8aeffac7bcb4f8a0b927daf7fe0df9f7239b062f6ee0db06973b55593
  category: main
  optional: false
- name: r-triebeard
  version: 0.4.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-triebeard-0.4.1-r43h3697838_3.conda
  hash:
    md5: 693b47d8c3dcd1992ef0a0243200d694
    sha256: 0278471d660f68d3c53fb1fd5775f534f291137d7307fb19698c348c8030ba59
  category: main
  optional: false
- name: r-tzdb
  version: 0.5.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-cpp11: '>=0.5.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tzdb-0.5.0-r43h3697838_1.conda
  hash:
    md5: 4a274c181d15c97ff48421f385f12392
    sha256: 6392381fbf8c8d412f2d6567a16ab48413321b9038326113202bfe5a2ae52004
  category: main
  optional: false
- name: r-units
  version: '0.8_7'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libudunits2: '>=2.2.28,<3.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-units-0.8_7-r43h3697838_0.conda
  hash:
    md5: 231f71414b5fd44cccd5cff7b3a17174
    sha256: 0c031f1ffa0c84c63ab059d4d7e01e2b24bd0bdc4c13f9061aa8f67b09f8a48b
  category: main
  optional: false
- name: r-urltools
  version: 1.7.3.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-rcpp: '*'
    r-triebeard: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-urltools-1.7.3.1-r43h3697838_0.conda
  hash:
    md5: 0b0294f6a2bc264e9024d52161b468d3
    sha256: e168e927e326fd35c4b93f39209cd08d1a47072745e20f3f3c4f02c26b4916ee
  category: main
  optional: false
- name: r-utf8
  version: 1.2.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-utf8-1.2.6-r43h2b5f3a1_0.conda
  hash:
    md5: a2b3283964103f1ff47d6acea6f69e24
    sha256: fd2677c1425d34fdc02b0b8a1a1559749018ec56a73d7656ad519771367cf8f0
  category: main
  optional: false
- name: r-uuid
  version: '1.2_1'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-uuid-1.2_1-r43hdb488b9_0.conda
  hash:
    md5: 910f2a2f84f53da39d2f0969abe160ad
    sha256: c26257dd49c70178319ba27bde1a2cd1cad709485304913d29b4db0b52ec2f44
  category: main
  optional: false
- name: r-v8
  version: 7.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-curl: '>=1.0'
    r-jsonlite: '>=1.0'
    r-rcpp: '>=0.12.12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-v8-7.0.0-r43h3697838_0.conda
  hash:
    md5: 52941079a9f0209de89263f759e7d178
    sha256: 37c90755382ffb28bd1341f60183152c8ad67f57287aefd66cd9d5d8f3b16d8d
  category: main
  optional: false
- name: r-vctrs
  version: 0.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vctrs-0.6.5-r43h0d4f4ea_1.conda
  hash:
    md5: 7f4c30bb576acec2a682c40790c2d406
    sha256: f0d086f275bbd590678e3bc43b7a8ac7e4402a15727efdff0308b16efcbeac03
  category: main
  optional: false
- name: r-viridis
  version: 0.6.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-ggplot2: '>=1.0.1'
    r-gridextra: '*'
    r-viridislite: '>=0.4.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridis-0.6.5-r43hc72bb7e_1.conda
  hash:
    md5: 2db82cfb1d2aad914762e9a6e778bda6
    sha256: 2bbf0b1a266f536a2fd03e39fcc888d0bcd07646b7aaa6b0de556ce686dba415
  category: main
  optional: false
- name: r-viridislite
  version: 0.4.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridislite-0.4.2-r43hc72bb7e_2.conda
  hash:
    md5: 2a5b8c2803b5714f3319a238c66cc9e7
    sha256: 03ee114f1194bd5ca6f2bfeb9aac61f170ffc6ec23920371bd3cd26e8d6cb9b2
  category: main
  optional: false
- name: r-vroom
  version: 1.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
    r-bit64: '*'
    r-cli: '*'
    r-cpp11: '>=0.2.0'
    r-crayon: '*'
    r-glue: '*'
    r-hms: '*'
    r-lifecycle: '*'
    r-progress: '>=1.2.1'
    r-rlang: '>=0.4.2'
    r-tibble: '>=2.0.0'
    r-tidyselect: '*'
    r-tzdb: '>=0.1.1'
    r-vctrs: '>=0.2.0'
    r-withr: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vroom-1.6.5-r43h0d4f4ea_1.conda
  hash:
    md5: 2fc1d56664063aaa4ffd43a702a71baf
    sha256: be61c3b6167d4a459fdc03ad0656a39a01413bb288a93dc17e09dfacdda04f7d
  category: main
  optional: false
- name: r-wikidataqueryservicer
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-dplyr: '>=1.0.0'
    r-httr: '>=1.2.1'
    r-jsonlite: '>=1.2'
    r-purrr: '>=0.3.4'
    r-ratelimitr: '>=0.4.1'
    r-readr: '>=1.3.1'
    r-rex: '>=1.2.0'
    r-wikipedir: '>=1.5.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-wikidataqueryservicer-1.0.0-r43hc72bb7e_3.conda
  hash:
    md5: fd4dfb9d720f6d566ab457030f763961
    sha256: 193f5522003961f75875b6457d1162f6154caf95f55803df4388f17c252e8e5a
  category: main
  optional: false
- name: r-wikidatar
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crayon: '*'
    r-dplyr: '*'
    r-hmisc: '*'
    r-httr: '*'
    r-jsonlite: '*'
    r-pbapply: '*'
    r-progress: '*'
    r-readr: '*'
    r-stringr: '*'
    r-tibble: '*'
    r-wikidataqueryservicer: '*'
    r-wikipedir: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-wikidatar-2.3.3-r43hc72bb7e_3.conda
  hash:
    md5: 20e64960980fea18aeed625a35cd88fb
    sha256: 24b802b51a56b544630ba98cd2599261ea60e6aeb140826a9aeec9cc34452be7
  category: main
  optional: false
- name: r-wikipedir
  version: 1.7.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-httr: '*'
    r-jsonlite: '*'
    r-magrittr: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-wikipedir-1.7.1-r43hc72bb7e_1.conda
  hash:
    md5: eef8a8b08c124262cd2cb894ad1f9790
    sha256: 40ddc300264eb0b5b57c69d2d65cf45b5d21d25a1c3a37dae83f006bdf1e9cae
  category: main
  optional: false
- name: r-wikitaxa
  version: 0.4.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crul: '>=0.3.4'
    r-curl: '*'
    r-data.table: '*'
    r-jsonlite: '*'
    r-tibble: '*'
    r-wikidatar: '*'
    r-xml2: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-wikitaxa-0.4.0-r43h785f33e_3.conda
  hash:
    md5: 57671aabc592b449459c46be6004c43f
    sha256: c469bd72ccca114bce170f07792f5df839e1fce4224a40e2e35b5274db44f726
  category: main
  optional: false
- name: r-withr
  version: 3.0.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-withr-3.0.2-r43hc72bb7e_0.conda
  hash:
    md5: e503cae9a96ad7771fa6ccd3af90477b
    sha256: a23c7736286776328ba71f2922c533c59e09b8f11516aed13d1b6b282f14f57a
  category: main
  optional: false
- name: r-wk
  version: 0.9.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
    r-cpp11: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-wk-0.9.4-r43h3697838_1.conda
  hash:
    md5: 833df65f1899f2418f6491988d21147a
    sha256: 69c3f4366278db23f673990a7ecf7fdaeefba4cbeed20dda99dd6f311ae23487
  category: main
  optional: false
- name: r-worrms
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.3,<4.4.0a0'
    r-crul: '>=0.6.0'
    r-data.table: '*'
    r-jsonlite: '>=1.1'
    r-tibble: '>=1.2'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-worrms-0.4.3-r43h785f33e_1.conda
  hash:
    md5: 23277d4a02ca38cb8c4fb95d7febe9a8
    sha256: 52928f44b6920e41a793a8b7155eb3ad6aefb7c70555682c9ce2de53305e089b
  category: main
  optional: false
- name: r-xfun
  version: '0.53'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-xfun-0.53-r43h3697838_0.conda
  hash:
    md5: 0acf47e924912990f08c13f043c1aa46
    sha256: c6a3f33b3ad2d10b6f7bd355910986e9218cf02b16ef34f48c4aed68b316190d
  category: main
  optional: false
- name: r-xml
  version: 3.99_0.17
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libxml2: '>=2.13.5,<2.14.0a0'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-xml-3.99_0.17-r43h5bae778_2.conda
  hash:
    md5: 0b6f80438b17c41128f8e00a15aae22d
    sha256: 6cbe8ad95acb110a8796a2461d3e31de32ff700011e419431bcffc049d4cc983
  category: main
  optional: false
- name: r-xml2
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: '>=5.8.1,<6.0a0'
    libstdcxx: '>=14'
    libxml2: '>=2.13.8,<2.14.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    r-base: '>=4.3,<4.4.0a0'
    r-cli: '*'
    r-rlang: '>=1.1.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-xml2-1.4.0-r43hc6fd541_0.conda
  hash:
    md5: 818fd4bb19e2c4cbfe84dff41eab6ff8
    sha256: e19bb57f7d067e07cb06fd2266814d937d5f382c1bba3fb2c4c2f965ee9e64b2
  category: main
  optional: false
- name: r-yaml
  version: 2.3.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    r-base: '>=4.3,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-yaml-2.3.10-r43hdb488b9_0.conda
  hash:
    md5: ad2267cd6e74c87f2720494ea13f0fa4
    sha256: c11de3a477f233ee32467e2e084dc2194dccd597082bab1e6004d0d27bf7976d
  category: main
  optional: false
- name: r-zoo
  version: '1.8_14'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    r-base: '>=4.3,<4.4.0a0'
    r-lattice: '>=0.20_27'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-zoo-1.8_14-r43h2b5f3a1_0.conda
  hash:
    md5: 41b69e9cc03a6cd38b7107a0e037e27d
    sha256: 7d8022801957fa40a844c8e4e76d50515b9c8ebaccec30d401d65477deb57ad7
  category: main
  optional: false
- name: rav1e
  version: 0.8.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/rav1e-0.8.1-h1fbca29_0.conda
  hash:
    md5: d83958768626b3c8471ce032e28afcd3
    sha256: cf550bbc8e5ebedb6dba9ccaead3e07bd1cb86b183644a4c853e06e4b3ad5ac7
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
- name: referencing
  version: 0.37.0
  manager: conda
  platform: linux-64
  dependencies:
    attrs: '>=22.2.0'
    python: '>=3.10'
    rpds-py: '>=0.7.0'
    typing_extensions: '>=4.4.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/referencing-0.37.0-pyhcf101f3_0.conda
  hash:
    md5: 870293df500ca7e18bedefa5838a22ab
    sha256: 0577eedfb347ff94d0f2fa6c052c502989b028216996b45c7f21236f25864414
  category: main
  optional: false
- name: rpds-py
  version: 2026.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '*'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/rpds-py-2026.9.1-py312hc767a74_0.conda
  hash:
    md5: a4020e3c967776e4084184cde4b64093
    sha256: 92e00a1a6998f011c14fc5f9a76e8d4597dae1c1adaa7fb7f731f38ff8e1c00b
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
- name: soupsieve
  version: 3.0.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/soupsieve-3.0.3-pyhd8ed1ab_0.conda
  hash:
    md5: bd2ea090567b9d0a53240bd1367c87ad
    sha256: 858ae626017ccba80201e7431db6b517e53d6322b32f00fd21b64159592fa7cd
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
- name: svt-av1
  version: 4.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/svt-av1-4.0.1-hecca717_0.conda
  hash:
    md5: 2a2170a3e5c9a354d09e4be718c43235
    sha256: 4a1d2005153b9454fc21c9bad1b539df189905be49e851ec62a6212c2e045381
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
- name: tinycss2
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.5'
    webencodings: '>=0.4'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tinycss2-1.4.0-pyhd8ed1ab_0.conda
  hash:
    md5: f1acf5fdefa8300de697982bcb1761c9
    sha256: cad582d6f978276522f84bd209a5ddac824742fe2d452af6acf900f8650a73a2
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
- name: tornado
  version: 6.5.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tornado-6.5.10-py312h5cc1888_0.conda
  hash:
    md5: b0414832500d750321eddce3822bea7b
    sha256: f895c3ce9ca97435f08b376a4978df10815d0f3c3531feabbe668858b41e250f
  category: main
  optional: false
- name: traitlets
  version: 5.16.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/traitlets-5.16.1-pyhcf101f3_0.conda
  hash:
    md5: a79bf97561232a31447b6246c2153ab5
    sha256: 03dba5917f944c6684ab44c81daacac1624cd148e4b2cae215dcec594a210c48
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
- name: webencodings
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/webencodings-0.5.1-pyhd8ed1ab_3.conda
  hash:
    md5: 2841eb5bfc75ce15e9a0054b98dcd64d
    sha256: 19ff205e138bb056a46f9e3839935a2e60bd1cf01c8241a5e172a422fed4f9c6
  category: main
  optional: false
- name: x265
  version: '3.5'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/x265-3.5-h73f68a7_4.conda
  hash:
    md5: 5b049cd7e2149701a5e4e7dc90f00075
    sha256: fbf129786d8ed8949bddad9959c5edae25dc968efbe43a6567625f66d4bcf3b2
  category: main
  optional: false
- name: xerces-c
  version: 3.2.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    icu: '>=75.1,<76.0a0'
    libgcc: '>=13'
    libnsl: '>=2.0.1,<2.1.0a0'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xerces-c-3.2.5-h988505b_2.conda
  hash:
    md5: 9dda9667feba914e0e80b95b82f7402b
    sha256: 339ab0ff05170a295e59133cd0fa9a9c4ba32b6941c8a2a73484cc13f81e248a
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
- name: zeromq
  version: 4.3.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libgcc: '>=15'
    libsodium: '>=1.0.22,<1.0.23.0a0'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zeromq-4.3.5-h901266b_12.conda
  hash:
    md5: 292a05f1436b98e17055090b5ef07746
    sha256: 37dc9a5ff564fdce07c5ad002ee572057cf41dedda274d7abc154e77094d981a
  category: main
  optional: false
- name: zipp
  version: 4.1.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/zipp-4.1.1-pyh5ded981_0.conda
  hash:
    md5: 6cad4d2cec9b7b64538c225ac91d2e8a
    sha256: 3aa601ef121f42dcb79400375e72f833ddc68bc6243f3e5535168b2d69cc9c70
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
