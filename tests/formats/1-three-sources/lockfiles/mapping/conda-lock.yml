# Written by `toolkit lock` through conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 8f30e37782e7d4aea8b526d43dce9e2d1f03313fe90c8c89469675fc7abb4a87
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
    __unix: ''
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
- name: libsqlite
  version: 3.54.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libsqlite-3.54.1-h0737f62_100.conda
  hash:
    md5: 5fdfd335c3d653e41c1eea1353d827d0
    sha256: 107ba2f9134b45a6fdaf8d2485f432e3a643fdfaf711a325d0c9139b580b3523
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
    ca-certificates: ''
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
- name: pip
  version: 26.2.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10,<3.13.0a0'
    setuptools: ''
    wheel: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/pip-26.2.1-pyh8b19718_0.conda
  hash:
    md5: 77b6cf3b0689d9fc68561df0db9b856d
    sha256: c205bae42eb11b364fe3663a817cbcbc20a8ef544c6b2ff6f391013487117259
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
    libpython: 3.12.15
    libsqlite: '>=3.54.0,<4.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libxcrypt: '>=4.4.38'
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    openssl: '>=3.5.9,<4.0a0'
    readline: '>=8.3,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: ''
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.12.15-h5f976f7_2_cpython.conda
  hash:
    md5: 13cef25ee4055b1fec19d35d20aadda2
    sha256: f8a38c33f627c68e35d02cc5a11eff25eadb853791ac40bf9cc569315d25bc54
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
  version: 84.0.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/setuptools-84.0.0-pyh332efcf_0.conda
  hash:
    md5: 62ac906f1cd582c6c264c95625cb9d6f
    sha256: 9e200ee5f9ff19a4d94e4b51c4856d53dec849f91032f345cf0c6bc3d51a7183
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
  version: 0.48.0
  manager: conda
  platform: linux-64
  dependencies:
    packaging: '>=24.0'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/wheel-0.48.0-pyhd8ed1ab_0.conda
  hash:
    md5: 9a2124517bfd5d792e0f7b86eefdfeb8
    sha256: ba64b29b6d418024cb565081a1799262cb2780d2534ff4c14f76aa858c4286cd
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
  url: ${PYPI_WHEELS}/charset_normalizer-3.5.3-cp312-cp312-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: e5e4785d8a0adeadfbdf75f4efc357911842674651cbafd7e97f69b11ec3cbc6
  category: main
  optional: false
- name: click
  version: 8.5.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/click-8.5.1-py3-none-any.whl
  hash:
    sha256: 8bb5376d2006950386f8c6427613334a2acadc5f559cb80e638d00b4df957e37
  category: main
  optional: false
- name: coloredlogs
  version: 15.0.1
  manager: pip
  platform: linux-64
  dependencies:
    humanfriendly: '>=9.1'
  url: ${PYPI_WHEELS}/coloredlogs-15.0.1-py2.py3-none-any.whl
  hash:
    sha256: 612ee75c546f53e92e70049c9dbfcc18c935a2b9a53b66085ce9ef6a6e5c0934
  category: main
  optional: false
- name: colormath2
  version: 3.0.3
  manager: pip
  platform: linux-64
  dependencies:
    networkx: '>=2.0'
    numpy: '*'
  url: ${PYPI_WHEELS}/colormath2-3.0.3-py3-none-any.whl
  hash:
    sha256: 2098e9cdb4923225cfae8966b1d51abfe4517059ead2ff4e55103d6375fa7e51
  category: main
  optional: false
- name: contourpy
  version: 1.4.0
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '>=2.0'
  url: ${PYPI_WHEELS}/contourpy-1.4.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 875f42444c9cf48d56f724f2637e60d0f73b3b12c9041e1484580a233edf9591
  category: main
  optional: false
- name: cycler
  version: 0.12.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/cycler-0.12.1-py3-none-any.whl
  hash:
    sha256: 85cef7cff222d8644161529808465972e51340599459b8ac3ccbac5a854e0d30
  category: main
  optional: false
- name: fonttools
  version: 4.69.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/fonttools-4.69.1-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: b5d90b9fac1989a85661c3e4b2a9d482f98b62b7fdc817178f117a26e7329118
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
- name: humanfriendly
  version: '10.1'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/humanfriendly-10.1-py2.py3-none-any.whl
  hash:
    sha256: 4b81ab6caae69668d04ba85f5446bf193a96e98ecc585ed211043892e912ac87
  category: main
  optional: false
