# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: e14db0e3f1068bac5f9030bb6c094bb04483ae17a099f42285b931bb16c8cf73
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
- name: libsqlite
  version: 3.53.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsqlite-3.53.4-h0737f62_103.conda
  hash:
    md5: cc1ad2520049c35344239454a17560ac
    sha256: 66f4831f4ee3055f0ffe94e01901198cf3601e2c1b4f6b51d05c3f2d8557ce1d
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
- name: pip
  version: '24.0'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
    setuptools: '*'
    wheel: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pip-24.0-pyhd8ed1ab_0.conda
  hash:
    md5: f586ac1e56c8638b64f9c8122a7b8a67
    sha256: b7c1c5d8f13e8cb491c4bd1d0d1896a4cf80fc47de01059ad77509112b664a4a
  category: main
  optional: false
- name: python
  version: 3.7.12
  manager: conda
  platform: linux-64
  dependencies:
    ld_impl_linux-64: '>=2.34'
    libffi: '>=3.4.2,<3.5.0a0'
    libgcc-ng: '>=9.4.0'
    libnsl: '>=2.0.0,<2.1.0a0'
    libstdcxx-ng: '>=9.4.0'
    libzlib: '>=1.2.11,<2.0.0a0'
    ncurses: '>=6.2,<7.0.0a0'
    openssl: '>=3.0.0,<4.0a0'
    readline: '>=8.1,<9.0a0'
    sqlite: '>=3.36.0,<4.0a0'
    tk: '>=8.6.11,<8.7.0a0'
    xz: '>=5.2.5,<6.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.7.12-hf930737_100_cpython.tar.bz2
  hash:
    md5: 416558a6f46b7a1fa8db7d0e98aff56a
    sha256: 7d8980562258f240e0f296afe46948eed9ab5034dfafec0079df08f51d27d45d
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
- name: setuptools
  version: 69.0.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/setuptools-69.0.3-pyhd8ed1ab_0.conda
  hash:
    md5: 40695fdfd15a92121ed2922900d0308b
    sha256: 0fe2a0473ad03dac6c7f5c42ef36a8e90673c88a0350dfefdea4b08d43803db2
  category: main
  optional: false
- name: sqlite
  version: 3.53.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libsqlite: 3.53.4 h0737f62_103
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    readline: '>=8.3,<9.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/sqlite-3.53.4-h6e79ffa_103.conda
  hash:
    md5: a288df89d816a56a0cc9a3b5a4267ff5
    sha256: 05bceb597865c001ba1082779bcd3ad6764d732aaba76bb0a2f465ed1809ef66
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
- name: wheel
  version: 0.42.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/wheel-0.42.0-pyhd8ed1ab_0.conda
  hash:
    md5: 1cdea58981c5cbc17b51973bcaddcea7
    sha256: 80be0ccc815ce22f80c141013302839b0ed938a2edb50b846cf48d8a8c1cfa01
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
- name: certifi
  version: 2026.10.19.post1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/certifi-2026.10.19.post1-py3-none-any.whl
  hash:
    sha256: 1324c476b4811eff41a8bc2122cd0bbd4d9c7234c725446d99ab1612b3a7fdd2
  category: main
  optional: false
- name: charset-normalizer
  version: 3.5.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/charset_normalizer-3.5.3-cp37-abi3-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: 26c6ad87bb79628954b52f8f7b9e18ab5cd9667546712ded9689fb7677e630d6
  category: main
  optional: false
- name: click
  version: 8.1.8
  manager: pip
  platform: linux-64
  dependencies:
    importlib-metadata: '*'
  url: ${PYPI_WHEELS}/click-8.1.8-py3-none-any.whl
  hash:
    sha256: 63c132bbbed01578a06712a2d1f497bb62d9c1c0d329b7903a866228027263b2
  category: main
  optional: false
- name: colormath2
  version: 3.0.3
  manager: pip
  platform: linux-64
  dependencies:
    networkx: '*'
    numpy: '*'
  url: ${PYPI_WHEELS}/colormath2-3.0.3-py3-none-any.whl
  hash:
    sha256: 2098e9cdb4923225cfae8966b1d51abfe4517059ead2ff4e55103d6375fa7e51
  category: main
  optional: false
