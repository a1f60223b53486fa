# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 768fb36e1bdb4e5c2d01a66389d9b5b5c407837c5603ded591f6b3d4df170b74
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
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: 2.39 hcc3a1bd_1
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/binutils_impl_linux-64-2.39-he00db2b_1.conda
  hash:
    md5: 3d726e8b51a1f5bfd66892a2b7d9db2d
    sha256: 69a7c32141475dab43de2f19b7a67c14596cbb357cdb5891ff866918f8f65a2e
  category: main
  optional: false
- name: binutils_linux-64
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: 2.39.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/binutils_linux-64-2.39-h5fc0e48_13.conda
  hash:
    md5: 7f25a524665e4e2f8a5f86522f8d0e31
    sha256: 9ccdc61d461dc174f6d5af33064bf58ebcbccb7cf3d62eee0e584c7e4764e828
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
  version: 1.16.0
  manager: conda
  platform: linux-64
  dependencies:
    fontconfig: '>=2.13.96,<3.0a0'
    fonts-conda-ecosystem: '*'
    freetype: '>=2.10.4,<3.0a0'
    icu: '>=69.1,<70.0a0'
    libgcc-ng: '>=10.3.0'
    libglib: '>=2.70.2,<3.0a0'
    libpng: '>=1.6.37,<1.7.0a0'
    libxcb: '>=1.13,<1.14.0a0'
    libzlib: '>=1.2.11,<2.0.0a0'
    pixman: '>=0.40.0,<1.0a0'
    xorg-libice: '*'
    xorg-libsm: '*'
    xorg-libx11: '*'
    xorg-libxext: '*'
    xorg-libxrender: '*'
    zlib: '>=1.2.11,<1.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cairo-1.16.0-ha12eb4b_1010.tar.bz2
  hash:
    md5: e15c0969bf37df9dae513a48ac871a7d
    sha256: 4e64ee154efc450d54f5ad1b674ad3ef25585f4f5c4ad60fc32b72eac6c2927f
  category: main
  optional: false
- name: curl
  version: 7.86.0
  manager: conda
  platform: linux-64
  dependencies:
    krb5: '>=1.19.3,<1.20.0a0'
    libcurl: 7.86.0 h2283fc2_1
    libgcc-ng: '>=12'
    libssh2: '>=1.10.0,<2.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=3.0.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/curl-7.86.0-h2283fc2_1.tar.bz2
  hash:
    md5: 9d4149760567cb232691cce2d8ccc21f
    sha256: 9c7de3c405c8195a02dd829f4b9b1a8a14b5bca4670b8e6a05554df63d0b92af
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
- name: expat
  version: 2.8.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libexpat: 2.8.5 hd2095e1_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/expat-2.8.5-hd2095e1_0.conda
  hash:
    md5: 30a967b6ac673c8f21b64604a2b9ccd6
    sha256: c18c5196847fbf5ba3653f13664bf1a57c87aaa063b87d77c246e3b040aa1963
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
  version: 2.14.2
  manager: conda
  platform: linux-64
  dependencies:
    expat: '>=2.5.0,<3.0a0'
    freetype: '>=2.12.1,<3.0a0'
    libgcc-ng: '>=12'
    libuuid: '>=2.32.1,<3.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/fontconfig-2.14.2-h14ed4e7_0.conda
  hash:
    md5: 0f69b688f52ff6da70bccb7ff7001d1d
    sha256: 155d534c9037347ea7439a2c6da7c24ffec8e5dd278889b4c57274a1d91e0a83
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
  version: 2.12.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libpng: '>=1.6.39,<1.7.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/freetype-2.12.1-h267a509_2.conda
  hash:
    md5: 9ae35c3d96db2c94ce0cef86efdfa2cb
    sha256: b2e3c449ec9d907dd4656cb0dc93e140f447175b125a3824b31368b06c666bb6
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
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_impl_linux-64: '>=2.39'
    libgcc-devel_linux-64: 9.5.0 h0a57e50_19
    libgcc-ng: '>=9.5.0'
    libgomp: '>=9.5.0'
    libsanitizer: 9.5.0 h2f262e1_19
    libstdcxx-ng: '>=9.5.0'
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gcc_impl_linux-64-9.5.0-h99780fb_19.tar.bz2
  hash:
    md5: da185e537a469401ff741c5028b9320c
    sha256: 2d4caeb0a0515edadc1f44fa8dc4018021057c341f7d6205b30cebff749130e2
  category: main
  optional: false
- name: gcc_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: 2.39 h5fc0e48_13
    gcc_impl_linux-64: 9.5.0.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gcc_linux-64-9.5.0-h4258300_13.conda
  hash:
    md5: 942a9833d5a5930ca7b3722dbc4ca9c0
    sha256: eb1710d1a7fed81e09687443eeaf1f66f67c75a7d84275e49aebe865d26df336
  category: main
  optional: false
