# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: 5f14224e2bc1d6d5388f2f70eb862950402a52e955a7b0c998e78a28e7cac468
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
- name: anndata
  version: 0.10.9
  manager: conda
  platform: linux-64
  dependencies:
    array-api-compat: '>1.4,!=1.5'
    exceptiongroup: '*'
    h5py: '>=3.1'
    natsort: '*'
    numpy: '>=1.23'
    packaging: '>=20'
    pandas: '>=1.4,!=2.1.2'
    python: '>=3.9'
    scipy: '>=1.8,<1.15.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/anndata-0.10.9-pyhd8ed1ab_0.conda
  hash:
    md5: bb6507c7e305811916a9632c451ab15f
    sha256: 61a4f0b5e72b6dc9210b3bd29487fc89d18f4e2a0468237834be2d266b13f87a
  category: main
  optional: false
- name: arpack
  version: 3.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=13'
    libgfortran: '*'
    libgfortran5: '>=13.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/arpack-3.9.1-nompi_hf03ea27_102.conda
  hash:
    md5: e09af397232ef1070e0b6cbf4c64aacb
    sha256: 6d71343420292132be0192ddd962b308f7b8a0a0630d1db83fb9d65e8167c6ce
  category: main
  optional: false
- name: array-api-compat
  version: 1.15.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/array-api-compat-1.15.0-pyhc364b38_0.conda
  hash:
    md5: c316aba22bb6b6f1e1cacc609c007973
    sha256: 328865729d20c18ad2bb2472ae88dbe04e20291b4e36d9fab89d10b5a2badf35
  category: main
  optional: false
- name: aws-c-auth
  version: 0.10.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=0.9.15,<0.9.16.0a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    aws-c-http: '>=0.11.0,<0.11.1.0a0'
    aws-c-io: '>=0.27.5,<0.27.6.0a0'
    aws-c-sdkutils: '>=0.2.7,<0.2.8.0a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-auth-0.10.4-h4610da3_2.conda
  hash:
    md5: cefa84dbf94066e7a6902af288a2fedd
    sha256: 0c92dc5ddf4edd4038a63adb79f9f0b03f61e9455ce3253b7d2cf708e06ff99e
  category: main
  optional: false
- name: aws-c-cal
  version: 0.9.15
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    libgcc: '>=14'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-cal-0.9.15-h6bbde05_1.conda
  hash:
    md5: 8f2b374c79908f271be3d0e9f1c462a8
    sha256: 6eb21a0129e0aa7c6be733c7f2d1de6bc97a60c8382c1016f19dced722600d73
  category: main
  optional: false
- name: aws-c-common
  version: 0.14.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-common-0.14.3-hb03c661_0.conda
  hash:
    md5: ce8664d7c01d4a598ad38107b289b5ec
    sha256: 8ea79f36d50ba90d7147fe1a047f9a7f2d33b114a3d4bacf1360cd8df43986e4
  category: main
  optional: false
- name: aws-c-compression
  version: 0.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-compression-0.3.2-h01ee8f8_5.conda
  hash:
    md5: ae862abdbb3160f97478d3d4749164c0
    sha256: 27f8581573c533a92a1a9619516ebb66d390b9923d296331985cfd342dc32d29
  category: main
  optional: false
- name: aws-c-http
  version: 0.11.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=0.9.15,<0.9.16.0a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    aws-c-compression: '>=0.3.2,<0.3.3.0a0'
    aws-c-io: '>=0.27.5,<0.27.6.0a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-http-0.11.0-hbe094ff_5.conda
  hash:
    md5: c09f7ec7327b8bd52fc2d6eacaa18d3b
    sha256: a4a5e24b398e7c0ef64de5a341ecb3f0fa87c2879177695c5d0bcbde0c4f8b5e
  category: main
  optional: false
- name: aws-c-io
  version: 0.27.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-cal: '>=0.9.15,<0.9.16.0a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    libgcc: '>=14'
    s2n: '>=1.7.6,<1.7.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-io-0.27.5-h4f381ba_1.conda
  hash:
    md5: 948f5a4fddac779b7942626e5807caba
    sha256: 76ab4eb6cae12e14244cb1fe11ecccc2f103f8ffa7e80e222099c6b16c19ae20
  category: main
  optional: false