- name: cycler
  version: 0.11.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/cycler-0.11.0-py3-none-any.whl
  hash:
    sha256: 3a27e95f763a428a739d2add979fa7494c912a32c17c4c38c4d5f082cad165a3
  category: main
  optional: false
- name: future
  version: 1.0.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/future-1.0.0-py3-none-any.whl
  hash:
    sha256: 929292d34f5872e70396626ef385ec22355a1fae8ad29e1a734c3e43f9fbc216
  category: main
  optional: false
- name: idna
  version: '3.10'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/idna-3.10-py3-none-any.whl
  hash:
    sha256: 946d195a0d259cbba61165e88e65941f16e9b36ea6ddb97f00452bae8b1287d3
  category: main
  optional: false
- name: importlib-metadata
  version: 6.7.0
  manager: pip
  platform: linux-64
  dependencies:
    typing-extensions: '*'
    zipp: '*'
  url: ${PYPI_WHEELS}/importlib_metadata-6.7.0-py3-none-any.whl
  hash:
    sha256: cb52082e659e97afc5dac71e79de97d8681de3aa07ff18578330904a9d18e5b5
  category: main
  optional: false
- name: jinja2
  version: 3.1.6
  manager: pip
  platform: linux-64
  dependencies:
    markupsafe: '*'
  url: ${PYPI_WHEELS}/jinja2-3.1.6-py3-none-any.whl
  hash:
    sha256: 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
  category: main
  optional: false
- name: kiwisolver
  version: 1.4.5
  manager: pip
  platform: linux-64
  dependencies:
    typing-extensions: '*'
  url: ${PYPI_WHEELS}/kiwisolver-1.4.5-cp37-cp37m-manylinux_2_5_x86_64.manylinux1_x86_64.whl
  hash:
    sha256: 1b04139c4236a0f3aff534479b58f6f849a8b351e1314826c2d230849ed48985
  category: main
  optional: false
- name: lzstring
  version: 1.0.3
  manager: pip
  platform: linux-64
  dependencies:
    future: '*'
  url: ${PYPI_WHEELS}/lzstring-1.0.3-py2.py3-none-any.whl
  hash:
    sha256: 82a913b08f6eaacf584624e4cbd5e5c361b546d0f9ec5620760d2ca137926811
  category: main
  optional: false
- name: markdown
  version: 3.4.4
  manager: pip
  platform: linux-64
  dependencies:
    importlib-metadata: '*'
  url: ${PYPI_WHEELS}/Markdown-3.4.4-py3-none-any.whl
  hash:
    sha256: a4c1b65c0957b4bd9e7d86ddc7b3c9868fb9670660f6f99f6d1bca8954d5a941
  category: main
  optional: false
- name: markupsafe
  version: 2.1.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/MarkupSafe-2.1.5-cp37-cp37m-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: a549b9c31bec33820e885335b451286e2969a2d9e24879f83fe904a5ce59d70a
  category: main
  optional: false
- name: matplotlib
  version: 2.2.5
  manager: pip
  platform: linux-64
  dependencies:
    cycler: '*'
    kiwisolver: '*'
    numpy: '*'
    pyparsing: '*'
    python-dateutil: '*'
    pytz: '*'
    six: '*'
  url: ${PYPI_WHEELS}/matplotlib-2.2.5-cp37-cp37m-manylinux1_x86_64.whl
  hash:
    sha256: 59b219991e5ebf858cd0d35cdd97c3db30b7fd003fe9321aac0355aa8ae665b1
  category: main
  optional: false
- name: multiqc
  version: '1.7'
  manager: pip
  platform: linux-64
  dependencies:
    click: '*'
    future: '*'
    jinja2: '*'
    lzstring: '*'
    markdown: '*'
    matplotlib: '*'
    numpy: '*'
    pyyaml: '*'
    requests: '*'
    simplejson: '*'
    spectra: '*'
  url: ${PYPI_WHEELS}/multiqc-1.7.tar.gz
  hash:
    sha256: 02e6a7fac7cd9ed036dcc6c92b8f8bcacbd28983ba6be53afb35e08868bd2d68
  category: main
  optional: false
