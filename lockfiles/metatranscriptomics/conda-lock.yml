# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 33037ae97c97cfa459402f696df2981718d08fddc5876a77a89159b003bf7240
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
    __unix: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  hash:
    md5: f9f6a9cf041f31438b034dac016e6429
    sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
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
- name: pip
  version: 26.2.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10,<3.13.0a0'
    setuptools: '*'
    wheel: '*'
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
- name: annotated-types
  version: 0.9.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/annotated_types-0.9.0-py3-none-any.whl
  hash:
    sha256: aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0
  category: main
  optional: false
- name: backports-zstd
  version: 1.9.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/backports_zstd-1.9.0-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 30d3589e6aeee6253a06333efc5452b8eef96e8f2deca6c6fea532bcf01eed32
  category: main
  optional: false
- name: biom-format
  version: 2.1.18
  manager: pip
  platform: linux-64
  dependencies:
    click: '*'
    h5py: '*'
    numpy: '*'
    pandas: '*'
    scipy: '*'
  url: ${PYPI_WHEELS}/biom_format-2.1.18-cp312-cp312-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: bd08d8af297da9a345ecb6b70356e9b79ea585cddf606d3849d8ac6f3fc1ac50
  category: main
  optional: false
- name: biopython
  version: '1.89'
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
  url: ${PYPI_WHEELS}/biopython-1.89-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 52678915ceec00735c85c10fe58fb594eaa3b4411aff40101336dd725301c438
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
  version: 15.0.2
  manager: pip
  platform: linux-64
  dependencies:
    humanfriendly: '*'
  url: ${PYPI_WHEELS}/coloredlogs-15.0.2-py2.py3-none-any.whl
  hash:
    sha256: 1b36ffc4103ce4ff3ad35c4d442b5d536f9352663eaf3e84756bb2f3470a9afb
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
- name: contourpy
  version: 1.4.0
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
  url: ${PYPI_WHEELS}/contourpy-1.4.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 875f42444c9cf48d56f724f2637e60d0f73b3b12c9041e1484580a233edf9591
  category: main
  optional: false
- name: cutadapt
  version: '5.0'
  manager: pip
  platform: linux-64
  dependencies:
    dnaio: '*'
    xopen: '*'
  url: ${PYPI_WHEELS}/cutadapt-5.0-cp312-cp312-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 76f62130f3b77125bf3a567df4b14b391fa0a1d2c4e1390bb65f2cb045cfcd2b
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
- name: dendropy
  version: 5.1.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/dendropy-5.1.3-py3-none-any.whl
  hash:
    sha256: 2117e7ff5821f879184051f3e278ee229b420a215b0dabb0c6af72540d9d3186
  category: main
  optional: false
- name: dnaio
  version: 1.2.4
  manager: pip
  platform: linux-64
  dependencies:
    xopen: '*'
  url: ${PYPI_WHEELS}/dnaio-1.2.4-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 5deda100d355f5275948d1863a199996a1a22077f147ca99514c24de87588250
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
- name: galaxy-sequence-utils
  version: 1.2.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/galaxy_sequence_utils-1.2.0-py3-none-any.whl
  hash:
    sha256: 0b81537467ac9e738f8e137de210a8c3adecd153f1d0365e8912728493150609
  category: main
  optional: false
- name: h5py
  version: 3.16.0
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
  url: ${PYPI_WHEELS}/h5py-3.16.0-cp312-cp312-manylinux_2_28_x86_64.whl
  hash:
    sha256: dfc21898ff025f1e8e67e194965a95a8d4754f452f83454538f98f8a3fcb207e
  category: main
  optional: false
- name: hclust2
  version: '0.99'
  manager: pip
  platform: linux-64
  dependencies:
    matplotlib: '*'
    numpy: '*'
    pandas: '*'
    scipy: '*'
  url: ${PYPI_WHEELS}/hclust2-0.99-py3-none-any.whl
  hash:
    sha256: 39de3c2bee3c380dfc0a9d0dfd5fc353893c4e1097f6d0609c43542b7dd6541c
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
- name: humann
  version: '3.9'
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/humann-3.9.tar.gz
  hash:
    sha256: d018ddbbe45f5e3e11080620b4ae5f1737ba213d2c8cecdc8237859f853b2287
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
    lazy-importer: '*'
    zipp: '*'
  url: ${PYPI_WHEELS}/importlib_metadata-10.2.0-py3-none-any.whl
  hash:
    sha256: c7a4bf1c7479601f6b8e437cfc14f4f77028ba62a8f34ae95cd93d9774dfba51
  category: main
  optional: false