- name: aws-c-s3
  version: 0.13.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-auth: '>=0.10.4,<0.10.5.0a0'
    aws-c-cal: '>=0.9.15,<0.9.16.0a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    aws-c-http: '>=0.11.0,<0.11.1.0a0'
    aws-c-io: '>=0.27.5,<0.27.6.0a0'
    aws-checksums: '>=0.2.10,<0.2.11.0a0'
    libgcc: '>=14'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-s3-0.13.1-h7508075_1.conda
  hash:
    md5: 2daf54d3eef87b757f68d7597534dd2f
    sha256: d24f7f34b3b564535b533b17176e71f71b6944aa2cb71813283bece139908d9f
  category: main
  optional: false
- name: aws-c-sdkutils
  version: 0.2.7
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-c-sdkutils-0.2.7-h01ee8f8_3.conda
  hash:
    md5: 412f0cf18cc4c4945655dba954ca2d76
    sha256: b308c393a3db78cef29942c6b83ca7321f86d357fbb47504d59f55254601c87a
  category: main
  optional: false
- name: aws-checksums
  version: 0.2.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/aws-checksums-0.2.10-h01ee8f8_5.conda
  hash:
    md5: 4d70caf5260e0787675c3bf61ae5b64c
    sha256: f8d2cd9faccb273df739fc28431b484a90aca10027ef44f7fec1d4f0bd229a76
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
- name: cached-property
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    cached_property: '>=2.0.1,<2.0.2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cached-property-2.0.1-pyhcf101f3_0.conda
  hash:
    md5: 70e764e549c6c25de5e429d6e4a28b39
    sha256: 39358005c3cc44d8315ed79789b18a960d69365be979970cc6bae8f7a6177703
  category: main
  optional: false
- name: cached_property
  version: 2.0.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cached_property-2.0.1-pyhcf101f3_0.conda
  hash:
    md5: 256d863ded0f79464391a075944d24a6
    sha256: 4bd96dab5a434e4ee59fb6910cae704d4c5b453907d4886272a9943d37e42b6f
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
- name: cloudpickle
  version: 3.1.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cloudpickle-3.1.2-pyhcf101f3_1.conda
  hash:
    md5: 61b8078a0905b12529abc622406cb62c
    sha256: 4c287c2721d8a34c94928be8fe0e9a85754e90189dd4384a31b1806856b50a67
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
- name: exceptiongroup
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    typing_extensions: '>=4.6.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/exceptiongroup-1.3.1-pyhd8ed1ab_0.conda
  hash:
    md5: 8e662bd460bda79b1ea39194e3c4c9ab
    sha256: ee6cf346d017d954255bbcbdb424cddea4d14e4ed7e9813e429db1d795d01144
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
- name: formulaic
  version: 1.2.2
  manager: conda
  platform: linux-64
  dependencies:
    interface_meta: '>=1.2'
    narwhals: '>=1.17'
    numpy: '>=1.20'
    pandas: '>=1.3'
    python: '>=3.10'
    scipy: '>=1.6'
    typing-extensions: '>=4.2'
    wrapt: '>=1.17'
  url: ${CONDA_MIRROR}/conda-forge/noarch/formulaic-1.2.2-pyhd8ed1ab_0.conda
  hash:
    md5: f18f43fb3e20ab309d46faebfb3348b0
    sha256: a6e065128ef1f2b6b2636268409155c1013460babb619e6e8415686305e776ea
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
- name: get-annotations
  version: 0.1.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/get-annotations-0.1.2-pyhd8ed1ab_0.conda
  hash:
    md5: bcfd54a764cb91dcc9e6e97c0b7ac6f4
    sha256: d6cd7b0c3a9ddb6cb8cb23c29b492bb7d6250c89c4924ba85ab1fe453b79941f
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
- name: h5py
  version: 3.16.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cached-property: '*'
    hdf5: '>=2.2.0,<3.0a0'
    libgcc: '>=15'
    numpy: '>=1.23,<3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/h5py-3.16.0-nompi_py311h73d0c7d_105.conda
  hash:
    md5: fa942613914af55bd5df71cf927d9281
    sha256: b5e9775ae1b06d264188a787ba61e9b126fa33913dec9cc2d6588fd6fcce8453
  category: main
  optional: false