- name: humanize
  version: 4.17.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/humanize-4.17.0-py3-none-any.whl
  hash:
    sha256: 02d0899527760efe18011944f882df4970943b4cdff7b5a0ba7fed43a576ef98
  category: main
  optional: false
- name: idna
  version: '3.22'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/idna-3.22-py3-none-any.whl
  hash:
    sha256: 31a31af1332d71003834bba75d6ace36b5c68932a27e803d745d3fb0e78988e4
  category: main
  optional: false
- name: importlib-metadata
  version: 10.2.0
  manager: pip
  platform: linux-64
  dependencies:
    lazy-importer: '>=0.1'
    zipp: '>=3.20'
  url: ${PYPI_WHEELS}/importlib_metadata-10.2.0-py3-none-any.whl
  hash:
    sha256: c7a4bf1c7479601f6b8e437cfc14f4f77028ba62a8f34ae95cd93d9774dfba51
  category: main
  optional: false
- name: jinja2
  version: 3.1.6
  manager: pip
  platform: linux-64
  dependencies:
    markupsafe: '>=2.0'
  url: ${PYPI_WHEELS}/jinja2-3.1.6-py3-none-any.whl
  hash:
    sha256: 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
  category: main
  optional: false
- name: kiwisolver
  version: 1.5.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/kiwisolver-1.5.1-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: 34633ecf50d16187ab8e5528b7a2530f2feb4e23f300db4672538b51cfc5cd38
  category: main
  optional: false
- name: lazy-importer
  version: 0.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/lazy_importer-0.1.0-py3-none-any.whl
  hash:
    sha256: bd93fab7bef18e842eea02b839410954d37889140dc64ca4d9680aec6880c739
  category: main
  optional: false
- name: markdown
  version: 3.11.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/markdown-3.11.4-py3-none-any.whl
  hash:
    sha256: 2e30b19cead1968f391206e184ca67dfe6805c2eb8f383fb07b4dc90f8288075
  category: main
  optional: false
- name: markdown-it-py
  version: 4.4.0
  manager: pip
  platform: linux-64
  dependencies:
    mdurl: '>=0.1,<1.0'
  url: ${PYPI_WHEELS}/markdown_it_py-4.4.0-py3-none-any.whl
  hash:
    sha256: 54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad
  category: main
  optional: false
- name: markupsafe
  version: 3.0.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/markupsafe-3.0.4-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 8e124f974786f831d6043728e38296969d3579db8896fe004682f5758e613581
  category: main
  optional: false
- name: matplotlib
  version: 3.11.2
  manager: pip
  platform: linux-64
  dependencies:
    contourpy: '>=1.0.1'
    cycler: '>=0.10'
    fonttools: '>=4.28.2'
    kiwisolver: '>=1.3.1'
    numpy: '>=1.25'
    packaging: '>=20.0'
    pillow: '>=9'
    pyparsing: '>=3'
    python-dateutil: '>=2.7'
  url: ${PYPI_WHEELS}/matplotlib-3.11.2-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: df4f7784aca81a94f254c0a2767d592ee25f407e488f5fa7203e51093fb6ca27
  category: main
  optional: false
- name: mdurl
  version: 0.1.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/mdurl-0.1.2-py3-none-any.whl
  hash:
    sha256: 84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8
  category: main
  optional: false
- name: multiqc
  version: '1.19'
  manager: pip
  platform: linux-64
  dependencies:
    click: '*'
    coloredlogs: '*'
    future: '>0.14.0'
    humanize: '*'
    importlib-metadata: '*'
    jinja2: '>=3.0.0'
    markdown: '*'
    matplotlib: '>=2.1.1'
    networkx: '>=2.5.1'
    numpy: '*'
    packaging: '*'
    pyaml-env: '*'
    pyyaml: '>=4'
    requests: '*'
    rich: '>=10'
    rich-click: '*'
    spectra: '>=0.0.10'
  url: ${PYPI_WHEELS}/multiqc-1.19-py3-none-any.whl
  hash:
    sha256: b28695e655caa93239e42ed96c2844aeb567b2f4708b185cdac651fefe154056
  category: main
  optional: false
