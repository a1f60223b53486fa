# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 4812352ae4ee160c13999f9a633f4c5834143ef6bae97071c903ec70f0f376ab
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
- name: cffi
  version: 2.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libffi: '>=3.4.6,<3.5.0a0'
    libgcc: '>=14'
    pycparser: '*'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cffi-2.0.0-py312h35888ee_0.conda
  hash:
    md5: 60b9cd087d22272885a6b8366b1d3d43
    sha256: f9e906b2cb9ae800b5818259472c3f781b14eb1952e867ac5c1f548e92bf02d9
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
- name: datamash
  version: '1.9'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/datamash-1.9-hb9d3cd8_0.conda
  hash:
    md5: 576553d4b227fa5d39e9b2aaec1e3b19
    sha256: e4d4d3418955bd79873419d27488b05c8544756132d543be975702748e3ed253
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
  version: 11.4.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.4,<2.0a0'
    graphite2: '>=1.3.14,<2.0a0'
    icu: '>=75.1,<76.0a0'
    libexpat: '>=2.7.1,<3.0a0'
    libfreetype: '>=2.13.3'
    libfreetype6: '>=2.13.3'
    libgcc: '>=14'
    libglib: '>=2.84.3,<3.0a0'
    libstdcxx: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/harfbuzz-11.4.5-h15599e2_0.conda
  hash:
    md5: 1276ae4aa3832a449fcb4253c30da4bc
    sha256: 9d0d74858e8f8b76f6d3bf11a7390e6eb18eb743dd6e5fd7c4e9822634556f6d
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
  version: 3.4.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libffi-3.4.6-h2dba641_1.conda
  hash:
    md5: ede4673863426c0883c0063d853bbd85
    sha256: 764432d32db45466e87f10621db5b74363a9f847d2b8b1f9743746cd160f06ab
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
  version: 2.84.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libffi: '>=3.4.6,<3.5.0a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    pcre2: '>=10.45,<10.46.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libglib-2.84.3-hf39c6af_0.conda
  hash:
    md5: 467f23819b1ea2b89c3fc94d65082301
    sha256: e1ad3d9ddaa18f95ff5d244587fd1a37aca6401707f85a37f7d9b5002fcf16d0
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
  version: 1.56.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cairo: '>=1.18.4,<2.0a0'
    fontconfig: '>=2.15.0,<3.0a0'
    fonts-conda-ecosystem: '*'
    fribidi: '>=1.0.10,<2.0a0'
    harfbuzz: '>=11.0.1'
    libexpat: '>=2.7.0,<3.0a0'
    libfreetype: '>=2.13.3'
    libfreetype6: '>=2.13.3'
    libgcc: '>=13'
    libglib: '>=2.84.2,<3.0a0'
    libpng: '>=1.6.49,<1.7.0a0'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pango-1.56.4-hadf4263_0.conda
  hash:
    md5: 79f71230c069a287efe3a8614069ddf1
    sha256: 3613774ad27e48503a3a6a9d72017087ea70f1426f6e5541dbdb59a3b626eaaf
  category: main
  optional: false
- name: pcre2
  version: '10.45'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=13'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pcre2-10.45-hc749103_0.conda
  hash:
    md5: b90bece58b4c2bf25969b70f3be42d25
    sha256: 27c4014f616326240dcce17b5f3baca3953b6bc5f245ceb49c3fa1e6320571eb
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
- name: pycparser
  version: '3.11'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pycparser-3.11-pyh5ded981_0.conda
  hash:
    md5: 3cd164745122ab557cc30879390089e8
    sha256: 99af7c6061d7aa73cfcef615500ddf3e9f4a58c844646b7d7ce58147fb5758d7
  category: main
  optional: false
- name: python
  version: 3.12.12
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    ld_impl_linux-64: '>=2.36.1'
    libexpat: '>=2.7.1,<3.0a0'
    libffi: '>=3.4.6,<3.5.0a0'
    libgcc: '>=14'
    liblzma: '>=5.8.1,<6.0a0'
    libnsl: '>=2.0.1,<2.1.0a0'
    libsqlite: '>=3.50.4,<4.0a0'
    libuuid: '>=2.41.2,<3.0a0'
    libxcrypt: '>=4.4.36'
    libzlib: '>=1.3.1,<2.0a0'
    ncurses: '>=6.5,<7.0a0'
    openssl: '>=3.5.4,<4.0a0'
    readline: '>=8.2,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.12.12-hfe2f287_0_cpython.conda
  hash:
    md5: ceada987beec823b3c702710ee073fba
    sha256: 5386d8c8230b6478ae165ff34f57d498891ac160e871629cbb4d4256e69cc542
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
- name: pytz
  version: '2026.5'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pytz-2026.5-pyh5ded981_0.conda
  hash:
    md5: c5e97ff094d2214da824ccc08ebc5499
    sha256: 553084a7bbaad42224dc70376d3acfcc57165751f08e54951b1bd21b605e3510
  category: main
  optional: false
