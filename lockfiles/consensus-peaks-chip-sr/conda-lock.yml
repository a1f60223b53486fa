# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: eb4a4794ff85ae05257456c077e8c31d42cea21645d563d0ed04df91480fe6f1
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
- name: brotli
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli-bin: 1.2.1 h9908984_0
    libbrotlidec: 1.2.1 ha411449_0
    libbrotlienc: 1.2.1 h018ffa1_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-1.2.1-h505cf86_0.conda
  hash:
    md5: 65f1fc5f6a3a984a8a25641d0e60fc25
    sha256: 3efb8e6ac07f12773f02e876567700f554965e33a8e30ee05ddd891c303f7aa3
  category: main
  optional: false
- name: brotli-bin
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libbrotlidec: 1.2.1 ha411449_0
    libbrotlienc: 1.2.1 h018ffa1_0
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-bin-1.2.1-h9908984_0.conda
  hash:
    md5: 903eceb31743f0ce070abb9b9f879714
    sha256: c64939f0ade0fea29525d2f549a700841a331c0886b3694083d08eb4769936ce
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
- name: certifi
  version: 2026.10.18
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/certifi-2026.10.18-pyhd8ed1ab_1.conda
  hash:
    md5: a55b06bbfa3a04aa5cf118514c42a4ff
    sha256: 73d5de1c8e6f19fa6e4917da64f68870ed5642061b60811d1d08232ea4387673
  category: main
  optional: false
- name: contourpy
  version: 1.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    numpy: '>=1.25'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/contourpy-1.3.3-py311h724c32c_4.conda
  hash:
    md5: d04e508f5a03162c8bab4586a65d00bf
    sha256: fd7aca059253cff3d8b0aec71f0c1bf2904823b13f1997bf222aea00a76f3cce
  category: main
  optional: false
- name: cycler
  version: 0.12.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cycler-0.12.1-pyhcf101f3_2.conda
  hash:
    md5: 4c2a8fef270f6c69591889b93f9f55c1
    sha256: bb47aec5338695ff8efbddbc669064a3b10fe34ad881fb8ad5d64fbfa6910ed1
  category: main
  optional: false
- name: fonttools
  version: 4.67.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli: '*'
    libgcc: '>=15'
    munkres: '*'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    unicodedata2: '>=15.1.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/fonttools-4.67.0-py311h92159aa_0.conda
  hash:
    md5: 083416be3aba886baa3541d52df04181
    sha256: 39837df416e2471ad1c391e29ed928e15e4c237d1dec3f4728c25a3e4e076a8c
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
- name: kiwisolver
  version: 1.5.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/kiwisolver-1.5.1-py311h4c6fd42_3.conda
  hash:
    md5: 257543ed82a917c48d01a16610d79a61
    sha256: 984113fcd6ecce2256c476fca7f2de853f1da8f6eb8fdb42624027708f60ac44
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
  version: 3.9.0
  manager: conda
  platform: linux-64
  dependencies:
    libopenblas: '>=0.3.25,<1.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libblas-3.9.0-20_linux64_openblas.conda
  hash:
    md5: 2b7bb4f7562c8cf334fc2e20c2d28abc
    sha256: 8a0ee1de693a9b3da4a11b95ec81b40dd434bd01fa1f5f38f8268cd2146bf8f0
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
  version: 3.9.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.9.0 20_linux64_openblas
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcblas-3.9.0-20_linux64_openblas.conda
  hash:
    md5: 36d486d72ab64ffea932329a1d3729a3
    sha256: 0e34fb0f82262f02fcb279ab4a1db8d50875dc98e3019452f8f387e6bf3c0247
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
  version: 3.9.0
  manager: conda
  platform: linux-64
  dependencies:
    libblas: 3.9.0 20_linux64_openblas
  url: ${CONDA_MIRROR}/conda-forge/linux-64/liblapack-3.9.0-20_linux64_openblas.conda
  hash:
    md5: 6fabc51f5e647d09cc010c40061557e0
    sha256: ad7745b8d0f2ccb9c3ba7aaa7167d62fc9f02e45eb67172ae5f0dfb5a3b1a2cc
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
  version: 0.3.25
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libgfortran-ng: '*'
    libgfortran5: '>=12.3.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libopenblas-0.3.25-pthreads_h413a1c8_0.conda
  hash:
    md5: d172b34a443b95f86089e8229ddc9a17
    sha256: 628564517895ee1b09cf72c817548bd80ef1acce6a8214a8520d9f7b44c4cfaf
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
  version: 3.11.17
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libpython-3.11.17-ha57cdbe_2_cpython.conda
  hash:
    md5: cb04e9b70b164bd183486d383730cd02
    sha256: 0ea77899926834769e1878e319615d1af1735127941456a646aa255f0b09043b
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
  version: 3.7.1
  manager: conda
  platform: linux-64
  dependencies:
    certifi: '>=2020.06.20'
    contourpy: '>=1.0.1'
    cycler: '>=0.10'
    fonttools: '>=4.22.0'
    freetype: '>=2.12.1,<3.0a0'
    kiwisolver: '>=1.0.1'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    numpy: '>=1.23.5,<2.0a0'
    packaging: '>=20.0'
    pillow: '>=6.2.0'
    pyparsing: '>=2.3.1'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.7'
    python_abi: 3.11.* *_cp311
    tk: '>=8.6.12,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.7.1-py311h8597a09_0.conda
  hash:
    md5: 70c3b734ffe82c16b6d121aaa11929a8
    sha256: bcf664309136b93c630ca337f214ba3abf4ab7952e25e6e5a6be5e6cd19e2452
  category: main
  optional: false