- name: gettext
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    gettext-tools: 0.25.1 h0e23cf9_2
    libasprintf: 0.25.1 h0e23cf9_2
    libasprintf-devel: 0.25.1 h0e23cf9_2
    libgcc: '>=15'
    libgettextpo: 0.25.1 h0e23cf9_2
    libgettextpo-devel: 0.25.1 h0e23cf9_2
    libiconv: '>=1.18,<2.0a0'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gettext-0.25.1-h0e23cf9_2.conda
  hash:
    md5: 9b6567ae3ec9c82e453d1a1c289746c9
    sha256: d1e6ef6759c207e3d7c65162033c803a5ae48cf6c8b9929c6d7e504d5cd2123f
  category: main
  optional: false
- name: gettext-tools
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gettext-tools-0.25.1-h0e23cf9_2.conda
  hash:
    md5: 34cbda88de5f6fb5b1b967510b9c1df3
    sha256: c9e1c26e0d5f0cdcf11f2a02f87b4f833ae0b57a0ea7827d09b67ef1fbc5776e
  category: main
  optional: false
- name: gfortran_impl_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    gcc_impl_linux-64: '>=9.5.0'
    libgcc-ng: '>=9.5.0'
    libgfortran5: '>=9.5.0'
    libstdcxx-ng: '>=4.9'
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gfortran_impl_linux-64-9.5.0-hf1096a2_19.tar.bz2
  hash:
    md5: 77749a2835210e114d95a34d88d8d22a
    sha256: c7754aff9d698a69de581429abf515c63dfc436f52f5085eff78f2ce9c9782f5
  category: main
  optional: false
- name: gfortran_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: 2.39 h5fc0e48_13
    gcc_linux-64: 9.5.0 h4258300_13
    gfortran_impl_linux-64: 9.5.0.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gfortran_linux-64-9.5.0-hdb51d14_13.conda
  hash:
    md5: 61b7cae3f6924e45af68c7ffc48bc214
    sha256: 3b7435c46f230992ddd9a8ea4a7f061364e742defa82be7d66620ba94f32140a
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
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    gcc_impl_linux-64: 9.5.0 h99780fb_19
    libstdcxx-devel_linux-64: 9.5.0 h0a57e50_19
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gxx_impl_linux-64-9.5.0-h99780fb_19.tar.bz2
  hash:
    md5: 2715a43223661e9cee63bc977e42e55e
    sha256: 862c2b2bd41eeadf0816fc132bcaf59227812f83238471021e4ccbb020585261
  category: main
  optional: false
- name: gxx_linux-64
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    binutils_linux-64: 2.39 h5fc0e48_13
    gcc_linux-64: 9.5.0 h4258300_13
    gxx_impl_linux-64: 9.5.0.*
    sysroot_linux-64: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gxx_linux-64-9.5.0-h43f449f_13.conda
  hash:
    md5: 2acc0f10529a57cb166ce6bfd61bab10
    sha256: fd66c89912a8039ef2d8fb7c550f4ed2db86209b77558c73b0dd6715e835584c
  category: main
  optional: false
- name: harfbuzz
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    cairo: '>=1.16.0,<2.0.0a0'
    freetype: '>=2.10.4,<3.0a0'
    graphite2: '*'
    icu: '>=69.1,<70.0a0'
    libgcc-ng: '>=10.3.0'
    libglib: '>=2.70.2,<3.0a0'
    libstdcxx-ng: '>=10.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/harfbuzz-4.2.0-h40b6f09_0.tar.bz2
  hash:
    md5: 017b20e7e98860f0bfa7492ce16390a7
    sha256: c7279c4397002c9d08e3236a8c6ae0223e92c31d4ba23952cd8292e4bb064ec1
  category: main
  optional: false
- name: icu
  version: '69.1'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    libstdcxx-ng: '>=9.4.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/icu-69.1-h9c3ff4c_0.tar.bz2
  hash:
    md5: e0773c9556d588b062a4e1424a6a02fa
    sha256: c3a356dcee44d420ce79c55a02ced8221a3ec305de9ecf3a7f1ab1c21d2fcad4
  category: main
  optional: false
- name: jpeg
  version: 9e
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/jpeg-9e-h0b41bf4_3.conda
  hash:
    md5: c7a069243e1fbe9a556ed2ec030e6407
    sha256: 8f73194d09c9ea4a7e2b3562766b8d72125cc147b62c7cf83393e3a3bbfd581b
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
  version: 1.19.3
  manager: conda
  platform: linux-64
  dependencies:
    keyutils: '>=1.6.1,<2.0a0'
    libedit: '>=3.1.20191231,<4.0a0'
    libgcc-ng: '>=10.3.0'
    libstdcxx-ng: '>=10.3.0'
    openssl: '>=3.0.0,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/krb5-1.19.3-h08a2579_0.tar.bz2
  hash:
    md5: d25e05e7ee0e302b52d24491db4891eb
    sha256: 9faad78e078a3e671f3572a01163acc1b2a47539559c746ea3ffd17c754ea578
  category: main
  optional: false
- name: ld_impl_linux-64
  version: '2.39'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/linux-64/ld_impl_linux-64-2.39-hcc3a1bd_1.conda
  hash:
    md5: 737be0d34c22d24432049ab7a3214de4
    sha256: 3e7f203e33ea497b6e468279cc5fdef7d556473c25e7466b35fd672940392469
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
- name: libasprintf
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libasprintf-0.25.1-h0e23cf9_2.conda
  hash:
    md5: 708966b4a89392fe7b7d348f41501ffc
    sha256: cd1acde49a1915b7a62a9678bdf42557f083d63f08d4ccc5cd9834553be96eb1
  category: main
  optional: false