- name: networkx
  version: '3.7'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/networkx-3.7-py3-none-any.whl
  hash:
    sha256: e3fd2c13a7814cee3746340d8d7f8598a67f16a58bf47fb7f8793fab6efca1b0
  category: main
  optional: false
- name: numpy
  version: 2.5.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/numpy-2.5.5-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 704d819265e5d1064d932968e9ee85fff2103ccc78c05b878c06943ba27b8507
  category: main
  optional: false
- name: pillow
  version: 13.0.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pillow-13.0.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 42d63be3af4f9b951b199b0a9d23365d37ab14687e6d77b74940432c8515c4ca
  category: main
  optional: false
- name: pyaml-env
  version: 1.2.2
  manager: pip
  platform: linux-64
  dependencies:
    pyyaml: '>=5.0,<=7.0'
  url: ${PYPI_WHEELS}/pyaml_env-1.2.2-py3-none-any.whl
  hash:
    sha256: 1c1c852a805a3ac9f9b57ef995520fdeea1c1a7a1edda6471cdf1b7c2ebb13c9
  category: main
  optional: false
- name: pygments
  version: 2.21.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pygments-2.21.1-py3-none-any.whl
  hash:
    sha256: 25abec17e464ad42ce80606a0f2f9d9097c59868e168ec41f28620c1d74f15e6
  category: main
  optional: false
- name: pyparsing
  version: 3.3.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pyparsing-3.3.4-py3-none-any.whl
  hash:
    sha256: 908d480b884e4c8418067f47abf4c4a90ac920b2b4e9436d6ca18080337b2dac
  category: main
  optional: false
- name: python-dateutil
  version: 4.0.0
  manager: pip
  platform: linux-64
  dependencies:
    tzdata: '*'
  url: ${PYPI_WHEELS}/python_dateutil-4.0.0-py3-none-any.whl
  hash:
    sha256: a5e246f79eb80475e691bf93862cead98decd8a498cf53ba0516fcdc0f50dc1c
  category: main
  optional: false
- name: pyyaml
  version: 6.0.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pyyaml-6.0.5-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 16aa9de7f6e3f71936a4bd131b00fe968a35c5964ae7a2af6395c69686860426
  category: main
  optional: false
- name: requests
  version: 2.34.2
  manager: pip
  platform: linux-64
  dependencies:
    certifi: '>=2023.5.7'
    charset-normalizer: '>=2,<4'
    idna: '>=2.5,<4'
    urllib3: '>=1.26,<3'
  url: ${PYPI_WHEELS}/requests-2.34.2-py3-none-any.whl
  hash:
    sha256: 2a0d60c172f83ac6ab31e4554906c0f3b3588d37b5cb939b1c061f4907e278e0
  category: main
  optional: false
- name: rich
  version: 15.0.0
  manager: pip
  platform: linux-64
  dependencies:
    markdown-it-py: '>=2.2.0'
    pygments: '>=2.13.0,<3.0.0'
  url: ${PYPI_WHEELS}/rich-15.0.0-py3-none-any.whl
  hash:
    sha256: 33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb
  category: main
  optional: false
- name: rich-click
  version: 1.9.9
  manager: pip
  platform: linux-64
  dependencies:
    click: '>=8'
    rich: '>=12'
  url: ${PYPI_WHEELS}/rich_click-1.9.9-py3-none-any.whl
  hash:
    sha256: 365e7a9d0adb42e41ea832a0a12e02c44c079a26536dee688125eb9814f97274
  category: main
  optional: false
- name: spectra
  version: 0.1.0
  manager: pip
  platform: linux-64
  dependencies:
    colormath2: '>=3.0.0'
  url: ${PYPI_WHEELS}/spectra-0.1.0-py3-none-any.whl
  hash:
    sha256: 2aa0f4a6e3cb58c667df5c3321be0630320a03f29b04114fc223119e51213ebb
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
  version: 2.8.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/urllib3-2.8.1-py3-none-any.whl
  hash:
    sha256: 12e17a1ecf5a4b92c85b50e43c624b039033bf0ffadb98f77cd8e53fa57b0435
  category: main
  optional: false
- name: zipp
  version: 4.1.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/zipp-4.1.2-py3-none-any.whl
  hash:
    sha256: b30cb6cd253122169c47de245ca24a86bac2a5d3802ba15bf7ba6414eb9e144d
  category: main
  optional: false