- name: munkres
  version: 1.1.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/munkres-1.1.4-pyhd8ed1ab_1.conda
  hash:
    md5: 37293a85a0f4f77bbd9cf7aaefc62609
    sha256: d09c47c2cf456de5c09fa66d2c3c5035aa1fa228a1983a433c47b876aa16ce90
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
  version: 1.26.4
  manager: conda
  platform: linux-64
  dependencies:
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc-ng: '>=12'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx-ng: '>=12'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numpy-1.26.4-py311h64a7726_0.conda
  hash:
    md5: a502d7aad449a1206efb366d6a12c52d
    sha256: 3f4365e11b28e244c95ba8579942b0802761ba7bb31c026f50d1a9ea9c728149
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
- name: pillow
  version: 11.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    lcms2: '>=2.17,<3.0a0'
    libfreetype: '>=2.14.1'
    libfreetype6: '>=2.14.1'
    libgcc: '>=14'
    libjpeg-turbo: '>=3.1.0,<4.0a0'
    libtiff: '>=4.7.0,<4.8.0a0'
    libwebp-base: '>=1.6.0,<2.0a0'
    libxcb: '>=1.17.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    openjpeg: '>=2.5.3,<3.0a0'
    python: '*'
    python_abi: 3.11.* *_cp311
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pillow-11.3.0-py311h98278a2_3.conda
  hash:
    md5: 76839149314cc1d07f270174801576b0
    sha256: 7268d3f04cc28069eb34a7051d04a59cf2e3737ca2199b39dbc5b7149ad2839b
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
  version: 3.3.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyparsing-3.3.3-pyh5ded981_0.conda
  hash:
    md5: 8bf43ae1312e9b966063459e04c20fa7
    sha256: dc10d64d4b9a1310083b2f563416ab45560ee2a04fd6baab40f223f2b1ab37bc
  category: main
  optional: false
- name: python
  version: 3.11.17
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
    libpython: 3.11.17 ha57cdbe_2_cpython
    libsqlite: '>=3.54.0,<4.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libxcrypt: '>=4.4.38'
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    openssl: '>=3.5.9,<4.0a0'
    readline: '>=8.3,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-3.11.17-h5f976f7_2_cpython.conda
  hash:
    md5: 473514bec154e4f8729a8475d721ea6c
    sha256: 4429baf50718406938c256b8b65bc4fbbaeb9b1513ba161f618908f302cc03e3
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
  version: '3.11'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/python_abi-3.11-9_cp311.conda
  hash:
    md5: 18e91a03be08122180f208723e42a52e
    sha256: bcfbad269758f4617035314fe379ee655bc2d9db5282e7a00d61450b7cefa3cf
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
  version: 1.11.4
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
    numpy: '>=1.23.5,<2.0a0'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scipy-1.11.4-py311h64a7726_0.conda
  hash:
    md5: 9ac5334f1b5ed072d3dbc342503d7868
    sha256: 29b2fd4ce8ed591df89b6a1c4f598a414322f94ea1a973b366267d43ecf40ffd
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
- name: unicodedata2
  version: 18.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/unicodedata2-18.0.0-py311h0d48ccd_0.conda
  hash:
    md5: b3c135d87baf528b7263c06452926ff0
    sha256: c8dce6fd51ed3a8ac9f600939ada429691b09c00bf651e611e221a900c16c2ec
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
- name: attrs
  version: 26.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/attrs-26.1.0-py3-none-any.whl
  hash:
    sha256: c647aa4a12dfbad9333ca4e71fe62ddc36f4e63b2d260a37a8b83d2f043ac309
  category: main
  optional: false