- name: libasprintf-devel
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libasprintf: 0.25.1 h0e23cf9_2
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libasprintf-devel-0.25.1-h0e23cf9_2.conda
  hash:
    md5: c0dd9a89527063ff9b238987c428eb2d
    sha256: bb39b2e6c77cd794089161eb41a89f9af5e7b200fa4ffa6eea7bb48203959736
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
  version: 7.86.0
  manager: conda
  platform: linux-64
  dependencies:
    krb5: '>=1.19.3,<1.20.0a0'
    libgcc-ng: '>=12'
    libnghttp2: '>=1.47.0,<2.0a0'
    libssh2: '>=1.10.0,<2.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=3.0.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcurl-7.86.0-h2283fc2_1.tar.bz2
  hash:
    md5: fdca8cd67ec2676f90a70ac73a32538b
    sha256: 485249c8cf7c2bd67d8308f7d1fccbe64e54334ad6cc73168d665eed824ca3bc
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
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgcc-devel_linux-64-9.5.0-h0a57e50_19.tar.bz2
  hash:
    md5: ab924f432810933b22bac6803733574d
    sha256: 7466ea3e709d14a104fab9c50559fe547368f5a91883e32e76ecadcf8973fa9d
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
- name: libgettextpo
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgettextpo-0.25.1-h0e23cf9_2.conda
  hash:
    md5: de2346aa9d78288e6924b01a2db091c1
    sha256: 58bbdb3ee8ab85fff94435bcf4a335fd5e7b61d4d84f15d9afc8b4207d522ea3
  category: main
  optional: false
- name: libgettextpo-devel
  version: 0.25.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libgettextpo: 0.25.1 h0e23cf9_2
    libiconv: '>=1.18,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libgettextpo-devel-0.25.1-h0e23cf9_2.conda
  hash:
    md5: e98641c8a9e77ee9825c3064d96df89d
    sha256: 33f62b42aae11d94fda9bc1c65e8d272488ddf58e997766736e71e5973a4700e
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
  version: 2.74.1
  manager: conda
  platform: linux-64
  dependencies:
    gettext: '>=0.21.1,<1.0a0'
    libffi: '>=3.4,<4.0a0'
    libgcc-ng: '>=12'
    libiconv: '>=1.17,<2.0a0'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
    pcre2: '>=10.37,<10.38.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libglib-2.74.1-h7a41b64_0.tar.bz2
  hash:
    md5: 5635a2490d52955dc3192d901434c26d
    sha256: 63438f7d450b167beaad8d742259cf95bed9d9fa1510afcb0cb8fc4866081b6b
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
- name: liblzma-devel
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_MIRROR}/conda-forge/linux-64/liblzma-devel-5.8.3-hb03c661_1.conda
  hash:
    md5: 6d83d6a332c19424e9e66b69b180ec11
    sha256: adef6e8b60afb684110b06b5310977c6836e1c923ce3ec199f45c0f000b42f20
  category: main
  optional: false
- name: libnghttp2
  version: 1.58.0
  manager: conda
  platform: linux-64
  dependencies:
    c-ares: '>=1.23.0,<2.0a0'
    libev: '>=4.33,<5.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=3.2.0,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libnghttp2-1.58.0-h47da74e_1.conda
  hash:
    md5: 700ac6ea6d53d5510591c4344d5c989a
    sha256: 1910c5306c6aa5bcbd623c3c930c440e9c77a5a019008e1487810e3c1d3716cb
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
  version: 1.6.43
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpng-1.6.43-h2797004_0.conda
  hash:
    md5: 009981dd9cfcaa4dbfa25ffaed86bcae
    sha256: 502f6ff148ac2777cc55ae4ade01a8fc3543b4ffab25c4e0eaa15f94e90dd997
  category: main
  optional: false
- name: libsanitizer
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.5.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsanitizer-9.5.0-h2f262e1_19.tar.bz2
  hash:
    md5: ec1a30921d0fac7d7b0a89686fa507ef
    sha256: fa184f936c0bbada2f62921ffccefb41e34339df510fe4ddf655d311859cb2f9
  category: main
  optional: false