- name: hdf5
  version: 2.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    aws-c-auth: '>=0.10.4,<0.10.5.0a0'
    aws-c-common: '>=0.14.3,<0.14.4.0a0'
    aws-c-http: '>=0.11.0,<0.11.1.0a0'
    aws-c-io: '>=0.27.5,<0.27.6.0a0'
    aws-c-s3: '>=0.13.1,<0.13.2.0a0'
    aws-c-sdkutils: '>=0.2.7,<0.2.8.0a0'
    libaec: '>=1.1.5,<2.0a0'
    libcurl: '>=8.21.0,<9.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.4.0'
    libstdcxx: '>=14'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/hdf5-2.2.0-nompi_hc529623_100.conda
  hash:
    md5: 336f7fb9af0c49cc246e2cff0992c3c4
    sha256: 786d126bfb33b923dd1341a92c2a3edd0ff5d0a71db8557fca9324ea4e93d677
  category: main
  optional: false
- name: igraph
  version: 0.10.16
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    arpack: '>=3.9.1,<3.10.0a0 nompi_*'
    glpk: '>=5.0,<6.0a0'
    gmp: '>=6.3.0,<7.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
    libxml2-devel: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/igraph-0.10.16-hfe3e89f_1.conda
  hash:
    md5: 89c7d674fe7bdeb8214926d7f6ee1a78
    sha256: 13b4c8c0ea8f1cbf9378f9f807a76dc5db409041b35f4fce09b89ddd3cdc3138
  category: main
  optional: false
- name: interface_meta
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/interface_meta-1.3.0-pyhd8ed1ab_1.conda
  hash:
    md5: 97f07ae607e01877f0454fce4c833e40
    sha256: cdd4377e9565f383e3e69f26b43fc1abc892fda591fa724af508e498c2dc0859
  category: main
  optional: false
- name: joblib
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    cloudpickle: '>=3.0'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/joblib-1.6.0-pyhcf101f3_0.conda
  hash:
    md5: 4ebc70ef1af2e21cdc8edb1bfa1ec28d
    sha256: 96b76ace583404ce4fbc234baa6cdb3de485887913104d4ac51994f9b6656696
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
- name: legacy-api-wrap
  version: '1.5'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/legacy-api-wrap-1.5-pyhd8ed1ab_0.conda
  hash:
    md5: 0f67063cc1769bcb0e4e5ecbca22f8b6
    sha256: 680ae16bf64fc2023601415b5841f297baa269714ee14fff452941d77b73112c
  category: main
  optional: false
- name: leidenalg
  version: 0.10.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    igraph: '>=0.10.16,<0.11.0a0'
    libgcc: '>=14'
    libleidenalg: '>=0.11.1,<0.12.0a0'
    libstdcxx: '>=14'
    pip: '*'
    python: '>=3.11,<3.12.0a0'
    python-igraph: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/leidenalg-0.10.2-py311h1ddb823_1.conda
  hash:
    md5: 1ef49969359a15191761ca1e325b3ef4
    sha256: 18a2d438abd51538a8c63095bd245c382b6cf54e5977f1eb6408d794156513ec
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
- name: libaec
  version: 1.1.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libaec-1.1.5-h088129d_0.conda
  hash:
    md5: 86f7414544ae606282352fa1e116b41f
    sha256: 822e4ae421a7e9c04e841323526321185f6659222325e1a9aedec811c686e688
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
- name: libhwloc
  version: 2.13.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libxml2: '*'
    libxml2-16: '>=2.14.6'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libhwloc-2.13.0-default_he001693_1000.conda
  hash:
    md5: c197985b58bc813d26b42881f0021c82
    sha256: 5041d295813dfb84652557839825880aae296222ab725972285c5abe3b6e4288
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
- name: libleidenalg
  version: 0.11.1
  manager: conda
  platform: linux-64
  dependencies:
    igraph: '>=0.10.5,<0.11.0a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libleidenalg-0.11.1-h00ab1b0_0.conda
  hash:
    md5: 9bed75a6c72af9283398ac39aba78704
    sha256: 1bfff2631124e70f4e6b8f281f265780af6ba76cf1354e1c31fda56b6c246173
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
- name: libxml2
  version: 2.15.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2-16: 2.15.3 hf2a90c1_0
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-2.15.3-h530aa45_0.conda
  hash:
    md5: 1f60be0612f93988a264b81b14a71800
    sha256: 40d1ff7c046b3b80ea9abcdf585a62f0d12a3cd1d63dcca9824156525e2a99b2
  category: main
  optional: false