- name: boto3
  version: 1.45.11
  manager: pip
  platform: linux-64
  dependencies:
    botocore: '*'
    jmespath: '*'
    s3transfer: '*'
  url: ${PYPI_WHEELS}/boto3-1.45.11-py3-none-any.whl
  hash:
    sha256: 288727074da59b1950d4ad9c849511e3240a4d8fc8ab52e15fc01cd417ad0268
  category: main
  optional: false
- name: botocore
  version: 1.45.11
  manager: pip
  platform: linux-64
  dependencies:
    jmespath: '*'
    urllib3: '*'
  url: ${PYPI_WHEELS}/botocore-1.45.11-py3-none-any.whl
  hash:
    sha256: 43607ae241b05d5e1b71898ab635a921b42a09bdd91f0406389d4395ed552475
  category: main
  optional: false
- name: charset-normalizer
  version: 3.5.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/charset_normalizer-3.5.3-cp311-cp311-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: 2a6f937e0b70133d1f826d0a253331b6fe1a4c874808cc12e16f2fb8177042f4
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
  url: ${PYPI_WHEELS}/colormath2-3.0.3-py3-none-any.whl
  hash:
    sha256: 2098e9cdb4923225cfae8966b1d51abfe4517059ead2ff4e55103d6375fa7e51
  category: main
  optional: false
- name: cython
  version: 0.29.37
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/Cython-0.29.37-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.manylinux_2_24_x86_64.whl
  hash:
    sha256: ea6d208be1906c5df25b674777d5905c6d8e9ef0b201b830849e0729ba08caba
  category: main
  optional: false
- name: deeptools
  version: 3.5.4.post1
  manager: pip
  platform: linux-64
  dependencies:
    deeptoolsintervals: '*'
    importlib-metadata: '*'
    plotly: '*'
    py2bit: '*'
    pybigwig: '*'
    pysam: '*'
  url: ${PYPI_WHEELS}/deepTools-3.5.4.post1-py3-none-any.whl
  hash:
    sha256: c2ec2ff9dc753efe4e07528bd5089d7cb5451ef0cf1eb52cefd1824909e6b251
  category: main
  optional: false
- name: deeptoolsintervals
  version: 0.1.9
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/deeptoolsintervals-0.1.9.tar.gz
  hash:
    sha256: 7d94c36fd2b6f10d8b99e536d2672e8228971f1fc810497d33527bba2c40d4f6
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
    lazy-importer: '*'
    zipp: '*'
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
    markupsafe: '*'
  url: ${PYPI_WHEELS}/jinja2-3.1.6-py3-none-any.whl
  hash:
    sha256: 85ece4451f492d0c13c5dd7c13a64681a86afae63a5f347908daf103ce6d2f67
  category: main
  optional: false
- name: jmespath
  version: 1.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/jmespath-1.1.0-py3-none-any.whl
  hash:
    sha256: a5663118de4908c91729bea0acadca56526eb2698e83de10cd116ae0f4e97c64
  category: main
  optional: false
- name: jsonschema
  version: 4.26.0
  manager: pip
  platform: linux-64
  dependencies:
    attrs: '*'
    jsonschema-specifications: '*'
    referencing: '*'
    rpds-py: '*'
  url: ${PYPI_WHEELS}/jsonschema-4.26.0-py3-none-any.whl
  hash:
    sha256: d489f15263b8d200f8387e64b4c3a75f06629559fb73deb8fdfb525f2dab50ce
  category: main
  optional: false
- name: jsonschema-specifications
  version: 2025.9.1
  manager: pip
  platform: linux-64
  dependencies:
    referencing: '*'
  url: ${PYPI_WHEELS}/jsonschema_specifications-2025.9.1-py3-none-any.whl
  hash:
    sha256: 98802fee3a11ee76ecaca44429fda8a41bff98b00a0f2838151b113f210cc6fe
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
- name: macs2
  version: 2.2.9.1
  manager: pip
  platform: linux-64
  dependencies:
    cython: '*'
  url: ${PYPI_WHEELS}/MACS2-2.2.9.1.tar.gz
  hash:
    sha256: 8d56bc37fb823fc6387d78138ce968405c54a0a8cd9776682705fd0983252d16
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
  url: ${PYPI_WHEELS}/markupsafe-3.0.4-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 6da83a088f8ef93b2d483a8232a4dbf4d69d3d8496b568a03c56becac43e1808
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
  version: '1.35'
  manager: pip
  platform: linux-64
  dependencies:
    boto3: '*'
    click: '*'
    coloredlogs: '*'
    humanize: '*'
    importlib-metadata: '*'
    jinja2: '*'
    jsonschema: '*'
    markdown: '*'
    natsort: '*'
    plotly: '*'
    polars: '*'
    pyarrow: '*'
    pydantic: '*'
    python-dotenv: '*'
    pyyaml: '*'
    requests: '*'
    rich: '*'
    rich-click: '*'
    spectra: '*'
    tiktoken: '*'
    tqdm: '*'
    typeguard: '*'
  url: ${PYPI_WHEELS}/multiqc-1.35-py3-none-any.whl
  hash:
    sha256: 818ad8aa75572f13be55b66c0bafd7877c1e119a0903e004855ec04385a94dc6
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
  version: 3.6.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/networkx-3.6.1-py3-none-any.whl
  hash:
    sha256: d47fbf302e7d9cbbb9e2555a0d267983d2aa476bac30e90dfbe5669bd57f3762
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
- name: polars
  version: 2.2.0
  manager: pip
  platform: linux-64
  dependencies:
    polars-runtime-32: '*'
    polars-runtime-compat: '*'
  url: ${PYPI_WHEELS}/polars-2.2.0-py3-none-any.whl
  hash:
    sha256: 892770de126ceb0233e7dee9084c69bd49dd3c8939f90c4a53eb7b5dc735d60f
  category: main
  optional: false