- name: libssh2
  version: 1.11.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
    openssl: '>=3.1.1,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libssh2-1.11.0-h0841786_0.conda
  hash:
    md5: 1f5a58e686b13bcfde88b93f547d23fe
    sha256: 50e47fd9c4f7bf841a11647ae7486f65220cfc988ec422a4475fe8d5a823824d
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
  version: 9.5.0
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libstdcxx-devel_linux-64-9.5.0-h0a57e50_19.tar.bz2
  hash:
    md5: 110182af718f862c43ac3be597a02c8a
    sha256: a2a46472d0b6329fe96dd9ed9b150852384ab227ca44f5297b1882c8f9b78333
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
  version: 4.4.0
  manager: conda
  platform: linux-64
  dependencies:
    jpeg: '>=9e,<10a'
    lerc: '>=4.0.0,<5.0a0'
    libdeflate: '>=1.14,<1.26.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libwebp-base: '>=1.2.4,<2.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
    xz: '>=5.2.6,<6.0a0'
    zstd: '>=1.5.2,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libtiff-4.4.0-h82bc61c_5.conda
  hash:
    md5: e712a63a21f9db647982971dc121cdcf
    sha256: f81d38e7458c6ba2fcf93bef4ed2c12c2977e89ca9a7f936ce53a3338a88352f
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
  version: '1.13'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    pthread-stubs: '*'
    xorg-libxau: '*'
    xorg-libxdmcp: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxcb-1.13-h7f98852_1004.tar.bz2
  hash:
    md5: b3653fdc58d03face9724f602218a904
    sha256: 8d5d24cbeda9282dd707edd3156e5fde2e3f3fe86c802fa7ce08c8f1e803bfd9
  category: main
  optional: false
- name: libxml2
  version: 2.9.14
  manager: conda
  platform: linux-64
  dependencies:
    icu: '>=69.1,<70.0a0'
    libgcc-ng: '>=12'
    libiconv: '>=1.17,<2.0a0'
    libzlib: '>=1.2.13,<2.0.0a0'
    xz: '>=5.2.6,<6.0a0'
    zlib: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-2.9.14-haae042b_4.conda
  hash:
    md5: 8c9b5eeab562abb304a977c1beadc92d
    sha256: d98b647d14c405a6e2ddafab8e7e407cffb439c25a916d0cb1f596201593ae1c
  category: main
  optional: false
- name: libzlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libzlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 27329162c0dc732bcf67a4e0cd488125
    sha256: 8ced4afed6322172182af503f21725d072a589a6eb918f8a58135c1e00d35980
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
  version: 1.50.7
  manager: conda
  platform: linux-64
  dependencies:
    cairo: '>=1.16.0,<2.0.0a0'
    fontconfig: '>=2.13.96,<3.0a0'
    fonts-conda-ecosystem: '*'
    freetype: '>=2.10.4,<3.0a0'
    fribidi: '>=1.0.10,<2.0a0'
    harfbuzz: '>=4.2.0,<5.0a0'
    libgcc-ng: '>=10.3.0'
    libglib: '>=2.70.2,<3.0a0'
    libpng: '>=1.6.37,<1.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pango-1.50.7-hbd2fdc8_0.tar.bz2
  hash:
    md5: 1cff4bab8ed133d59b7c22fe7bf09263
    sha256: 94a48fa87078ae769eff6b7ef7b80fafe6a111bfc70ae16240a058f71ab0c8ca
  category: main
  optional: false
- name: pcre2
  version: '10.37'
  manager: conda
  platform: linux-64
  dependencies:
    bzip2: '>=1.0.8,<2.0a0'
    libgcc-ng: '>=12'
    libzlib: '>=1.2.12,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pcre2-10.37-hc3806b6_1.tar.bz2
  hash:
    md5: dfd26f27a9d5de96cec1d007b9aeb964
    sha256: ed3fa628b94a82ff039bdc9591c241dfc2c555f0efdfb07a0b53be4b2d9dfe6c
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
- name: r-base
  version: 4.1.1
  manager: conda
  platform: linux-64
  dependencies:
    _r-mutex: 1.* anacondar_1
    bwidget: '*'
    bzip2: '>=1.0.8,<2.0a0'
    cairo: '>=1.16.0,<2.0.0a0'
    curl: '*'
    freetype: '>=2.10.4,<3.0a0'
    gcc_linux-64: '>=9'
    gfortran_linux-64: 9.*
    gsl: '>=2.7,<2.8.0a0'
    gxx_linux-64: '>=9'
    icu: '>=69.1,<70.0a0'
    jpeg: '>=9d,<10a'
    krb5: '>=1.19.2,<1.20.0a0'
    libblas: '>=3.8.0,<4.0a0'
    libcurl: '>=7.80.0,<9.0a0'
    libgcc-ng: '>=9.4.0'
    libgfortran-ng: '*'
    libgfortran5: '>=9.4.0'
    libglib: '>=2.70.1,<3.0a0'
    liblapack: '>=3.8.0,<4.0a0'
    libpng: '>=1.6.37,<1.7.0a0'
    libssh2: '>=1.10.0,<2.0a0'
    libstdcxx-ng: '>=9.4.0'
    libtiff: '>=4.3.0,<4.5.0a0'
    libuuid: '>=2.32.1,<3.0a0'
    libxml2: '>=2.9.12,<2.14.0a0'
    libzlib: '>=1.2.11,<2.0.0a0'
    make: '*'
    ncurses: '>=6.2,<7.0.0a0'
    pango: '>=1.48.10,<2.0.0a0'
    pcre2: '>=10.37,<10.38.0a0'
    readline: '>=8.1,<9.0a0'
    sed: '*'
    tk: '>=8.6.11,<8.7.0a0'
    tktable: '*'
    xorg-libxt: '*'
    xz: '>=5.2.5,<6.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-base-4.1.1-hde4fec0_2.tar.bz2
  hash:
    md5: f6dddebaf29707aea7fb893233f069c6
    sha256: b36cdae25418c7878087a40bac6ba6997b422e0e0771ffabc48301e4377dec66
  category: main
  optional: false