- name: r-base
  version: 4.2.3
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
    gcc_impl_linux-64: '>=13'
    gfortran_impl_linux-64: '*'
    gxx_impl_linux-64: '>=13'
    icu: '>=75.1,<76.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libcurl: '>=8.13.0,<9.0a0'
    libexpat: '>=2.7.0,<3.0a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    libglib: '>=2.84.1,<3.0a0'
    libiconv: '>=1.18,<2.0a0'
    libjpeg-turbo: '>=3.1.0,<4.0a0'
    liblapack: '>=3.9.0,<4.0a0'
    liblzma: '>=5.8.1,<6.0a0'
    libpng: '>=1.6.47,<1.7.0a0'
    libstdcxx: '>=13'
    libtiff: '>=4.7.0,<4.8.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    make: '*'
    pango: '>=1.56.3,<2.0a0'
    pcre2: '>=10.45,<10.46.0a0'
    readline: '>=8.2,<9.0a0'
    sed: '*'
    tk: '>=8.6.13,<8.7.0a0'
    tktable: '*'
    xorg-libxt: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base-4.2.3-h2d83a99_19.conda
  hash:
    md5: f8de08e95778697a9a4921b7b047a424
    sha256: d10c75706ec0bde07cc999df45125e3827895b52d65dc126f5b51b48c69952ff
  category: main
  optional: false
- name: r-cli
  version: 3.6.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cli-3.6.3-r42ha18555a_0.conda
  hash:
    md5: 93fc8055b8aee751e201604a02d7d06f
    sha256: 5a5b773f0931247e6bfd755d234a624de455a7cf8b880fc94124c2af49a9132d
  category: main
  optional: false
- name: r-colorspace
  version: '2.1_0'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colorspace-2.1_0-r42h57805ef_1.conda
  hash:
    md5: 68ec691b072953b496ca1a4d83b2bc3d
    sha256: 6437410735c2a063e5c95ac26cf8a0ba207fb48a45eee1d130e0c68af20590e2
  category: main
  optional: false
- name: r-crayon
  version: 1.5.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crayon-1.5.3-r42hc72bb7e_0.conda
  hash:
    md5: 4a74a6114bbea1ad8d488e99b83df3da
    sha256: 98c9fc4994cd4264454f4c4f06a7377ac818382f379f33eaaed8f705d8ddc847
  category: main
  optional: false
- name: r-ellipsis
  version: 0.3.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
    r-rlang: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ellipsis-0.3.2-r42h57805ef_2.conda
  hash:
    md5: 1673236a1895ca5cce15c888435ad2f9
    sha256: a18315a9f79e69ee31d5af39288042adf36f50164da21d1000cbd4bef0ac4dc9
  category: main
  optional: false
- name: r-fansi
  version: 1.0.6
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fansi-1.0.6-r42h57805ef_0.conda
  hash:
    md5: c12524190662098e2e8a245a3d1bc7dc
    sha256: 97fb771ea64bd5f107a73f8e0874ff7aec311e549e0e7a3507e774aef10e73b4
  category: main
  optional: false
- name: r-farver
  version: 2.1.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-farver-2.1.2-r42ha18555a_0.conda
  hash:
    md5: 475d7bcc6de3c5851b112675eb55f497
    sha256: 965b0bbe99c6d7237b75bc661979c06668b57832ad708205cdcc2c729c5afa26
  category: main
  optional: false
- name: r-ggplot2
  version: 3.4.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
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
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ggplot2-3.4.0-r42hc72bb7e_1.conda
  hash:
    md5: 1f27179535b0c14caa82c35e8f7e945f
    sha256: 607886c3e8b44cd45d5631c1e79015d3b462098e15e88d0a7f83920ccddf747e
  category: main
  optional: false
- name: r-glue
  version: 1.7.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-glue-1.7.0-r42h57805ef_0.conda
  hash:
    md5: eab803a28d66337ae3732b04c5f5604f
    sha256: 6a46e5f90589568336ee9f6eb5e0837f5563c96c360624ff749794e4e451211c
  category: main
  optional: false
- name: r-gtable
  version: 0.3.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
    r-cli: '*'
    r-glue: '*'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gtable-0.3.5-r42hc72bb7e_0.conda
  hash:
    md5: b5cff9c0564c9fcd8b62632430a0cee5
    sha256: 25d9341673c745c4644e02bb6d0365899c59415175097ad6b937ba4b8de7fcc8
  category: main
  optional: false