- name: polars-runtime-32
  version: 2.2.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/polars_runtime_32-2.2.0-cp311-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 4e5aea725db862ebbaf7f54511d0b2a89b40c8e8fcf6b4ba8cd61331579c9ba9
  category: main
  optional: false
- name: polars-runtime-compat
  version: 2.2.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/polars_runtime_compat-2.2.0-cp311-abi3-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 7dbaee1afa94d79eb0ceb06470561ab29b5ea98cae6246b66672866a9f5afbab
  category: main
  optional: false
- name: py2bit
  version: 1.0.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/py2bit-1.0.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 7ff33115185d741d76d5ecd4e8169b9c6705c98f0cac4953b47c7c628e223f31
  category: main
  optional: false
- name: pyarrow
  version: 27.0.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pyarrow-27.0.0-cp311-cp311-manylinux_2_28_x86_64.whl
  hash:
    sha256: 0502f77ea3847a587be5733d53be2e6ddc5ebebea47e75bd0803b62fc2c0df94
  category: main
  optional: false
- name: pybigwig
  version: 0.3.29
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pybigwig-0.3.29-cp311-cp311-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: a65294efe4497d5ba9de5be44ed37073ee76a3abb46738ccfa82a8fa208137b6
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
  url: ${PYPI_WHEELS}/pydantic_core-2.50.5-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: 488319076ec92908b91fc6265ce761f1d78748f69f85518564fd16bf333e1b70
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
- name: pysam
  version: 0.24.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pysam-0.24.1-cp311-cp311-manylinux_2_24_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 050d4c72211a961d26fad70b655694d4d500422e4b7d0ed3c7f244c49df8d16e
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
  url: ${PYPI_WHEELS}/pyyaml-6.0.5-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: de71486f7196b2a0300b1df9688baefd98f4795ef18d9b67d0b284a62bec6fae
  category: main
  optional: false
- name: referencing
  version: 0.37.0
  manager: pip
  platform: linux-64
  dependencies:
    attrs: '*'
    rpds-py: '*'
    typing-extensions: '*'
  url: ${PYPI_WHEELS}/referencing-0.37.0-py3-none-any.whl
  hash:
    sha256: 381329a9f99628c9069361716891d34ad94af76e461dcb0335825aecc7692231
  category: main
  optional: false
- name: regex
  version: 2026.12.32
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/regex-2026.12.32-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 97a9334bc9e5fb53744b9774d9ea17c6af906ed2fd746da194e8795544fec837
  category: main
  optional: false
- name: requests
  version: 2.34.2
  manager: pip
  platform: linux-64
  dependencies:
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
- name: rpds-py
  version: 2026.9.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/rpds_py-2026.9.1-cp311-cp311-manylinux_2_17_x86_64.manylinux2014_x86_64.whl
  hash:
    sha256: 136a1c3fe4402b7008bc81cb62ee538481795b61a7e83df88dff3b3f02b726ff
  category: main
  optional: false
- name: s3transfer
  version: 0.19.5
  manager: pip
  platform: linux-64
  dependencies:
    botocore: '*'
  url: ${PYPI_WHEELS}/s3transfer-0.19.5-py3-none-any.whl
  hash:
    sha256: 0b4f8516a5dda809eba31d0838da0222a267363f9d7666fb7f8e03aeed69790f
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
- name: tiktoken
  version: 0.14.0
  manager: pip
  platform: linux-64
  dependencies:
    regex: '*'
    requests: '*'
  url: ${PYPI_WHEELS}/tiktoken-0.14.0-cp311-cp311-manylinux_2_28_x86_64.whl
  hash:
    sha256: f5e7665f6624e052e5e7f6a36919ab69279decdc976d7b16b4fa15e1897d0513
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