- name: r-cli
  version: 3.6.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-cli-3.6.1-r41h38f115c_0.conda
  hash:
    md5: 16ab92c7ff005c9ac48527b054831e45
    sha256: b863f0616b36822b2abf6eb3e1948fcda0a8cb55447fa2eeb441c12f01782ec5
  category: main
  optional: false
- name: r-colorspace
  version: '2.1_0'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-colorspace-2.1_0-r41h133d619_0.conda
  hash:
    md5: b6f5d77e5e0334a8adda752364bc760e
    sha256: a38197ba49d390de8e16290cbe66a4eab88c0ce167e7370b55d05079723a3c7d
  category: main
  optional: false
- name: r-cpp11
  version: 0.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-cpp11-0.5.2-r41hc72bb7e_0.conda
  hash:
    md5: 9a7ef5185e0a6e97a7aa81264127ead0
    sha256: 043f25857856b0d1547685b75687504a375ba8d0b0426892979bceca14af7652
  category: main
  optional: false
- name: r-crayon
  version: 1.5.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-crayon-1.5.2-r41hc72bb7e_1.tar.bz2
  hash:
    md5: 8cf94f6451aaadf3aa1119b29115b0c7
    sha256: c1bcd0e430790ecdd7f1d7dbd263eec9645e898a9c914a0618e0834469858e86
  category: main
  optional: false
- name: r-digest
  version: 0.6.31
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-digest-0.6.31-r41h38f115c_0.conda
  hash:
    md5: eecdd9b7292e968428497bbeb9e68dfe
    sha256: f410ef8cd52cefda6bee5b42fcb67c52980e5d1618e0df9ad2447fcf12338bd0
  category: main
  optional: false
- name: r-ellipsis
  version: 0.3.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
    r-rlang: '>=0.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-ellipsis-0.3.2-r41h06615bd_1.tar.bz2
  hash:
    md5: 2a63108f4bd95bacd3a9d60af4e7b933
    sha256: 213921c91eca058b42623930547b7d3fa8754fbaa8d0b33fbba788a629b25102
  category: main
  optional: false
- name: r-fansi
  version: 1.0.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-fansi-1.0.4-r41h133d619_0.conda
  hash:
    md5: bdd2dca12682e87ebaee34af4250c718
    sha256: 3e8d68c0ac56049c6d2622e23703f1841d223ef73c953f0e08b819db72b208bc
  category: main
  optional: false
- name: r-farver
  version: 2.1.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-farver-2.1.1-r41h7525677_1.tar.bz2
  hash:
    md5: 6c02f6ce0271b25d7936eeca4d06581c
    sha256: 8d6761f32c85d8ce5a886d565746e37929cd879f9797135dc5f6cae938406e5c
  category: main
  optional: false
- name: r-ggplot2
  version: 3.3.5
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-digest: '*'
    r-glue: '*'
    r-gtable: '>=0.1.1'
    r-isoband: '*'
    r-mass: '*'
    r-mgcv: '*'
    r-rlang: '>=0.3.0'
    r-scales: '>=0.5.0'
    r-tibble: '*'
    r-withr: '>=2.0.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-ggplot2-3.3.5-r41hc72bb7e_0.tar.bz2
  hash:
    md5: 797e22cf75a33f7196a920e8b9017fae
    sha256: 8bb1da7fcb55b0be23fbb9d274c89e4ab1f3276b75ba361243228240cb8833c3
  category: main
  optional: false
- name: r-glue
  version: 1.6.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-glue-1.6.2-r41h06615bd_1.tar.bz2
  hash:
    md5: 7f4726fddb7ddc6354f299eeee77217d
    sha256: 9bda478153f59f9f1d1f6e01f329e22121c4a1cb84d5b99b796939bf8bad2adb
  category: main
  optional: false
- name: r-gtable
  version: 0.3.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-cli: '*'
    r-glue: '*'
    r-lifecycle: '*'
    r-rlang: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-gtable-0.3.3-r41hc72bb7e_0.conda
  hash:
    md5: f18da5771f11c05df08eed41095d56a5
    sha256: e2363cdb040878d54aace828a021d8ec920ac6dd81e7aba65713cbcdfcfbb38f
  category: main
  optional: false
- name: r-isoband
  version: 0.2.7
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-isoband-0.2.7-r41h38f115c_1.conda
  hash:
    md5: 2e385f2fb8a78b41ae7bf1854af45242
    sha256: e488ba335d9b307f822dbded058b1b52dc7c63aa001d42382b916ff6e9da66a6
  category: main
  optional: false
- name: r-labeling
  version: 0.4.2
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-labeling-0.4.2-r41hc72bb7e_2.tar.bz2
  hash:
    md5: 83807ad3d6daa0c5e88ad3f4e8df4758
    sha256: 0e68851a87aece39fe9cf6bc1bd659bf05b6eae1f1dd7e123b6645e0b459c0f1
  category: main
  optional: false
