# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 698d3f630832398d2edc15ce96db1772a9c66d0a124953e925acf62a8787f58f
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
- name: alsa-lib
  version: 1.2.16.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/alsa-lib-1.2.16.1-h7cc23a3_1.conda
  hash:
    md5: 7094e0d8d14de0eff6d83f0d2f1f661e
    sha256: a35bddac04be093769e81814465a537961c6ed0f8d3cc23d6dce6ecdfaf71821
  category: main
  optional: false
- name: bioformats_jar
  version: 6.7.0.post2
  manager: conda
  platform: linux-64
  dependencies:
    jpype1: '>=1.2'
    openjdk: '*'
    python: '>=3.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/bioformats_jar-6.7.0.post2-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 3a73efc372293573d8bf552e707d3903
    sha256: b498d9360f564db50e2f9da036c82b88a6368a1d5372d1da8a2de2ba1042619c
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
- name: certifi
  version: 2025.8.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/certifi-2025.8.3-pyhd8ed1ab_0.conda
  hash:
    md5: 11f59985f49df4620890f3e746ed7102
    sha256: a1ad5b0a2a242f439608f22a538d2175cac4444b7b3f4e2b8c090ac337aaea40
  category: main
  optional: false
- name: cycler
  version: 0.12.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cycler-0.12.1-pyhd8ed1ab_1.conda
  hash:
    md5: 44600c4667a319d67dbe0681fc0bc833
    sha256: 9827efa891e507a91a8a2acf64e210d2aff394e1cde432ad08e1f8c66b12293c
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
- name: giflib
  version: 6.1.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/giflib-6.1.3-hebe6cf0_2.conda
  hash:
    md5: 07bdd65afe03df3fb5dbcaa8257c64a3
    sha256: 917c3a622c3870f822d25a882f1856e757d91e31a3dd52a499849a392ca865d2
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
- name: imagecodecs-lite
  version: 2019.12.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    numpy: '>=1.19,<3'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/imagecodecs-lite-2019.12.3-py39hd92a3bb_8.conda
  hash:
    md5: 5eb64443d4d973c31e179a498e1bb4a2
    sha256: f7e080526d5371d6778af87c9acd3827e42577c46c2e3af313927b17d731ad6d
  category: main
  optional: false
- name: jpype1
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    packaging: '*'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/jpype1-1.6.0-py39h74842e3_0.conda
  hash:
    md5: a021ab6ab1665f2dfea4ebd85b4d4c4b
    sha256: 3c211d7192d5fade9fe4f410ce276ff6a815bca51caded0a16a3b7aebb495d0e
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
  version: 1.4.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/kiwisolver-1.4.7-py39h74842e3_0.conda
  hash:
    md5: 1bf77976372ff6de02af7b75cf034ce5
    sha256: 862384b028e006e77a0489671c67bca552063d0c95c988798126bea340220d9d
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
- name: libcups
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    krb5: '>=1.22.2,<1.23.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcups-2.3.3-h7a8fb5f_6.conda
  hash:
    md5: 49c553b47ff679a6a1e9fc80b9c5a2d4
    sha256: 205c4f19550f3647832ec44e35e6d93c8c206782bdd620c1d7cf66237580ff9c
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
- name: matplotlib-base
  version: 3.3.4
  manager: conda
  platform: linux-64
  dependencies:
    certifi: '>=2020.06.20'
    cycler: '>=0.10'
    freetype: '>=2.10.4,<3.0a0'
    kiwisolver: '>=1.0.1'
    libgcc-ng: '>=9.3.0'
    libstdcxx-ng: '>=9.3.0'
    numpy: '>=1.19.5,<2.0a0'
    pillow: '>=6.2.0'
    pyparsing: '>=2.0.3,!=2.0.4,!=2.1.2,!=2.1.6'
    python: '>=3.9,<3.10.0a0'
    python-dateutil: '>=2.1'
    python_abi: 3.9.* *_cp39
    setuptools: '*'
    tk: '>=8.6.10,<8.7.0a0'
    tornado: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.3.4-py39h2fa2bec_0.tar.bz2
  hash:
    md5: 9ec0b2186fab9121c54f4844f93ee5b7
    sha256: 1c5ddf4b934f34da73e91f3009a171d64372eac0eb8801916a0acadf9693e61e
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
  version: 1.23.5
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx-ng: '>=12'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numpy-1.23.5-py39h3d75532_0.conda
  hash:
    md5: ea5d332e361eb72c2593cf79559bc0ec
    sha256: ab8c088aa07adfed0ec39ca53541b09cdf13538d7f96086f60b784cdb7ee1ff0
  category: main
  optional: false