- name: libxml2-16
  version: 2.15.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-16-2.15.3-hf2a90c1_0.conda
  hash:
    md5: c39b0539ff64e790c21ea5d364f47611
    sha256: f8643c36b1db42ca07e0e9eeda10112b2986fc7621ac8233ff0953d47ac15bc0
  category: main
  optional: false
- name: libxml2-devel
  version: 2.15.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2: 2.15.3 h530aa45_0
    libxml2-16: 2.15.3 hf2a90c1_0
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-devel-2.15.3-h530aa45_0.conda
  hash:
    md5: 88be3b9176f50e21b9b26b6d731ed994
    sha256: 61d0b9c3608580c7235d6bc7f78d1b72b265a54e91e0f866b26ffcd503b3368c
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
- name: llvmlite
  version: 0.50.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    python: '*'
    python_abi: 3.11.* *_cp311
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/llvmlite-0.50.0-py311h1369f55_0.conda
  hash:
    md5: 1f91754219d11237bfbd6a1b550633e8
    sha256: 2b25c85eb51a9841c8ba56cef0206fa0b1672546917fc57e0022387eea856a2f
  category: main
  optional: false
- name: louvain
  version: 0.8.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    igraph: '>=0.10.15,<0.11.0a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    python: '>=3.11,<3.12.0a0'
    python-igraph: '*'
    python_abi: 3.11.* *_cp311
    setuptools: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/louvain-0.8.2-py311hfdbb021_1.conda
  hash:
    md5: 2535d75523f3b7226092c52ca7bc0c3b
    sha256: 81d97c36877993e28d68a1a1b260b94c827eab1825b07d3f0d8f0e1ac0e7c530
  category: main
  optional: false
- name: matplotlib-base
  version: 3.9.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    certifi: '>=2020.06.20'
    contourpy: '>=1.0.1'
    cycler: '>=0.10'
    fonttools: '>=4.22.0'
    freetype: '>=2.12.1,<3.0a0'
    kiwisolver: '>=1.3.1'
    libgcc: '>=13'
    libstdcxx: '>=13'
    numpy: '>=1.23'
    packaging: '>=20.0'
    pillow: '>=8'
    pyparsing: '>=2.3.1'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.7'
    python_abi: 3.11.* *_cp311
    qhull: '>=2020.2,<2020.3.0a0'
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.9.4-py311h2b939e6_0.conda
  hash:
    md5: f84bdd171a75a47bdb991827d2e5fb06
    sha256: ba6f0739f9aafb73ffc5ba74f9e3ccf9642665719cca37087f302d593e7c7571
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
- name: narwhals
  version: 2.27.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/narwhals-2.27.1-pyh5ded981_0.conda
  hash:
    md5: 772d508bf50139e7ff43f5a88746aef3
    sha256: a30afe9e3c83e5730b3517c38637f5ca2d09e0c6140f241b23b3ca070c7490c9
  category: main
  optional: false