- name: r-lattice
  version: '0.21_8'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-lattice-0.21_8-r41h133d619_0.conda
  hash:
    md5: daab654f089ad0595f81b6e3ead9d22a
    sha256: 85947a7803c6b8bfb2f10989598f01101d59bfea7fdf37607f1e107bc3345cce
  category: main
  optional: false
- name: r-lifecycle
  version: 1.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-lifecycle-1.0.3-r41hc72bb7e_1.tar.bz2
  hash:
    md5: bed96e636722252c2a37c392c5994f9d
    sha256: b417a9801d2a80a746ddc5c7c4d3e03001a679a6d99e7753d1ebcb62d340338e
  category: main
  optional: false
- name: r-magrittr
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-magrittr-2.0.3-r41h06615bd_1.tar.bz2
  hash:
    md5: 02e0e78aaffe86ff8d8824b9c6744f05
    sha256: 6ef11c6ad486ca40a1161aeb7861e937acdd0168a91e9d99dfc0dde10e802ac7
  category: main
  optional: false
- name: r-mass
  version: 7.3_58.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mass-7.3_58.3-r41h133d619_0.conda
  hash:
    md5: bc1c1fdac18d5799439626c6b6c1591a
    sha256: 08e3761f936423f23b7789c52ebd5bb1d0f3a368467f50018828ce7d3c314c46
  category: main
  optional: false
- name: r-matrix
  version: 1.5_4.1
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.1,<4.2.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-matrix-1.5_4.1-r41h316c678_0.conda
  hash:
    md5: ecc26aeb7a438e74438c60f4d6404f32
    sha256: 1dc95bd09daa1e7e7fa5c030719238584a44f62b066928a967ce423222be7473
  category: main
  optional: false
- name: r-mgcv
  version: '1.8_42'
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    r-base: '>=4.1,<4.2.0a0'
    r-matrix: '*'
    r-nlme: '>=3.1_64'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-mgcv-1.8_42-r41he1ae0d6_0.conda
  hash:
    md5: 41523ce65336ebc723d7aa4e80cd8d27
    sha256: aa38f0037428a2f440eb4bb19f6b6208805ee60ffa6c548b6ce3e641b0744dbb
  category: main
  optional: false
- name: r-munsell
  version: 0.5.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-colorspace: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-munsell-0.5.0-r41hc72bb7e_1005.tar.bz2
  hash:
    md5: 102b2cf348101fd85afda3b26460b0f3
    sha256: cac8fdb4b1a3104ac1203021beca696909eaf122862dbd5c56f876132879496d
  category: main
  optional: false
- name: r-nlme
  version: '3.1_162'
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=11.3.0'
    r-base: '>=4.1,<4.2.0a0'
    r-lattice: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-nlme-3.1_162-r41hac0b197_0.conda
  hash:
    md5: 76d797cfdad767d5bffaf053efad7f5d
    sha256: cfc32bb501843fb2a875f1ebac684c113ea04aa8c2eda9d873c0a2c26b6c6e9e
  category: main
  optional: false
- name: r-pillar
  version: 1.9.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-cli: '*'
    r-crayon: '>=1.3.4'
    r-ellipsis: '*'
    r-fansi: '*'
    r-lifecycle: '*'
    r-rlang: '>=0.3.0'
    r-utf8: '>=1.1.0'
    r-vctrs: '>=0.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pillar-1.9.0-r41hc72bb7e_0.conda
  hash:
    md5: fb91965be4ce5aaf59db0452582f5cea
    sha256: ea6bafcd6b388fd162affc0e63b9d80adec8e6cad5f95194dc1752b9499f0e5e
  category: main
  optional: false
- name: r-pkgconfig
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-pkgconfig-2.0.3-r41hc72bb7e_2.tar.bz2
  hash:
    md5: fceb80e453285589b08efe53174ebe22
    sha256: 73cea1b810690932495dc9ba057336f1360bc2947bd929019226e015e737215b
  category: main
  optional: false
- name: r-r6
  version: 2.5.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-r6-2.5.1-r41hc72bb7e_1.tar.bz2
  hash:
    md5: 04cf390ece28f6df5c096f78409a9b41
    sha256: 63bfc44c14262bbd8d2f518179700fc72161f23c4ec97534c63c2bf2a20ea7a8
  category: main
  optional: false
- name: r-rcolorbrewer
  version: '1.1_3'
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-rcolorbrewer-1.1_3-r41h785f33e_1.tar.bz2
  hash:
    md5: cf94059b05cc67854cb7e704ea751d7f
    sha256: 3a595799735e503f4ec5dff49a57a2b5a46e10a7177378f7cb95b448f6963ad5
  category: main
  optional: false
- name: r-rlang
  version: 1.1.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-rlang-1.1.1-r41ha503ecb_0.conda
  hash:
    md5: ce23a8ab960e759dab1e5b00f7967a72
    sha256: 0632a8d162a0d7be0a325c7d0a5418f54942b823a4ece2bee9522d228f65162c
  category: main
  optional: false