- name: isal
  version: 1.9.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/isal-1.9.1-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 98cc2ca8a16fbdb5d088df3496e3fe3fd1780635f51fe15774e6712c69b9bfe8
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
  version: 3.11.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/markdown-3.11.5-py3-none-any.whl
  hash:
    sha256: 4bf779938bcae68e41a4dafe94d1162e15ceb29ef2812d2507642c82bc608151
  category: main
  optional: false
- name: markdown-it-py
  version: 4.4.0
  manager: pip
  platform: linux-64
  dependencies:
    mdurl: '*'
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
    contourpy: '*'
    cycler: '*'
    fonttools: '*'
    kiwisolver: '*'
    numpy: '*'
    pillow: '*'
    pyparsing: '*'
    python-dateutil: '*'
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
- name: metaphlan
  version: 4.1.1
  manager: pip
  platform: linux-64
  dependencies:
    biom-format: '*'
    biopython: '*'
    dendropy: '*'
    h5py: '*'
    hclust2: '*'
    numpy: '*'
    pandas: '*'
    phylophlan: '*'
    pysam: '*'
    requests: '*'
    scipy: '*'
  url: ${PYPI_WHEELS}/MetaPhlAn-4.1.1-py3-none-any.whl
  hash:
    sha256: 386dfb406b0e155653546b734c3f4cd451e0b21b9e3a2cc31d9ec8dc1488a7ed
  category: main
  optional: false
- name: multiqc
  version: '1.27'
  manager: pip
  platform: linux-64
  dependencies:
    click: '*'
    coloredlogs: '*'
    humanize: '*'
    importlib-metadata: '*'
    jinja2: '*'
    markdown: '*'
    natsort: '*'
    numpy: '*'
    pillow: '*'
    plotly: '*'
    pydantic: '*'
    python-dotenv: '*'
    pyyaml: '*'
    requests: '*'
    rich: '*'
    rich-click: '*'
    spectra: '*'
    tqdm: '*'
    typeguard: '*'
  url: ${PYPI_WHEELS}/multiqc-1.27-py3-none-any.whl
  hash:
    sha256: 32779a8c0dc08e3716beb3febdf93a01159774128b496b45a035555ad48ea693
  category: main
  optional: false
- name: narwhals
  version: 2.31.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/narwhals-2.31.0-py3-none-any.whl
  hash:
    sha256: 0c24d825592f8dee23e9fc869d7a129456481f6e7708def3091d04f68efafde6
  category: main
  optional: false
- name: natsort
  version: 8.4.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/natsort-8.4.0-py3-none-any.whl
  hash:
    sha256: 4732914fb471f56b5cce04d7bae6f164a592c7712e1c85f9ef585e197299521c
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
  version: 2.6.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/numpy-2.6.0-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 9c1737987e8ec612b39a357447e3a6a4d5dbb385b05aa234ea913b2dacd3ecf4
  category: main
  optional: false
- name: pandas
  version: 3.1.2
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
    python-dateutil: '*'
  url: ${PYPI_WHEELS}/pandas-3.1.2-cp312-cp312-manylinux_2_24_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: fd9db4e343bdea7949c1daa8c532839ebf3ab00176b435b51cd8528af1e3d045
  category: main
  optional: false
- name: phylophlan
  version: 3.2.1
  manager: pip
  platform: linux-64
  dependencies:
    biopython: '*'
    dendropy: '*'
    matplotlib: '*'
    numpy: '*'
    pandas: '*'
    requests: '*'
    scipy: '*'
    seaborn: '*'
    tqdm: '*'
  url: ${PYPI_WHEELS}/phylophlan-3.2.1-py3-none-any.whl
  hash:
    sha256: 7201a28fba8cbeed55a1eff0ba64b26f026f51cb0217d409dc79b47a99a57188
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
- name: plotly
  version: 7.3.0
  manager: pip
  platform: linux-64
  dependencies:
    narwhals: '*'
  url: ${PYPI_WHEELS}/plotly-7.3.0-py3-none-any.whl
  hash:
    sha256: b8f1723ead232c788fd26f1d49d2635d99f0040fc3b4a2544c4d90c490af6e95
  category: main
  optional: false