- name: networkx
  version: 2.6.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/networkx-2.6.3-py3-none-any.whl
  hash:
    sha256: 80b6b89c77d1dfb64a4c7854981b60aeea6360ac02c6d4e4913319e0a313abef
  category: main
  optional: false
- name: numpy
  version: 1.21.6
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/numpy-1.21.6-cp37-cp37m-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  hash:
    sha256: a6be4cb0ef3b8c9250c19cc122267263093eee7edd4e3fa75395dfda8c17a8e2
  category: main
  optional: false
- name: pyparsing
  version: 3.1.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pyparsing-3.1.4-py3-none-any.whl
  hash:
    sha256: a6a7ee4235a3f944aa1fa2249307708f893fe5717dc603503c6c7969c070fb7c
  category: main
  optional: false
- name: python-dateutil
  version: 3.0.0
  manager: pip
  platform: linux-64
  dependencies:
    six: '*'
    tzdata: '*'
  url: ${PYPI_WHEELS}/python_dateutil-3.0.0-py2.py3-none-any.whl
  hash:
    sha256: 3c79630202e4152c6add678446984236efe4f57e84d8e892aab0637bab82e9fd
  category: main
  optional: false
- name: pytz
  version: '2026.6'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pytz-2026.6-py2.py3-none-any.whl
  hash:
    sha256: 7fed3fee8fd6bd4a2b7b75a8d56021d0624127bf69bd5691f115db929ac570b3
  category: main
  optional: false
- name: pyyaml
  version: 5.4.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/PyYAML-5.4.1-cp37-cp37m-manylinux1_x86_64.whl
  hash:
    sha256: e1d4970ea66be07ae37a3c2e48b5ec63f7ba6804bdddfdbd3cfd954d25a82e63
  category: main
  optional: false
- name: requests
  version: 2.31.0
  manager: pip
  platform: linux-64
  dependencies:
    certifi: '*'
    charset-normalizer: '*'
    idna: '*'
    urllib3: '*'
  url: ${PYPI_WHEELS}/requests-2.31.0-py3-none-any.whl
  hash:
    sha256: 58cd2187c01e70e6e26505bca751777aa9f2ee0b7f4300988b709f44e013003f
  category: main
  optional: false
- name: simplejson
  version: 3.20.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/simplejson-3.20.2-cp37-cp37m-manylinux_2_5_x86_64.manylinux1_x86_64.manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 78fa1db6a02bca88829f2b2057c76a1d2dc2fccb8c5ff1199e352f213e9ec719
  category: main
  optional: false
- name: six
  version: 1.17.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/six-1.17.0-py2.py3-none-any.whl
  hash:
    sha256: 4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274
  category: main
  optional: false
- name: spectra
  version: 0.1.0
  manager: pip
  platform: linux-64
  dependencies:
    colormath2: '*'
  url: ${PYPI_WHEELS}/spectra-0.1.0-py3-none-any.whl
  hash:
    sha256: 2aa0f4a6e3cb58c667df5c3321be0630320a03f29b04114fc223119e51213ebb
  category: main
  optional: false
- name: typing-extensions
  version: 4.7.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/typing_extensions-4.7.1-py3-none-any.whl
  hash:
    sha256: 440d5dd3af93b060174bf433bccd69b0babc3b15b1a8dca43789fd7f61514b36
  category: main
  optional: false
- name: tzdata
  version: '2026.6'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/tzdata-2026.6-py2.py3-none-any.whl
  hash:
    sha256: 0a10eec6e13ef16b627fabed9a5f2ba61a62b1c67f327305f4e7e412a70b4aec
  category: main
  optional: false
- name: urllib3
  version: 2.0.7
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/urllib3-2.0.7-py3-none-any.whl
  hash:
    sha256: fdb6d215c776278489906c2f8916e6e7d4f5a9b602ccbcfdf7f016fc8da0596e
  category: main
  optional: false
- name: zipp
  version: 3.15.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/zipp-3.15.0-py3-none-any.whl
  hash:
    sha256: 48904fc76a60e542af151aded95726c1a5c34ed43ab4134b597665c86d7ad556
  category: main
  optional: false