- name: r-scales
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
    r-farver: '>=2.0.0'
    r-labeling: '*'
    r-lifecycle: '*'
    r-munsell: '>=0.5'
    r-r6: '*'
    r-rcolorbrewer: '*'
    r-viridislite: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-scales-1.2.1-r41hc72bb7e_1.tar.bz2
  hash:
    md5: 2a557fcc9f60e56e788a6d1293bc8701
    sha256: d8e4fd725253f64d1189073b79dacfdf9bfc934dfe7bc7ef457042f1fa05a996
  category: main
  optional: false
- name: r-svglite
  version: 2.1.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libpng: '>=1.6.39,<1.7.0a0'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
    r-systemfonts: '>=1.0.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-svglite-2.1.1-r41he8f5e61_0.conda
  hash:
    md5: 71ecd08333bcbcf6450a548f8eabaa9d
    sha256: 4fdb8c3c8ea447e3bfa118468764c2f39aedff93b4d17624323975f4f030bdef
  category: main
  optional: false
- name: r-systemfonts
  version: 1.0.4
  manager: conda
  platform: linux-64
  dependencies:
    freetype: '>=2.12.1,<3.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
    r-cpp11: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-systemfonts-1.0.4-r41h0ff29ef_1.tar.bz2
  hash:
    md5: 7d59772a3fdee17e7b33ec9b0db0cf3c
    sha256: 6953cf82982763313db68c97c9fbd32f5938a2a8707e9479cbaa93dd2eb40e9f
  category: main
  optional: false
- name: r-tibble
  version: 3.2.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
    r-fansi: '>=0.4.0'
    r-lifecycle: '>=1.0.0'
    r-magrittr: '*'
    r-pillar: '>=1.8.1'
    r-pkgconfig: '*'
    r-rlang: '>=1.0.2'
    r-vctrs: '>=0.4.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-tibble-3.2.1-r41h133d619_1.conda
  hash:
    md5: 3ae9b78fb1d8a44deed24a27cce33ebf
    sha256: f231b1f334c18503fd30bd6a251e40d08fa1e7533e702ded35499e66c7d2fdda
  category: main
  optional: false
- name: r-utf8
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-utf8-1.2.3-r41h133d619_0.conda
  hash:
    md5: a990f02e71f6cf7033e4d9b6db5839dc
    sha256: 484765c1e3e7cde402a6c6da45f51d60c5b5c1352c445194088557f993a3d39f
  category: main
  optional: false
- name: r-vctrs
  version: 0.6.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    r-base: '>=4.1,<4.2.0a0'
    r-cli: '>=3.4.0'
    r-glue: '*'
    r-lifecycle: '>=1.0.3'
    r-rlang: '>=1.0.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/r-vctrs-0.6.2-r41ha503ecb_0.conda
  hash:
    md5: 1f7610a1863648cab254a9f85bd29dcd
    sha256: 57d2c4c7f29c935e6cb13ab311d81269e6f5839a7ade2ab0db1b2629e8c7a5f9
  category: main
  optional: false
- name: r-viridislite
  version: 0.4.1
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-viridislite-0.4.1-r41hc72bb7e_1.tar.bz2
  hash:
    md5: 9fee3e06b7121f47a946b700ffedddc5
    sha256: 092305cd963fcca8d30d852e96be5205f8a02cd2d3f635bc2acc823970e3a2cc
  category: main
  optional: false
- name: r-withr
  version: 2.5.0
  manager: conda
  platform: linux-64
  dependencies:
    r-base: '>=4.1,<4.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/r-withr-2.5.0-r41hc72bb7e_1.tar.bz2
  hash:
    md5: 23c0e5a3dc9258b9a06928097560adba
    sha256: 59a3a6243a455e4be16e4f2a45d3ec6ea7d8928eaa3cb0edf3f92d8158ef9c0c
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
    libgcc-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tk-8.6.13-noxft_h4845f30_101.conda
  hash:
    md5: d453b98d9c83e71da0741bb0ff4d76bc
    sha256: e0569c9caa68bf476bead1bed3d79650bb080b532c64a4af7d8ca286c08dea4e
  category: main
  optional: false
- name: tktable
  version: '2.10'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tktable-2.10-h8d826fa_7.conda
  hash:
    md5: 3ac51142c19ba95ae0fadefa333c9afb
    sha256: dd5d8aa7f434acbe4ef5a54f5f2c221650f6c25a4c5ad62c46b36267e1b8fb9b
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
- name: xorg-kbproto
  version: 1.0.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-kbproto-1.0.7-hb9d3cd8_1003.conda
  hash:
    md5: e87bfacb110d85e1eb6099c9ed8e7236
    sha256: 849555ddf7fee334a5a6be9f159d2931c9d076ffb310a9e75b9124f789049d3e
  category: main
  optional: false
- name: xorg-libice
  version: 1.0.10
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libice-1.0.10-h7f98852_0.tar.bz2
  hash:
    md5: d6b0b50b49eccfe0be0373be628be0f3
    sha256: f15ce1dff16823888bcc2be1738aadcb36699be1e2dd2afa347794c7ec6c1587
  category: main
  optional: false