- name: natsort
  version: 8.4.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/natsort-8.4.0-pyhcf101f3_2.conda
  hash:
    md5: e941e85e273121222580723010bd4fa2
    sha256: aeb1548eb72e4f198e72f19d242fb695b35add2ac7b2c00e0d83687052867680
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
- name: networkx
  version: 3.6.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/networkx-3.6.1-pyhcf101f3_0.conda
  hash:
    md5: a2c1eeadae7a309daed9d62c96012a2b
    sha256: f6a82172afc50e54741f6f84527ef10424326611503c64e359e25a19a8e4c1c6
  category: main
  optional: false
- name: numba
  version: 0.68.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=15'
    libstdcxx: '>=15'
    llvmlite: '>=0.50.0,<0.51.0a0'
    numpy: '>=1.23,<3'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numba-0.68.0-py311hdfc3925_1.conda
  hash:
    md5: edfd86a5959cfd13c084dcf4c5022758
    sha256: e035991ad9d6d23ffcdc563061b0b3beb3950e257f60589296a10a040603156f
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
- name: pandas
  version: 2.0.3
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    numpy: '>=1.23.5,<2.0a0'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.8.1'
    python-tzdata: '>=2022a'
    python_abi: 3.11.* *_cp311
    pytz: '>=2020.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pandas-2.0.3-py311h320fe9a_1.conda
  hash:
    md5: 5f92f46bd33917832a99d1660b4075ac
    sha256: 31cce492f9f67adf499809d83089a9362f5e25556970010a6db810310cb743e0
  category: main
  optional: false
- name: patsy
  version: 1.0.3
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.4.0'
    packaging: '*'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/patsy-1.0.3-pyhcf101f3_0.conda
  hash:
    md5: 13e1355debaf21a0b8c2726697ebb01b
    sha256: d204290be1e2d895ebd945ffd310ff00ea6a7670fe20a92a04ade7d197cdadf5
  category: main
  optional: false
- name: pillow
  version: 12.3.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    lcms2: '>=2.19.1,<3.0a0'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=15'
    libjpeg-turbo: '>=3.2.0,<4.0a0'
    libtiff: '>=4.7.2,<4.8.0a0'
    libwebp-base: '>=1.6.0,<2.0a0'
    libxcb: '>=1.17.0,<2.0a0'
    openjpeg: '>=2.5.4,<3.0a0'
    python: '*'
    python_abi: 3.11.* *_cp311
    tk: '>=8.6.13,<8.7.0a0'
    zlib-ng: '>=2.3.3,<2.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pillow-12.3.0-py311hf303fd3_4.conda
  hash:
    md5: 7a0549b559c575a3e7ee57958d0378f1
    sha256: 9c57ee7a671ac44c94e79392f2030f4f55f5dc11c685a8e4dcc8ca3ef225f65b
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
- name: pynndescent
  version: 0.6.0
  manager: conda
  platform: linux-64
  dependencies:
    llvmlite: '>=0.30'
    numba: '>=0.46'
    numpy: '>=1.13'
    python: '>=3.10'
    scikit-learn: '>=0.19'
    scipy: '>=1.0'
    setuptools: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pynndescent-0.6.0-pyhd8ed1ab_0.conda
  hash:
    md5: 419e5270645b535812a6f8bef5de11aa
    sha256: 183a9247055094c9a84d8a12a9ed67eecfe3b36ee23abfaa3b29a6c532c34317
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
- name: python-igraph
  version: 0.11.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    igraph: '>=0.10.16,<0.11.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    texttable: '>=1.6.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/python-igraph-0.11.9-py311h1ddb823_3.conda
  hash:
    md5: 3e8e4501c4323f436d0c44c62040cfec
    sha256: 11ccca76f12b453c6aa6de8d66078f99300ef03e721b86b9530c9d69d9c3a31c
  category: main
  optional: false