- name: r-isoband
  version: 0.2.7
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-isoband-0.2.7-r42ha503ecb_2.conda
  hash:
    md5: 44979df954a15195470f336cd18b5eb6
    sha256: 410bbfe7e448606acca2519862348a4d5e69092a565ee7292271340261a1cfb4
  category: main
  optional: false
- name: r-labeling
  version: 0.4.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-labeling-0.4.3-r42hc72bb7e_0.conda
  hash:
    md5: b9b940011dd81d8b60859fcd0d9775f4
    sha256: 447027c4999dc249cb8c0cd02b0aa0b96990f1ecf35ecc914bf0bfa766db7fd4
  category: main
  optional: false
- name: r-lattice
  version: '0.22_6'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lattice-0.22_6-r42h57805ef_0.conda
  hash:
    md5: 93cee3961cc5277443a3e437f6991010
    sha256: 95ff7fa829b46aa1cbc164a1fb39534c05f45fff3b1e05f1f2540679efcceb98
  category: main
  optional: false
- name: r-lifecycle
  version: 1.0.4
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lifecycle-1.0.4-r42hc72bb7e_0.conda
  hash:
    md5: 7d00a412d44005a8714c192589143b81
    sha256: 9d0ea3f231634ffb06f32076881d6b8d3fe1b86b6a55de0583dc282375bf16f5
  category: main
  optional: false
- name: r-magrittr
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-magrittr-2.0.3-r42h57805ef_2.conda
  hash:
    md5: ea3b13247660dd534a745a26f8d02365
    sha256: ac50814095c0988564f620491c38e45ea5fadbfd9ef4204971a643268cbdd0cc
  category: main
  optional: false
- name: r-mass
  version: 7.3_60.0.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mass-7.3_60.0.1-r42h57805ef_0.conda
  hash:
    md5: 0427fa6c4da6a4b2e43d8dfd022e933b
    sha256: 6c709095a198b06a5a88cd2cb35c7acadc7946a244907534631b76fee2854888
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
    r-base: '>=4.2,<4.3.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-matrix-1.6_5-r42h316c678_0.conda
  hash:
    md5: 4f52f9c56146c8692503a7d2057ba7ba
    sha256: 0fe3272b45710b8b53f171916b83b6d050547205ac0637cffdf88595f6e4330f
  category: main
  optional: false
- name: r-mgcv
  version: '1.9_1'
  manager: conda
  platform: linux-64
  dependencies:
    _openmp_mutex: '>=4.5'
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.2,<4.3.0a0'
    r-matrix: '*'
    r-nlme: '>=3.1_64'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mgcv-1.9_1-r42h316c678_0.conda
  hash:
    md5: 5c3d738118f5948f6cc29ccb63d6e2ff
    sha256: 0f2805372fd1c939a61e3181daf15d338291e7315c46bee8574bc43e431b3aa0
  category: main
  optional: false
- name: r-munsell
  version: 0.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
    r-colorspace: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-munsell-0.5.1-r42hc72bb7e_0.conda
  hash:
    md5: e7036a0b18f2ee6b108fe12b908b18f3
    sha256: 72bb748dae10714a8a2f55b6022e7d224ce37c99909ff68e59850834163e98ca
  category: main
  optional: false
- name: r-nlme
  version: '3.1_165'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
    r-base: '>=4.2,<4.3.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nlme-3.1_165-r42hbcb9c34_0.conda
  hash:
    md5: a83fa459c53c4674ee394b80b7b2fbd5
    sha256: 6ece5fa8f5fd1c5cd1725b97ea40e20aaa31fb792541353e1b41d76879e38d25
  category: main
  optional: false
- name: r-pillar
  version: 1.9.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
    r-cli: '*'
    r-crayon: '>=1.3.4'
    r-ellipsis: '*'
    r-fansi: '*'
    r-lifecycle: '*'
    r-rlang: '>=0.3.0'
    r-utf8: '>=1.1.0'
    r-vctrs: '>=0.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pillar-1.9.0-r42hc72bb7e_1.conda
  hash:
    md5: 07d5ce8e710897745f14c951ff947cdd
    sha256: f49dd2aca4d95f6276f06e1bab14ebc44546bd60f6060900d35ad34fab456522
  category: main
  optional: false
- name: r-pkgconfig
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pkgconfig-2.0.3-r42hc72bb7e_3.conda
  hash:
    md5: 469b66f84a5d234689b423c9821b188c
    sha256: 928cd5897492d83f367d065ed2e7dc155c361668fd8d9dcb3648dfed7434035b
  category: main
  optional: false