- name: xorg-libsm
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.3.0'
    libuuid: '>=2.32.1,<3.0a0'
    xorg-libice: 1.0.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libsm-1.2.3-hd9c2040_1000.tar.bz2
  hash:
    md5: 9e856f78d5c80d5a78f61e72d1d473a3
    sha256: bdb350539521ddc1f30cc721b6604eced8ef72a0ec146e378bfe89e2be17ab35
  category: main
  optional: false
- name: xorg-libx11
  version: 1.8.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libxcb: '>=1.13,<1.14.0a0'
    xorg-kbproto: '*'
    xorg-xextproto: '>=7.3.0,<8.0a0'
    xorg-xproto: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libx11-1.8.4-h0b41bf4_0.conda
  hash:
    md5: ea8fbfeb976ac49cbeb594e985393514
    sha256: 3c6862a01a39cdea3870b132706ad7256824299947a3a94ae361d863d402d704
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
  version: 1.3.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    xorg-libx11: '>=1.7.2,<2.0a0'
    xorg-xextproto: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxext-1.3.4-h0b41bf4_2.conda
  hash:
    md5: 82b6df12252e6f32402b96dacc656fec
    sha256: 73e5cfbdff41ef8a844441f884412aa5a585a0f0632ec901da035a03e1fe1249
  category: main
  optional: false
- name: xorg-libxrender
  version: 0.9.10
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.3.0'
    xorg-libx11: '>=1.7.0,<2.0a0'
    xorg-renderproto: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxrender-0.9.10-h7f98852_1003.tar.bz2
  hash:
    md5: f59c1242cc1dd93e72c2ee2b360979eb
    sha256: 7d907ed9e2ec5af5d7498fb3ab744accc298914ae31497ab6dcc6ef8bd134d00
  category: main
  optional: false
- name: xorg-libxt
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    xorg-kbproto: '*'
    xorg-libice: 1.0.*
    xorg-libsm: 1.2.*
    xorg-libx11: '>=1.8.4,<2.0a0'
    xorg-xproto: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxt-1.3.0-hd590300_0.conda
  hash:
    md5: ab2044e8d87dda9f74652e8e084a5569
    sha256: fbceccea26f81d557ac93ca08afa95b3638f713c43deb468488013218be11fed
  category: main
  optional: false
- name: xorg-renderproto
  version: 0.11.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-renderproto-0.11.1-hb9d3cd8_1003.conda
  hash:
    md5: bf90782559bce8447609933a7d45995a
    sha256: 54dd934b0e1c942e54759eb13672fd59b7e523fabea6e69a32d5bf483e45b329
  category: main
  optional: false
- name: xorg-xextproto
  version: 7.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-xextproto-7.3.0-hb9d3cd8_1004.conda
  hash:
    md5: bc4cd53a083b6720d61a1519a1900878
    sha256: f302a3f6284ee9ad3b39e45251d7ed15167896564dc33e006077a896fd3458a6
  category: main
  optional: false
- name: xorg-xproto
  version: 7.0.31
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-xproto-7.0.31-hb9d3cd8_1008.conda
  hash:
    md5: a63f5b66876bb1ec734ab4bdc4d11e86
    sha256: ea02425c898d6694167952794e9a865e02e14e9c844efb067374f90b9ce8ce33
  category: main
  optional: false
- name: xz
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
    liblzma-devel: 5.8.3 hb03c661_1
    xz-gpl-tools: 5.8.3 ha02ee65_1
    xz-tools: 5.8.3 hb03c661_1
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xz-5.8.3-ha02ee65_1.conda
  hash:
    md5: 36a079606b3aaf9d726211825f182452
    sha256: 547b2392d8f7b76efd4a0970946f6da2a1136ad5fe3dc936af81e02eb7181076
  category: main
  optional: false
- name: xz-gpl-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xz-gpl-tools-5.8.3-ha02ee65_1.conda
  hash:
    md5: 137db930adb0b3c5407485e0e1a50cfa
    sha256: ed6dbec5e4f0f71e7ac629b90dc4c9fba38d194cc88eab891c29e461b408977a
  category: main
  optional: false
- name: xz-tools
  version: 5.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    liblzma: 5.8.3 hb03c661_1
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xz-tools-5.8.3-hb03c661_1.conda
  hash:
    md5: 10d693a2db6e8339e4eebcb3a3dae88d
    sha256: c74fa3eddd3ea648456517948f85068d8a07acad7752fd83c7e95b6cebb7114a
  category: main
  optional: false
- name: zlib
  version: 1.2.13
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libzlib: 1.2.13 h4ab18f5_6
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zlib-1.2.13-h4ab18f5_6.conda
  hash:
    md5: 559d338a4234c2ad6e676f460a093e67
    sha256: 534824ea44939f3e59ca8ebb95e3ece6f50f9d2a0e69999fbc692311252ed6ac
  category: main
  optional: false
- name: zstd
  version: 1.5.6
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zstd-1.5.6-ha6fb4c9_0.conda
  hash:
    md5: 4d056880988120e29d75bfff282e0f45
    sha256: c558b9cc01d9c1444031bd1ce4b9cff86f9085765f17627a6cd85fc623c8a02b
  category: main
  optional: false