- name: openjdk
  version: 25.0.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    alsa-lib: '>=1.2.16.1,<1.3.0a0'
    fontconfig: '>=2.18.3,<3.0a0'
    fonts-conda-ecosystem: '*'
    giflib: '>=6.1.3,<6.2.0a0'
    lcms2: '>=2.19.1,<3.0a0'
    libcups: '>=2.3.3,<2.4.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libharfbuzz: '>=14.4.0'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    libpng: '>=1.6.58,<1.7.0a0'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxext: '>=1.3.7,<2.0a0'
    xorg-libxi: '>=1.8.3,<2.0a0'
    xorg-libxrandr: '>=1.5.5,<2.0a0'
    xorg-libxrender: '>=0.9.12,<0.10.0a0'
    xorg-libxt: '>=1.3.1,<2.0a0'
    xorg-libxtst: '>=1.2.5,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/openjdk-25.0.2-h1602c4f_26.conda
  hash:
    md5: 920916925a5d103cf923d51813cc947d
    sha256: 703aa71462f1b7b8804e1ba6f2663073c47808c693e8a912eb0ce3191ebe90fb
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
  version: 11.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    lcms2: '>=2.17,<3.0a0'
    libfreetype: '>=2.13.3'
    libfreetype6: '>=2.13.3'
    libgcc: '>=13'
    libjpeg-turbo: '>=3.1.0,<4.0a0'
    libtiff: '>=4.7.0,<4.8.0a0'
    libwebp-base: '>=1.5.0,<2.0a0'
    libxcb: '>=1.17.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    openjpeg: '>=2.5.3,<3.0a0'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pillow-11.3.0-py39h15c0740_0.conda
  hash:
    md5: fc3c6b96b4b6f9b1d315f59a4320fd33
    sha256: 46e223ffbc58804537a5d01d0d55132bb0d115e01f2df8a1ead004173162d7a9
  category: main
  optional: false
- name: pip
  version: '25.2'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9,<3.13.0a0'
    setuptools: '*'
    wheel: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pip-25.2-pyh8b19718_0.conda
  hash:
    md5: dfce4b2af4bfe90cdcaf56ca0b28ddf5
    sha256: ec9ed3cef137679f3e3a68e286c6efd52144684e1be0b05004d9699882dadcdd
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
- name: pyparsing
  version: 3.2.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyparsing-3.2.3-pyhe01879c_2.conda
  hash:
    md5: aa0028616c0750c773698fdc254b2b8d
    sha256: afe32182b1090911b64ac0f29eb47e03a015d142833d8a917defd65d91c99b74
  category: main
  optional: false
- name: python
  version: 3.9.23
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    ld_impl_linux-64: '>=2.36.1'
    libexpat: '>=2.7.0,<3.0a0'
    libffi: '>=3.4,<4.0a0'
    libgcc: '>=13'
    liblzma: '>=5.8.1,<6.0a0'
    libnsl: '>=2.0.1,<2.1.0a0'
    libsqlite: '>=3.50.0,<4.0a0'
    libuuid: '>=2.38.1,<3.0a0'
    libxcrypt: '>=4.4.36'
    libzlib: '>=1.3.1,<2.0a0'
    ncurses: '>=6.5,<7.0a0'
    openssl: '>=3.5.0,<4.0a0'
    readline: '>=8.2,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.9.23-hc30ae73_0_cpython.conda
  hash:
    md5: 624ab0484356d86a54297919352d52b6
    sha256: dcfc417424b21ffca70dddf7a86ef69270b3e8d2040c748b7356a615470d5298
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
  version: '3.9'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/python_abi-3.9-9_cp39.conda
  hash:
    md5: 9615f53c60b6d766f740be806484bad7
    sha256: 3deb7899d64b8c306b6882a1f25dafe1a8df39f289e3ee84fdc8f6500b833c71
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
- name: scipy
  version: 1.12.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx-ng: '>=12'
    numpy: '>=1.22.4,<2.0a0'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scipy-1.12.0-py39h474f0d3_2.conda
  hash:
    md5: 6ab241b2023730f6b41712dc1b503afa
    sha256: 8b2312d5be30bfb226e83af8e070c65df6816d0a9b179f51b9f915990bfd86ee
  category: main
  optional: false