- name: r-r6
  version: 2.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-r6-2.5.1-r42hc72bb7e_2.conda
  hash:
    md5: 1473a12b55128f8ac776ae5595a4d0cb
    sha256: beb6ab49fa3bf0934eb66e35778f60ef9477de5674097763785eb58c4fa1b768
  category: main
  optional: false
- name: r-rcolorbrewer
  version: '1.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcolorbrewer-1.1_3-r42h785f33e_2.conda
  hash:
    md5: b7b475c73493f70cbbb9d7213b94aed1
    sha256: 284d772a985acabbe9b339fcd0418fea9461097fd85a4f9db790e7d851878aa1
  category: main
  optional: false
- name: r-rlang
  version: 1.1.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rlang-1.1.4-r42ha18555a_0.conda
  hash:
    md5: ab6364a17b32268b82c46f09695a9cc9
    sha256: c86dddcf8b7f006c7e0324f98be65d2246949a7ad1587f0bf561affffa883d12
  category: main
  optional: false
- name: r-scales
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
    r-farver: '>=2.0.0'
    r-labeling: '*'
    r-lifecycle: '*'
    r-munsell: '>=0.5'
    r-r6: '*'
    r-rcolorbrewer: '*'
    r-viridislite: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scales-1.3.0-r42hc72bb7e_0.conda
  hash:
    md5: 0af4021fe6d0047bbf7a34bf21c50bdd
    sha256: 53b4e8eea8613e7f44da49fffc24888f9b2d08d732b5d0a5259070fcb0bcb7d1
  category: main
  optional: false
- name: r-tibble
  version: 3.2.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
    r-fansi: '>=0.4.0'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '*'
    r-pillar: '>=1.8.1'
    r-pkgconfig: '*'
    r-rlang: '>=1.0.2'
    r-vctrs: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tibble-3.2.1-r42h57805ef_2.conda
  hash:
    md5: b1278a5148c9e52679bb72112770cdc3
    sha256: 66568a83350079c5adf96295f5c6f7098949fd96fd404272c50b92a1352c2fce
  category: main
  optional: false
- name: r-utf8
  version: 1.2.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-utf8-1.2.4-r42h57805ef_0.conda
  hash:
    md5: 1da2e3bcbf75c6ddc3466941d88ff93f
    sha256: 27c92bff7b0de286f4e6eccbbdbac5f2b1322c9195b098e49de46d0787fb827b
  category: main
  optional: false
- name: r-vctrs
  version: 0.6.5
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.2,<4.3.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vctrs-0.6.5-r42ha503ecb_0.conda
  hash:
    md5: 5689030c60302fb5bb7a48b54c11dbe8
    sha256: 13c366205c81f6278892290dcd6b00d3b5e66bd8b67195969d68fdb5277a1bee
  category: main
  optional: false
- name: r-viridislite
  version: 0.4.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridislite-0.4.2-r42hc72bb7e_1.conda
  hash:
    md5: e7a6483f639fb958747100bd17550ed6
    sha256: 71eee5229a87da51d1ba373eae0ff62d3f29d84b1e07d5b8b67aaa75c103fdf7
  category: main
  optional: false
- name: r-withr
  version: 3.0.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.2,<4.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-withr-3.0.0-r42hc72bb7e_0.conda
  hash:
    md5: 972eaab581c25fff9ea6986aa6ab281a
    sha256: dc808fe6dd3481a2272d3265d365346b96b2e881e82a6af43e36ee767349e4e7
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
- name: rpy2
  version: 3.5.11
  manager: conda
  platform: linux-64
  dependencies:
    cffi: '>=1.10.0,!=1.13.0'
    jinja2: '*'
    libgcc-ng: '>=12'
    python: '>=3.12,<3.13.0a0'
    python_abi: 3.12.* *_cp312
    pytz: '*'
    r-base: '>=4.2,<4.3.0a0'
    simplegeneric: '*'
    tzlocal: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/rpy2-3.5.11-py312r42hc7c0aa3_3.conda
  hash:
    md5: 0bbf1066cefe36c32d7d431affd0566f
    sha256: fe0cc1cb7abd7ff81d4eaba257386a4318d33780612cc914d59c4e9a685dd2d2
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
- name: simplegeneric
  version: 0.8.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/simplegeneric-0.8.1-pyhd8ed1ab_2.conda
  hash:
    md5: 2de86cf789b12b746f75bb7c19afe84f
    sha256: 6300a24b1d285b5648cfaf33b8813bdecc9cd6f97a6cea4120f3493a5a7d27a8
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
- name: tzlocal
  version: 5.4.4
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tzlocal-5.4.4-pyh8f84b5b_0.conda
  hash:
    md5: cbd15812c946aecc2d9479318aca450f
    sha256: 5d693f6f22b584fb69bac52e716872a1432c50527ced54d66064cc27e5946c0b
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