- name: pydantic
  version: 2.14.4
  manager: pip
  platform: linux-64
  dependencies:
    annotated-types: '*'
    pydantic-core: '*'
    typing-extensions: '*'
    typing-inspection: '*'
  url: ${PYPI_WHEELS}/pydantic-2.14.4-py3-none-any.whl
  hash:
    sha256: 653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc
  category: main
  optional: false
- name: pydantic-core
  version: 2.50.5
  manager: pip
  platform: linux-64
  dependencies:
    typing-extensions: '*'
  url: ${PYPI_WHEELS}/pydantic_core-2.50.5-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: 470bbc2495367f60d3ca849a8039e4c164701d10637e7743f4427d92651bdb6d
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
- name: pysam
  version: 0.24.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pysam-0.24.1-cp312-cp312-manylinux_2_24_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 06eabdc8f7c3894b73d2c4365ea6197d6ba5308e203dd2887b5df635fe6e249b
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
- name: python-dotenv
  version: 1.2.5
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/python_dotenv-1.2.5-py3-none-any.whl
  hash:
    sha256: 073c49d7fb901a4825ab4a42bb8c4b18e1a13b7b920344888a6f40dc1f9ae300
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
    certifi: '*'
    charset-normalizer: '*'
    idna: '*'
    urllib3: '*'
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
    markdown-it-py: '*'
    pygments: '*'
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
    click: '*'
    rich: '*'
  url: ${PYPI_WHEELS}/rich_click-1.9.9-py3-none-any.whl
  hash:
    sha256: 365e7a9d0adb42e41ea832a0a12e02c44c079a26536dee688125eb9814f97274
  category: main
  optional: false
- name: scipy
  version: 1.18.1
  manager: pip
  platform: linux-64
  dependencies:
    numpy: '*'
  url: ${PYPI_WHEELS}/scipy-1.18.1-cp312-cp312-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: f55fa87b6c612ecd6b058f167c53231b1d14e412efe361d3d6e38b3631c73218
  category: main
  optional: false
- name: seaborn
  version: 0.13.2
  manager: pip
  platform: linux-64
  dependencies:
    matplotlib: '*'
    numpy: '*'
    pandas: '*'
  url: ${PYPI_WHEELS}/seaborn-0.13.2-py3-none-any.whl
  hash:
    sha256: 636f8336facf092165e27924f223d3c62ca560b1f2bb5dff7ab7fad265361987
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
- name: tqdm
  version: 4.70.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/tqdm-4.70.2-py3-none-any.whl
  hash:
    sha256: 5420da0446299e28e4ffacbf567e78f76c304202c830ce2d8333284137ec592e
  category: main
  optional: false
- name: typeguard
  version: 4.8.0
  manager: pip
  platform: linux-64
  dependencies:
    typing-extensions: '*'
  url: ${PYPI_WHEELS}/typeguard-4.8.0-py3-none-any.whl
  hash:
    sha256: a3303c48f35c0b53724ecff4135462c44f752500149b98b10a6ae20bfe0369a1
  category: main
  optional: false
- name: typing-extensions
  version: 4.16.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/typing_extensions-4.16.0-py3-none-any.whl
  hash:
    sha256: 481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8
  category: main
  optional: false
- name: typing-inspection
  version: 0.4.5
  manager: pip
  platform: linux-64
  dependencies:
    typing-extensions: '*'
  url: ${PYPI_WHEELS}/typing_inspection-0.4.5-py3-none-any.whl
  hash:
    sha256: bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39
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
- name: xopen
  version: 2.1.0
  manager: pip
  platform: linux-64
  dependencies:
    backports-zstd: '*'
    isal: '*'
    zlib-ng: '*'
  url: ${PYPI_WHEELS}/xopen-2.1.0-py3-none-any.whl
  hash:
    sha256: 0d01d2183e7496594cbed022b1d89a0a7f4e03900da1b8d59047322a5140a66d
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
- name: zlib-ng
  version: 1.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/zlib_ng-1.1.0-cp312-cp312-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 69dd8c72c2e04dfefa86a0d71d79cbe5ec918629469cd91b6e55cea4c945f845
  category: main
  optional: false