- name: setuptools
  version: 80.9.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/setuptools-80.9.0-pyhff2d567_0.conda
  hash:
    md5: 4de79c071274a53dcaf2a8c749d1499e
    sha256: 972560fcf9657058e3e1f97186cc94389144b46dbdf58c807ce62e83f977e863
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
- name: tifffile
  version: 2020.6.3
  manager: conda
  platform: linux-64
  dependencies:
    imagecodecs-lite: '>=2019.4.20'
    numpy: '>=1.15.1'
    python: '>=3.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tifffile-2020.6.3-py_0.tar.bz2
  hash:
    md5: 1fb771bb25b2eecbc73abf5143fa35bd
    sha256: 333d6882dd0913196b6e486650416cf4e26dc3d6f28260e56be5ba656770ee83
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
- name: tornado
  version: 6.5.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    python: '>=3.9,<3.10.0a0'
    python_abi: 3.9.* *_cp39
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tornado-6.5.2-py39hd399759_0.conda
  hash:
    md5: 9546db52eccafee2fa2675653fec04f9
    sha256: 0471c3d15cda6fae9c3768d210a897a2bc413403e22f38e1a0ae6b276e9f5ae4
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
- name: wheel
  version: 0.45.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/wheel-0.45.1-pyhd8ed1ab_1.conda
  hash:
    md5: 75cb7132eb58d97896e173ef12ac9986
    sha256: 1b34021e815ff89a4d902d879c3bd2040bc1bd6169b32e9427497fa05c55f1ce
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
- name: xorg-libxfixes
  version: 6.0.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libx11: '>=1.8.13,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxfixes-6.0.2-h7cc23a3_1.conda
  hash:
    md5: 09132e874fe0e1f5e4492b0b6b904b6e
    sha256: aec84f554fc897bf4085c7bc8b8f0740e4c224e13bca3cc51c93e7699d56f83a
  category: main
  optional: false
- name: xorg-libxi
  version: 1.8.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxext: '>=1.3.7,<2.0a0'
    xorg-libxfixes: '>=6.0.2,<7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxi-1.8.3-h7cc23a3_1.conda
  hash:
    md5: a1412b2b1184dacda45f8476fef2cc25
    sha256: a523d71344a2f640efe6fc42b88fc261d9cd389d4f9838a5d42dcdb120c2b0c8
  category: main
  optional: false
- name: xorg-libxrandr
  version: 1.5.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxext: '>=1.3.7,<2.0a0'
    xorg-libxrender: '>=0.9.12,<0.10.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxrandr-1.5.5-h7cc23a3_1.conda
  hash:
    md5: 798a8c9d171859a022e1cb89e7d0eb10
    sha256: 05a7f25d7f7f5cd32b27a019233ece97167fd8ade255bc13a0e49e53387f4c30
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
- name: xorg-libxtst
  version: 1.2.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    xorg-libx11: '>=1.8.13,<2.0a0'
    xorg-libxext: '>=1.3.7,<2.0a0'
    xorg-libxi: '>=1.8.3,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/xorg-libxtst-1.2.6-h7cc23a3_0.conda
  hash:
    md5: 05e756ed9e8b2358591d47f6b8939db4
    sha256: 9d8e7a2db860da3f362284650b447a96688b834bdb3122707b04bae512a1a178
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
- name: imageio
  version: 2.37.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/imageio-2.37.2-py3-none-any.whl
  hash:
    sha256: ad9adfb20335d718c03de457358ed69f141021a333c40a53e57273d8a5bd0b9b
  category: main
  optional: false
- name: networkx
  version: 3.2.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/networkx-3.2.1-py3-none-any.whl
  hash:
    sha256: f18c69adc97877c42332c170849c96cefa91881c99a7cb3e95b7c659ebdc1ec2
  category: main
  optional: false
- name: pywavelets
  version: 1.6.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pywavelets-1.6.0-cp39-cp39-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 4021ef69ec9f3862f66580fc4417be728bd78722914394594b48212fd1fcaf21
  category: main
  optional: false
- name: scikit-image
  version: 0.18.1
  manager: pip
  platform: linux-64
  dependencies:
    imageio: '*'
    networkx: '*'
    pywavelets: '*'
  url: ${PYPI_WHEELS}/scikit_image-0.18.1-cp39-cp39-manylinux1_x86_64.whl
  hash:
    sha256: c700336a7f96109c74154090c5e693693a8e3fa09ed6156a5996cdc9a3bb1534
  category: main
  optional: false