- name: python-tzdata
  version: '2026.5'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-tzdata-2026.5-pyh5ded981_0.conda
  hash:
    md5: 4a0ae2a06b469e6f8ca95d0655e31c86
    sha256: b66b783be882069a9f6c00bc44ee561fc3dfba21fe4bab6de31599caf3c63154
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
- name: qhull
  version: '2020.2'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/qhull-2020.2-h434a139_5.conda
  hash:
    md5: 353823361b1d27eb3960efb076dfcaf6
    sha256: 776363493bad83308ba30bcb88c2552632581b143e8ee25b1982c8c743e73abc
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
- name: s2n
  version: 1.7.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/s2n-1.7.6-h7e3ee7f_0.conda
  hash:
    md5: e112cadcd79412d81496e784884bddf0
    sha256: 1e1ccc56fdf3fe82150b4eac1d626c806e612af208fbf40ce3abfe9a2eb2a626
  category: main
  optional: false
- name: scanpy
  version: 1.10.2
  manager: conda
  platform: linux-64
  dependencies:
    anndata: '>=0.8'
    get-annotations: '*'
    h5py: '>=3.1'
    joblib: '*'
    legacy-api-wrap: '>=1.4'
    matplotlib-base: '>=3.6'
    natsort: '*'
    networkx: '>=2.7'
    numba: '>=0.56'
    numpy: '>=1.23,<2'
    packaging: '>=21.3'
    pandas: '>=1.5'
    patsy: '*'
    pynndescent: '>=0.5'
    python: '>=3.8'
    scikit-learn: '>=0.24'
    scipy: '>=1.8'
    seaborn: '>=0.13'
    session-info: '*'
    statsmodels: '>=0.13'
    tqdm: '*'
    umap-learn: '>=0.5.1'
  url: ${CONDA_MIRROR}/conda-forge/noarch/scanpy-1.10.2-pyhd8ed1ab_0.conda
  hash:
    md5: ed8486bfc7e57c0755906ae1dd17a04d
    sha256: 1e3969e725ce90e3d141cff9e5ab72be839aa448047d6bd38ca78018b948788c
  category: main
  optional: false
- name: scikit-learn
  version: 1.5.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    joblib: '>=1.2.0'
    libgcc: '>=13'
    libstdcxx: '>=13'
    numpy: '>=1.19,<3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    scipy: '*'
    threadpoolctl: '>=3.1.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scikit-learn-1.5.2-py311h57cc02b_1.conda
  hash:
    md5: d1b6d7a73364d9fe20d2863bd2c43e3a
    sha256: b6489f65911847d1f9807e254e9af0815548454b911df4d0b5019f9ab16fe530
  category: main
  optional: false
- name: scipy
  version: 1.13.1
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
    numpy: '>=1.22.4,<2.3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scipy-1.13.1-py311h517d4fd_0.conda
  hash:
    md5: 764b0e055f59dbd7d114d32b8c6e55e6
    sha256: f2312e5565f39308639f982729c151c2c75d5eaf86ac2863e19765f9797f7f3b
  category: main
  optional: false
- name: seaborn
  version: 0.13.2
  manager: conda
  platform: linux-64
  dependencies:
    seaborn-base: 0.13.2 pyhd8ed1ab_3
    statsmodels: '>=0.12'
  url: ${CONDA_MIRROR}/conda-forge/noarch/seaborn-0.13.2-hd8ed1ab_3.conda
  hash:
    md5: 62afb877ca2c2b4b6f9ecb37320085b6
    sha256: ea29a69b14dd6be5cdeeaa551bf50d78cafeaf0351e271e358f9b820fcab4cb0
  category: main
  optional: false
- name: seaborn-base
  version: 0.13.2
  manager: conda
  platform: linux-64
  dependencies:
    matplotlib-base: '>=3.4,!=3.6.1'
    numpy: '>=1.20,!=1.24.0'
    pandas: '>=1.2'
    python: '>=3.9'
    scipy: '>=1.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/seaborn-base-0.13.2-pyhd8ed1ab_3.conda
  hash:
    md5: fd96da444e81f9e6fcaac38590f3dd42
    sha256: f209c9c18187570b85ec06283c72d64b8738f825b1b82178f194f4866877f8aa
  category: main
  optional: false
- name: session-info
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.6'
    stdlib-list: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/session-info-1.0.0-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 4fef7ecb219e639abbc58abe9258d78b
    sha256: 495138888eb063ca17481ebb7d96f86c25f8704c8770d56bd98eed3bcadead7f
  category: main
  optional: false
- name: setuptools
  version: 80.10.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/setuptools-80.10.2-pyh332efcf_0.conda
  hash:
    md5: 7b446fcbb6779ee479debb4fd7453e6c
    sha256: f5fcb7854d2b7639a5b1aca41dd0f2d5a69a60bbc313e7f192e2dc385ca52f86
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
- name: statsmodels
  version: 0.15.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    formulaic: '>=1.1.0'
    libgcc: '>=15'
    numpy: '>=1.23.5,<3'
    packaging: '>=21.3'
    pandas: '>=1.4,!=2.1.0'
    patsy: '>=0.5.6'
    python: '*'
    python_abi: 3.11.* *_cp311
    scipy: '>=1.8,!=1.9.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/statsmodels-0.15.0-np2py311h98b8029_2.conda
  hash:
    md5: 1afb092d100da42dd14488b6a21b4a92
    sha256: fad318a433729f63d650cbef80b4607756375bd7576e8083dad59ae510915bc6
  category: main
  optional: false
- name: stdlib-list
  version: 0.12.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/stdlib-list-0.12.0-pyhd8ed1ab_0.conda
  hash:
    md5: eaa44ab9b35bfd560e49ecca18f4d24d
    sha256: 51b1de5867d85f021ee12eb7debca863b83bbf2b81eefcdec531361005ba5fdd
  category: main
  optional: false
- name: tbb
  version: 2023.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libhwloc: '>=2.13.0,<2.13.1.0a0'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tbb-2023.1.0-hfd44327_0.conda
  hash:
    md5: b17ef6c181922df16e9b1330fd00fe85
    sha256: ea35780ec77e2431bcfc193e75ddcc3ec1ae79a34464469b0b2186d93035c9e7
  category: main
  optional: false
- name: texttable
  version: 1.7.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/texttable-1.7.0-pyhd8ed1ab_1.conda
  hash:
    md5: c6c4b1c304e52f6a9b67d39384660a80
    sha256: 68e13546ad89f43321df0793bd5c53731648da85e77b8aa6ab31f7bacb283680
  category: main
  optional: false
- name: threadpoolctl
  version: 3.7.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/threadpoolctl-3.7.0-pyhc455866_0.conda
  hash:
    md5: 8c05910e780502e362d658f00f5ec10f
    sha256: a32d17fe979e59fe1295875b5d4f0431a76dfbbfcee5b01e657a8aa3c4a1b5d1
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
- name: tqdm
  version: 4.70.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tqdm-4.70.1-pyhfa0c392_0.conda
  hash:
    md5: ffc91f29264eeb8d3ba96fdc897316c3
    sha256: 7c40c84de3de3624c2a753496122dbb880903c796d183e9d4be6c15c310c4bab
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
- name: umap-learn
  version: 0.5.6
  manager: conda
  platform: linux-64
  dependencies:
    numba: '>=0.51.2'
    numpy: '>=1.17'
    pynndescent: '>=0.5'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    scikit-learn: '>=0.22'
    scipy: '>=1.3.1'
    setuptools: '*'
    tbb: '>=2019.0'
    tqdm: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/umap-learn-0.5.6-py311h38be061_1.conda
  hash:
    md5: ed98923bb6edd1ebbe46ef4943dcafe5
    sha256: 4692449e4261c0e09aa5da58f557fad50ed234a14accc63228c4be022071926d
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
- name: wrapt
  version: 2.5.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/wrapt-2.5.1-py311h194be0f_0.conda
  hash:
    md5: ab5e9525346030e8354b1ba7043b30dd
    sha256: 3853ffc0fa575757dc5c01ba20ac7a7d2e7e4d1569a6eb95e8c901cbadab8b3a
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
- name: zlib-ng
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zlib-ng-2.3.3-hce19668_1.conda
  hash:
    md5: 1726acec19beeed1c764385cd8622405
    sha256: 8b786bb4380fa69a718b08a400040b865bc9207eda337e0a1955717c3c3a9403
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
