# Written by `toolkit lock` through conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: d1f396a891e270973c9f44cbd7410ba5156e8c79fbb74ca7e7954dc773587d8d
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
    cpython: ''
    python-gil: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/_python_abi3_support-1.0-hd8ed1ab_3.conda
  hash:
    md5: 3845f3d75991bae0fb90884662f4327c
    sha256: 2a7204314663eeda5dec482a956f0e2eaf289bd5b9953eaaaad0e81aa64638f2
  category: main
  optional: false
- name: anyio
  version: 4.15.1
  manager: conda
  platform: linux-64
  dependencies:
    idna: '>=2.8'
    python: '>=3.11'
    typing_extensions: '>=4.16.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/anyio-4.15.1-pyh5ded981_1.conda
  hash:
    md5: 33cdc5ba7c481b371f08f88e6c048c55
    sha256: fc25a84c9c1ad4b48c136ad2363100e8b0faa3b0ab8985e61c9c8fa0b3431945
  category: main
  optional: false
- name: argon2-cffi
  version: 25.1.0
  manager: conda
  platform: linux-64
  dependencies:
    argon2-cffi-bindings: ''
    python: '>=3.9'
    typing-extensions: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/argon2-cffi-25.1.0-pyhd8ed1ab_0.conda
  hash:
    md5: 8ac12aff0860280ee0cff7fa2cf63f3b
    sha256: bea62005badcb98b1ae1796ec5d70ea0fc9539e7d59708ac4e7d41e2f4bb0bad
  category: main
  optional: false
- name: argon2-cffi-bindings
  version: 26.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cffi: '>=1.0.1'
    libgcc: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/argon2-cffi-bindings-26.1.0-py311h0d48ccd_2.conda
  hash:
    md5: abd6ca1b8e1ddcdfe8732cdf4c2ec92b
    sha256: fa3301ff836b2e6c5b06ddc80a5cd77825ef450fa2445ab86f3094a4ced6dc8d
  category: main
  optional: false
- name: arrow
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    python-dateutil: '>=2.7.0'
    python-tzdata: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/arrow-1.4.0-pyhcf101f3_0.conda
  hash:
    md5: 85c4f19f377424eafc4ed7911b291642
    sha256: 792da8131b1b53ff667bd6fc617ea9087b570305ccb9913deb36b8e12b3b5141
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
- name: beautifulsoup4
  version: 4.15.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    soupsieve: '>=1.2'
    typing-extensions: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/beautifulsoup4-4.15.0-pyha770c72_0.conda
  hash:
    md5: 3b261da3fe9b4168738712832410b022
    sha256: aed4b9dcf68ec2a75e5645fed14d77fd884d38d2e52bfa6ef4b278d90cd88781
  category: main
  optional: false
- name: biopython
  version: '1.88'
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    numpy: ''
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/biopython-1.88-py311h0d48ccd_1.conda
  hash:
    md5: a1a589904e5b8e31f6fb123bc2b83f33
    sha256: ae9bc82d5e3731fd7fcc380c475b1c909de2d702a71c67dfbee3fe3d37d14689
  category: main
  optional: false
- name: bleach
  version: 6.4.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    webencodings: ''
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
    bleach: ==6.4.0
    tinycss2: ''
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
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.3.1,<2.0a0'
    lz4-c: '>=1.9.3,<1.10.0a0'
    snappy: '>=1.2.0,<1.3.0a0'
    zstd: '>=1.5.6,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/blosc-1.21.6-hef167b5_0.conda
  hash:
    md5: 54fe76ab3d0189acaef95156874db7f9
    sha256: 6cc260f9c6d32c5e728a2099a52fdd7ee69a782fff7b400d0606fcd32e0f5fd1
  category: main
  optional: false
- name: brotli
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli-bin: 1.2.1
    libbrotlidec: 1.2.1
    libbrotlienc: 1.2.1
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
    libbrotlidec: 1.2.1
    libbrotlienc: 1.2.1
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-bin-1.2.1-h9908984_0.conda
  hash:
    md5: 903eceb31743f0ce070abb9b9f879714
    sha256: c64939f0ade0fea29525d2f549a700841a331c0886b3694083d08eb4769936ce
  category: main
  optional: false
- name: brotli-python
  version: 1.2.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/brotli-python-1.2.1-py311heb3be6f_0.conda
  hash:
    md5: fea6c1e36427ac60dc3ecd31314dffe8
    sha256: 8dd147ac02fbf7d6213e5e1859096bb606265bce24dab6696c34c543ff93b97f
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
    __unix: ''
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
- name: cffi
  version: 2.1.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libffi: '>=3.7.0,<3.8.0a0'
    libgcc: '>=15'
    pycparser: ''
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cffi-2.1.1-py311h904a5e5_3.conda
  hash:
    md5: 6c91369847e5ec8456c8af44e6d99986
    sha256: 1f9c8856b629d9c546cd6574345e7d3621f59fdde8c2902b88e00f09764d6295
  category: main
  optional: false
- name: cftime
  version: 1.6.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    numpy: '>=1.21.2,>=1.23,<3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/cftime-1.6.5-py311h0372a8f_1.conda
  hash:
    md5: 77cf197e2f03986b6505bab6e214d22a
    sha256: eb2443292a15ddb8424327de1016ccc0877e05467f1ef28ccb75ba7d30612ae2
  category: main
  optional: false
- name: charset-normalizer
  version: 3.5.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    cpython: '>=3.9'
    libgcc: '>=15'
    python: ''
  url: ${CONDA_MIRROR}/conda-forge/linux-64/charset-normalizer-3.5.2-h1114479_0.conda
  hash:
    md5: 78d5c6112c9320a1a797935cecfec7c2
    sha256: e4f04b45d68716fcc47c808aeacbf165f6f295fb91bd20b91aa38942b8d2cdc6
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
- name: colorama
  version: 0.4.6
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/colorama-0.4.6-pyhd8ed1ab_1.conda
  hash:
    md5: 962b9857ee8e7018c22f2776ffa0b2d7
    sha256: ab29d57dc70786c1269633ba3dff20288b81664d3ff8d21af995742e2bb03287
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
    python: ''
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/contourpy-1.3.3-py311h724c32c_4.conda
  hash:
    md5: d04e508f5a03162c8bab4586a65d00bf
    sha256: fd7aca059253cff3d8b0aec71f0c1bf2904823b13f1997bf222aea00a76f3cce
  category: main
  optional: false
- name: cpython
  version: 3.11.17
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11,<3.12.0a0'
    python_abi: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/cpython-3.11.17-py311hd8ed1ab_2.conda
  hash:
    md5: 38d49d6f7c2de06e3436729007af700d
    sha256: 1c59629c8936b9f8d619e97bcc55515326faadcc831d5183fb95c7ce427ca68e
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
- name: filelock
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/filelock-4.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: 46429a2b4fd06a71dbc4ff6cbebc969d
    sha256: d403ff057b7b3368008636a2695b579a6e3afbfc6c08af62fe3bf33394a212ce
  category: main
  optional: false
- name: fonttools
  version: 4.67.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    brotli: ''
    libgcc: '>=15'
    munkres: ''
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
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
- name: fqdn
  version: 1.6.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11,<4'
  url: ${CONDA_MIRROR}/conda-forge/noarch/fqdn-1.6.0-pyh5ded981_0.conda
  hash:
    md5: 239078c29cd5e17134522f6f61e9507b
    sha256: ccdb3a4e7b74978977cd29d6cd7cb8fbaab84700318f79ffa87ed5cedb8e7781
  category: main
  optional: false
- name: freetype
  version: 2.14.3
  manager: conda
  platform: linux-64
  dependencies:
    libfreetype: 2.14.3
    libfreetype6: 2.14.3
  url: ${CONDA_MIRROR}/conda-forge/linux-64/freetype-2.14.3-ha770c72_2.conda
  hash:
    md5: 2d0ea23b23603e07ca47f23f949f67b6
    sha256: 612a8e0c1a6ecae23da54d81ef395f6ebb5c8e4468ec2611593ebce75876a4e0
  category: main
  optional: false
- name: gitdb
  version: 4.0.12
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
    smmap: '>=3.0.1,<6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/gitdb-4.0.12-pyhd8ed1ab_0.conda
  hash:
    md5: 7c14f3706e099f8fcd47af2d494616cc
    sha256: dbbec21a369872c8ebe23cb9a3b9d63638479ee30face165aa0fccc96e93eec3
  category: main
  optional: false
- name: gitpython
  version: 3.2.0
  manager: conda
  platform: linux-64
  dependencies:
    gitdb: '>=4.0.1,<5'
    python: '>=3.11'
    typing_extensions: '>=3.10.0.2'
  url: ${CONDA_MIRROR}/conda-forge/noarch/gitpython-3.2.0-pyh5ded981_0.conda
  hash:
    md5: a71c955d6cee9418cec14879e4bbc8d6
    sha256: b28899d98ac49da80396bee4640455a9719caf0cd0c5ddda46dc0e3cf9e6f6a0
  category: main
  optional: false
- name: griddataformats
  version: 1.2.0
  manager: conda
  platform: linux-64
  dependencies:
    mrcfile: ''
    numpy: '>=1.21'
    python: '>=3.11'
    scipy: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/griddataformats-1.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: a45eb4f68807937d07852cb3ddbb3d52
    sha256: 1fe2509016fdee9004e4b1132e0c4af1592940ddc1e51ec11b1aa66d828c4e91
  category: main
  optional: false
- name: gsd
  version: 5.0.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    cpython: '>=3.11'
    libgcc: '>=14'
    numpy: '>=1.23,<3'
    python: ''
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gsd-5.0.1-h7c397b8_1.conda
  hash:
    md5: 6a8cb4467d0326083ed4d25f3dd42cad
    sha256: 63078a8995618b7ca26ebe5b9e23fdbc48568867177bb2e0e867a20077852325
  category: main
  optional: false
- name: h2
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    hpack: '>=4.1,<5'
    hyperframe: '>=6.1,<7'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/h2-4.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: b4754fb1bdcb70c8fd54f918301582c6
    sha256: 0aa1cdc67a9fe75ea95b5644b734a756200d6ec9d0dff66530aec3d1c1e9df75
  category: main
  optional: false
- name: h5py
  version: 3.16.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cached-property: ''
    hdf5: '>=2.2.0,<3.0a0'
    libgcc: '>=15'
    numpy: '>=1.23,<3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/h5py-3.16.0-nompi_py311h73d0c7d_105.conda
  hash:
    md5: fa942613914af55bd5df71cf927d9281
    sha256: b5e9775ae1b06d264188a787ba61e9b126fa33913dec9cc2d6588fd6fcce8453
  category: main
  optional: false
- name: hdf4
  version: 4.2.15
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libjpeg-turbo: '>=3.0.0,<4.0a0'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/hdf4-4.2.15-h2a13503_7.conda
  hash:
    md5: bd77f8da987968ec3927990495dc22e4
    sha256: 0d09b6dc1ce5c4005ae1c6a19dc10767932ef9a5e9c755cfdbb5189ac8fb0684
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
    libgfortran: ''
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
- name: hpack
  version: 4.1.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/hpack-4.1.0-pyhd8ed1ab_0.conda
  hash:
    md5: 0a802cb9888dd14eeefc611f05c40b6e
    sha256: 6ad78a180576c706aabeb5b4c8ceb97c0cb25f1e112d76495bff23e3779948ba
  category: main
  optional: false
- name: hyperframe
  version: 6.1.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/hyperframe-6.1.0-pyhd8ed1ab_0.conda
  hash:
    md5: 8e6923fc12f1fe8f8c4e5c9f343256ac
    sha256: 77af6f5fe8b62ca07d09ac60127a30d9069fdc3c68d6b256754d0ffb1f7779f8
  category: main
  optional: false
- name: idna
  version: '3.11'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/idna-3.11-pyhf9edf01_1.conda
  hash:
    md5: ed83a53046788a688a38b76e436f5aac
    sha256: ee847a65998140b2e7ff855c905d29c64ebd3bba7e155d18993d9c5ccb46cc5e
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
- name: isoduration
  version: 20.11.0
  manager: conda
  platform: linux-64
  dependencies:
    arrow: '>=0.15.0'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/isoduration-20.11.0-pyhd8ed1ab_1.conda
  hash:
    md5: 0b0154421989637d424ccf0f104be51a
    sha256: 08e838d29c134a7684bca0468401d26840f41c92267c4126d7b43a6b533b0aed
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
- name: jsonpointer
  version: 3.2.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jsonpointer-3.2.1-pyh5ded981_0.conda
  hash:
    md5: 95ea471e7b74c8e8cc0b78062055db0e
    sha256: 43254d1e640ee3d6f074e5a31ff1da1c10a0c0c05cabbc257672eb9cd5796607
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
- name: jsonschema-with-format-nongpl
  version: 4.26.0
  manager: conda
  platform: linux-64
  dependencies:
    fqdn: ''
    idna: ''
    isoduration: ''
    jsonpointer: '>1.13'
    jsonschema: '>=4.26.0,<4.26.1.0a0'
    rfc3339-validator: ''
    rfc3986-validator: '>0.1.0'
    rfc3987-syntax: '>=1.1.0'
    uri-template: ''
    webcolors: '>=24.6.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jsonschema-with-format-nongpl-4.26.0-hcf101f3_1.conda
  hash:
    md5: ae36c895b9e25a127d2acbdbaa87e301
    sha256: 1b8ed25276ceae973e21d269fbe11f08d0b5f73c7ac9584e2d6a9dd763b8707a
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
    __unix: ''
    platformdirs: '>=2.5'
    python: '>=3.10'
    traitlets: '>=5.3'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_core-5.9.1-pyhc90fa1f_0.conda
  hash:
    md5: b38fe4e78ee75def7e599843ef4c1ab0
    sha256: 1d34b80e5bfcd5323f104dbf99a2aafc0e5d823019d626d0dce5d3d356a2a52a
  category: main
  optional: false
- name: jupyter_events
  version: 0.12.1
  manager: conda
  platform: linux-64
  dependencies:
    jsonschema-with-format-nongpl: '>=4.18.0'
    packaging: ''
    python: '>=3.10'
    python-json-logger: '>=2.0.4'
    pyyaml: '>=5.3'
    referencing: ''
    rfc3339-validator: ''
    rfc3986-validator: '>=0.1.1'
    traitlets: '>=5.3'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_events-0.12.1-pyhcf101f3_0.conda
  hash:
    md5: bf42ee94c750c0b2e7e998b79ac299ea
    sha256: c7edb5682c6316a95ad781dccb1b6589cd2ec0bf94f23c21152974eb0363b5d7
  category: main
  optional: false
- name: jupyter_server
  version: 2.21.1
  manager: conda
  platform: linux-64
  dependencies:
    anyio: '>=3.1.0'
    argon2-cffi: '>=21.1'
    jinja2: '>=3.0.3'
    jupyter_client: '>=7.4.4'
    jupyter_core: '>=4.12,!=5.0.*'
    jupyter_events: '>=0.11.0'
    jupyter_server_terminals: '>=0.4.4'
    nbconvert-core: '>=6.4.4'
    nbformat: '>=5.3.0'
    overrides: '>=5.0'
    packaging: '>=22.0'
    prometheus_client: '>=0.9'
    python: '>=3.11'
    pyzmq: '>=24'
    send2trash: '>=1.8.2'
    terminado: '>=0.8.3'
    tornado: '>=6.2.0'
    traitlets: '>=5.6.0'
    websocket-client: '>=1.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_server-2.21.1-pyh5ded981_0.conda
  hash:
    md5: 421d2fbcc3a265fe9d843d382efeb4e0
    sha256: 158e75eda032e05f3a9836947de91915ad66169a136e01bf5ad6ae8a15e38584
  category: main
  optional: false
- name: jupyter_server_terminals
  version: 0.5.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    terminado: '>=0.8.3'
  url: ${CONDA_MIRROR}/conda-forge/noarch/jupyter_server_terminals-0.5.4-pyhcf101f3_0.conda
  hash:
    md5: 7b8bace4943e0dc345fc45938826f2b8
    sha256: 5eda79ed9f53f590031d29346abd183051263227dd9ee667b5ca1133ce297654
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
    python: ''
    python_abi: 3.11.*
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
    libedit: '>=3.1.20250104,<3.2.0a0,>=3.1.20250104,<4.0a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    openssl: '>=3.5.7,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/krb5-1.22.2-hbc21106_2.conda
  hash:
    md5: 53318d715316929a574f83591308b1f8
    sha256: 2a5c38c85e63df84c4e69ee71439841ce570d259ae3060627bb9a49a938d66f4
  category: main
  optional: false
- name: lark
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/lark-1.3.1-pyhd8ed1ab_0.conda
  hash:
    md5: 9b965c999135d43a3d0f7bd7d024e26a
    sha256: 49570840fb15f5df5d4b4464db8ee43a6d643031a2bc70ef52120a52e3809699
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
    libopenblas: '>=0.3.34,<0.3.35.0a0,>=0.3.34,<1.0a0'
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
    libbrotlicommon: 1.2.1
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
    libbrotlicommon: 1.2.1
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
    libblas: 3.11.0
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
    libgcc: 16.2.0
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
    libgfortran5: 16.2.0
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
    libgfortran: 16.2.0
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
    libblas: 3.11.0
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
- name: libnetcdf
  version: 4.10.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    blosc: '>=1.21.6,<2.0a0'
    bzip2: '>=1.0.8,<2.0a0'
    hdf4: '>=4.2.15,<4.2.16.0a0'
    hdf5: '>=2.1.0,<3.0a0'
    libaec: '>=1.1.5,<2.0a0'
    libcurl: '>=8.21.0,<9.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libxml2: ''
    libxml2-16: '>=2.14.6'
    libzip: '>=1.11.2,<2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.7,<4.0a0'
    zstd: '>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libnetcdf-4.10.1-nompi_he3e3c8e_201.conda
  hash:
    md5: 912aefa694a66897afeb7a2330b17d9f
    sha256: a75ac995ccb9fefae463b317727affc528ace00e9dbde786fb51867f36ee2d8e
  category: main
  optional: false
- name: libnghttp2
  version: 1.68.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    c-ares: '>=1.34.8,<2.0a0'
    libev: '>=4.33,<4.34.0a0,>=4.33,<5.0a0'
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
    libgfortran: ''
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
    libgcc: 16.2.0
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
    libstdcxx: 16.2.0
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
    pthread-stubs: ''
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
    libxml2-16: 2.15.3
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
- name: libzip
  version: 1.12.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    bzip2: '>=1.0.8,<2.0a0'
    libgcc: '>=15'
    libzlib: '>=1.3.2,<2.0a0'
    openssl: '>=3.5.9,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libzip-1.12.1-h6008cf6_0.conda
  hash:
    md5: b91ef8a5538f945acc152f41f5704edf
    sha256: 1168d3f6b32868b7fb0a4f34239c3cfb1f8203203ce672b23c7dbdae5603f8cc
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
  version: 1.9.4
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/lz4-c-1.9.4-hcb278e6_0.conda
  hash:
    md5: 318b08df404f9c9be5712aaa5a6f0bb0
    sha256: 1b4c105a887f9b2041219d57036f72c4739ab9e9fe5a1486f094e58c76b31f5f
  category: main
  optional: false
- name: markupsafe
  version: 3.0.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: ''
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/markupsafe-3.0.4-py311h364832d_1.conda
  hash:
    md5: 34baa7315936ae51248b07a9a0ce954d
    sha256: b751f3c1f1a562eaf7a5896c3789be96e5dd30384cf2b8bcbf9f4a76941eb1a6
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
    numpy: '>=1.19,<3,>=1.23'
    packaging: '>=20.0'
    pillow: '>=8'
    pyparsing: '>=2.3.1'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.7'
    python_abi: 3.11.*
    qhull: '>=2020.2,<2020.3.0a0'
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.9.4-py311h2b939e6_0.conda
  hash:
    md5: f84bdd171a75a47bdb991827d2e5fb06
    sha256: ba6f0739f9aafb73ffc5ba74f9e3ccf9642665719cca37087f302d593e7c7571
  category: main
  optional: false
- name: mda-xdrlib
  version: 0.2.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mda-xdrlib-0.2.0-pyhd8ed1ab_1.conda
  hash:
    md5: 1d086e68846dadf85ee208c9459bc8bc
    sha256: d35c53a76385e92ca2534af47372dc4116ab7be7c4f769e00c0876561d951395
  category: main
  optional: false
- name: mdanalysis
  version: 2.10.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    biopython: '>=1.80'
    filelock: ''
    griddataformats: '>=0.4.0'
    gsd: '>3.0.0'
    h5py: '>=2.10.0'
    joblib: '>=0.12'
    libgcc: '>=14'
    libstdcxx: '>=14'
    matplotlib-base: '>=1.5.1'
    mda-xdrlib: ''
    mmtf-python: '>=1.0.0'
    netcdf4: '>=1.0'
    networkx: '>=2.0'
    numpy: '>=1.23,<3,>=1.26.0'
    packaging: ''
    pyedr: '>=0.7.1'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
    pytng: '>=0.2.3'
    scikit-learn: ''
    scipy: '>=1.5.0'
    seaborn: ''
    threadpoolctl: ''
    tidynamics: '>=1.0.0'
    tqdm: '>=4.43.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/mdanalysis-2.10.0-py311hed34c8f_1.conda
  hash:
    md5: ad01455c9b1b09b52689c1b7f42e8ccf
    sha256: 50b1bb409a95547a722fad4581e83e7176c301f2b7c558663a6dbd966a90024f
  category: main
  optional: false
- name: mistune
  version: 3.3.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    typing_extensions: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/mistune-3.3.4-pyhcf101f3_0.conda
  hash:
    md5: 1c0ebec41ef9214160da1ee6a0880fce
    sha256: 306af633cb4ac85d04024d7c243ac2031c488bf5b0912207e7304c27a5d65a85
  category: main
  optional: false
- name: mmtf-python
  version: 1.1.3
  manager: conda
  platform: linux-64
  dependencies:
    msgpack-python: ''
    python: '>=3.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mmtf-python-1.1.3-pyhd8ed1ab_0.tar.bz2
  hash:
    md5: 2e68d973b43ff50b76ffe35f227bdc73
    sha256: be4a689665c1639eec71637dc4053d4c5d64a831de3120b4c77bf7f92ae05962
  category: main
  optional: false
- name: mrcfile
  version: 1.5.4
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.16'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mrcfile-1.5.4-pyhd8ed1ab_0.conda
  hash:
    md5: f7c1396aa66942e77cf544ba6945111d
    sha256: 465a9c6634811dcd2680d09820e66b589bef6015c34316f1b59684e2e0cd3df3
  category: main
  optional: false
- name: msgpack-python
  version: 1.2.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: ''
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/msgpack-python-1.2.3-py311h4c6fd42_0.conda
  hash:
    md5: ebbe58997393ca83233b207a57758c16
    sha256: 7a30da7fa0813d0bbf8056bdd454da11a0398d9a6bfe3fe69c58db0b0acf4b4e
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
    beautifulsoup4: ''
    bleach-with-css: '!=5.0.0'
    defusedxml: ''
    importlib-metadata: '>=3.6'
    jinja2: '>=3.0'
    jupyter_core: '>=4.7'
    jupyterlab_pygments: ''
    markupsafe: '>=2.0'
    mistune: '>=2.0.3,<4'
    nbclient: '>=0.5.0'
    nbformat: '>=5.7'
    packaging: ''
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
- name: nbdime
  version: 4.0.4
  manager: conda
  platform: linux-64
  dependencies:
    colorama: ''
    gitpython: '!=2.1.4,!=2.1.5,!=2.1.6'
    jinja2: '>=2.9'
    jupyter_server: ''
    nbformat: ''
    pygments: ''
    python: '>=3.10'
    requests: ''
    tornado: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/nbdime-4.0.4-pyhcf101f3_0.conda
  hash:
    md5: dbc5b1372205caa05f2c93723c757351
    sha256: 92cf1b6e984d0c0535b594d4a6c0a88f28fc9de0374b733982f9cd58210adfae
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
- name: netcdf4
  version: 1.7.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _python_abi3_support: 1.*
    certifi: ''
    cftime: ''
    cpython: '>=3.11'
    hdf5: '>=2.2.0,<3.0a0'
    libgcc: '>=15'
    libnetcdf: '>=4.10.1,<4.10.2.0a0'
    libzlib: '>=1.3.2,<2.0a0'
    numpy: '>=1.23,<3'
    packaging: ''
    python: ''
  url: ${CONDA_MIRROR}/conda-forge/linux-64/netcdf4-1.7.4-nompi_py311hd34d2e2_111.conda
  hash:
    md5: d697ebf773f33945402fe3e1fda13635
    sha256: 4b20986b989bbaae60e2b9ddf0c2bf3c16ef4c2102aa416c17318e5ffe204cda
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
    python_abi: 3.11.*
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
    ca-certificates: ''
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/openssl-3.6.5-h781a0a9_0.conda
  hash:
    md5: 5a51a2ea653f120240b1a9bf76e0aae9
    sha256: 9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
  category: main
  optional: false
- name: overrides
  version: 7.7.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
    typing_utils: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/overrides-7.7.0-pyhd8ed1ab_1.conda
  hash:
    md5: e51f1e4089cad105b6cac64bd8166587
    sha256: 1840bd90d25d4930d60f57b4f38d4e0ae3f5b8db2819638709c36098c6ba770c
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
    python_abi: 3.11.*
    pytz: '>=2020.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pandas-2.0.3-py311h320fe9a_1.conda
  hash:
    md5: 5f92f46bd33917832a99d1660b4075ac
    sha256: 31cce492f9f67adf499809d83089a9362f5e25556970010a6db810310cb743e0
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
- name: patsy
  version: 1.0.3
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.4.0'
    packaging: ''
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
    python: ''
    python_abi: 3.11.*
    tk: '>=8.6.13,<8.7.0a0'
    zlib-ng: '>=2.3.3,<2.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pillow-12.3.0-py311hf303fd3_4.conda
  hash:
    md5: 7a0549b559c575a3e7ee57958d0378f1
    sha256: 9c57ee7a671ac44c94e79392f2030f4f55f5dc11c685a8e4dcc8ca3ef225f65b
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
- name: prometheus_client
  version: 0.26.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/prometheus_client-0.26.0-pyhd8ed1ab_0.conda
  hash:
    md5: 3aa7e2d85645e61627c98082747dfdfe
    sha256: 794eec057361b41db1b06a9677eb8632adc0de81f7dcfe113bca8f0b04a23553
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
- name: ptyprocess
  version: 0.7.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/ptyprocess-0.7.0-pyhd8ed1ab_1.conda
  hash:
    md5: 7d9daffbb8d8e0af0f769dbbcd173a54
    sha256: a7713dfe30faf17508ec359e0bc7e0983f5d94682492469bd462cdaae9c64d83
  category: main
  optional: false
- name: pycparser
  version: '2.22'
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pycparser-2.22-pyh29332c3_1.conda
  hash:
    md5: 12c566707c80111f9799308d9e265aef
    sha256: 79db7928d13fab2d892592223d7570f5061c192f27b9febd1a418427b719acc6
  category: main
  optional: false
- name: pyedr
  version: 0.8.0
  manager: conda
  platform: linux-64
  dependencies:
    mda-xdrlib: ''
    numpy: ''
    python: '>=3.9'
    tqdm: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyedr-0.8.0-pyhd8ed1ab_1.conda
  hash:
    md5: 96431184a69661798fc2e90495192d69
    sha256: de95768c61325511ff2b477398ba57ea513c4052faab905a02784bb1f35bb550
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
- name: pysocks
  version: 1.7.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: ''
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pysocks-1.7.1-pyha55dd90_7.conda
  hash:
    md5: 461219d1a5bd61342293efa2c0c90eac
    sha256: ba3b032fa52709ce0d9fd388f63d330a026754587a2f461117cac9ab73d8d0d8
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
    libpython: 3.11.17
    libsqlite: '>=3.54.0,<4.0a0'
    libuuid: '>=2.42.4,<3.0a0'
    libxcrypt: '>=4.4.38'
    libzlib: '>=1.3.2,<2.0a0'
    ncurses: '>=6.6,<7.0a0'
    openssl: '>=3.5.9,<4.0a0'
    readline: '>=8.3,<9.0a0'
    tk: '>=8.6.13,<8.7.0a0'
    tzdata: ''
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
  version: 3.11.17
  manager: conda
  platform: linux-64
  dependencies:
    cpython: 3.11.17.*
    python_abi: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-gil-3.11.17-hd8ed1ab_2.conda
  hash:
    md5: 0b66d0a661f811417e712910dd98fc50
    sha256: 4164837168c91e0b54d3aca7933fbb7e78e7f4edd2c227ce8e7174082bd59bf6
  category: main
  optional: false
- name: python-json-logger
  version: 4.2.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    typing_extensions: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-json-logger-4.2.0-pyhd8ed1ab_0.conda
  hash:
    md5: e5407c82510aab6a4baa31fcd4249655
    sha256: 4f8ecadbd9d282b0208d6e84640573fcb6ab462307d737eedd28341964e18cc6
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
- name: pytng
  version: 0.3.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libzlib: '>=1.3.1,<2.0a0'
    numpy: '>=1.23,<3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pytng-0.3.4-py311haebb702_0.conda
  hash:
    md5: 5ec4cdad95cdc42e00eb18bf949e4472
    sha256: a82ae14cf997f74f8c997bb8dc32e4d507b6d885c44c1824ce7a84633180538a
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
- name: pyyaml
  version: 6.0.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
    yaml: '>=0.2.5,<0.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pyyaml-6.0.3-py311h3778330_1.conda
  hash:
    md5: a24add9a3bababee946f3bc1c829acfe
    sha256: c9a6cd2c290d7c3d2b30ea34a0ccda30f770e8ddb2937871f2c404faf60d0050
  category: main
  optional: false
- name: pyzmq
  version: 27.2.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: ''
    python_abi: 3.11.*
    zeromq: '>=4.3.5,<4.4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pyzmq-27.2.0-py311hcbe55da_2.conda
  hash:
    md5: 14424877d9786f9f7eaa30904e247940
    sha256: 04d168584cdc37a7f49c485094a159ee5ca9abd97082c32509322b63a1281616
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
- name: requests
  version: 2.32.5
  manager: conda
  platform: linux-64
  dependencies:
    certifi: '>=2017.4.17'
    charset-normalizer: '>=2,<4'
    idna: '>=2.5,<4'
    python: '>=3.9'
    urllib3: '>=1.21.1,<3'
  url: ${CONDA_MIRROR}/conda-forge/noarch/requests-2.32.5-pyhd8ed1ab_0.conda
  hash:
    md5: db0c6b99149880c8ba515cf4abe93ee4
    sha256: 8dc54e94721e9ab545d7234aa5192b74102263d3e704e6d0c8aa7008f2da2a7b
  category: main
  optional: false
- name: rfc3339-validator
  version: 0.1.4
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
    six: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/rfc3339-validator-0.1.4-pyhd8ed1ab_1.conda
  hash:
    md5: 36de09a8d3e5d5e6f4ee63af49e59706
    sha256: 2e4372f600490a6e0b3bac60717278448e323cab1c0fecd5f43f7c56535a99c5
  category: main
  optional: false
- name: rfc3986-validator
  version: 0.1.1
  manager: conda
  platform: linux-64
  dependencies:
    python: ''
  url: ${CONDA_MIRROR}/conda-forge/noarch/rfc3986-validator-0.1.1-pyh9f0ad1d_0.tar.bz2
  hash:
    md5: 912a71cc01012ee38e6b90ddd561e36f
    sha256: 2a5b495a1de0f60f24d8a74578ebc23b24aa53279b1ad583755f223097c41c37
  category: main
  optional: false
- name: rfc3987-syntax
  version: 1.1.0
  manager: conda
  platform: linux-64
  dependencies:
    lark: '>=1.2.2'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/rfc3987-syntax-1.1.0-pyhe01879c_1.conda
  hash:
    md5: 7234f99325263a5af6d4cd195035e8f2
    sha256: 70001ac24ee62058557783d9c5a7bbcfd97bd4911ef5440e3f7a576f9e43bc92
  category: main
  optional: false
- name: rpds-py
  version: 2026.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: ''
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/rpds-py-2026.9.1-py311ha6e1976_0.conda
  hash:
    md5: e0d3453033d1012ab52b977f80ad0cd3
    sha256: 721e00d8a0b6739b41f38b8bda2529f6a34c628235fa4982a9d9784d79c0ba3b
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
    python_abi: 3.11.*
    scipy: ''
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
    libgfortran-ng: ''
    libgfortran5: '>=12.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx-ng: '>=12'
    numpy: '>=1.19,<3,>=1.22.4,<2.3'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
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
    seaborn-base: 0.13.2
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
- name: send2trash
  version: 2.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __linux: ''
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/send2trash-2.1.0-pyha191276_1.conda
  hash:
    md5: 28eb91468df04f655a57bcfbb35fc5c5
    sha256: 59656f6b2db07229351dfb3a859c35e57cc8e8bcbc86d4e501bff881a6f771f1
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
- name: smmap
  version: 5.0.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/smmap-5.0.3-pyhcf101f3_1.conda
  hash:
    md5: b899f1195be56d8215ed1973a8f409c3
    sha256: bc86861086db65c9b56dd6a1605755f41a9875b94fc3b69e137f686700d91aa1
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
- name: statsmodels
  version: 0.15.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    formulaic: '>=1.1.0'
    libgcc: '>=15'
    numpy: '>=1.23,<3,>=1.23.5,<3'
    packaging: '>=21.3'
    pandas: '>=1.4,!=2.1.0'
    patsy: '>=0.5.6'
    python: ''
    python_abi: 3.11.*
    scipy: '>=1.8,!=1.9.2'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/statsmodels-0.15.0-np2py311h98b8029_2.conda
  hash:
    md5: 1afb092d100da42dd14488b6a21b4a92
    sha256: fad318a433729f63d650cbef80b4607756375bd7576e8083dad59ae510915bc6
  category: main
  optional: false
- name: terminado
  version: 0.18.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: ''
    ptyprocess: ''
    python: '>=3.10'
    tornado: '>=6.1.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/terminado-0.18.1-pyhc90fa1f_1.conda
  hash:
    md5: 17b43cee5cc84969529d5d0b0309b2cb
    sha256: 6b6727a13d1ca6a23de5e6686500d0669081a117736a87c8abf444d60c1e40eb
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
- name: tidynamics
  version: 1.1.2
  manager: conda
  platform: linux-64
  dependencies:
    numpy: ''
    python: '>=3.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tidynamics-1.1.2-pyhd8ed1ab_0.conda
  hash:
    md5: 65c4a41516c0de46449e9d4b18c5c8f3
    sha256: 15dcf503b5c5968913e390405a4e05f618dc7a369c951006f802d99a2be9b27f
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
- name: tornado
  version: 6.5.10
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tornado-6.5.10-py311h0d48ccd_0.conda
  hash:
    md5: 59c42333f75723bea30f200f0cd68228
    sha256: 770b9c1537d67859c2f591c461f5b6929fe1d8531c63ab6da568ad7d706621f8
  category: main
  optional: false
- name: tqdm
  version: 4.70.1
  manager: conda
  platform: linux-64
  dependencies:
    __unix: ''
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/tqdm-4.70.1-pyhfa0c392_0.conda
  hash:
    md5: ffc91f29264eeb8d3ba96fdc897316c3
    sha256: 7c40c84de3de3624c2a753496122dbb880903c796d183e9d4be6c15c310c4bab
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
    typing_extensions: ==4.16.0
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
- name: typing_utils
  version: 0.1.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/typing_utils-0.1.0-pyhd8ed1ab_1.conda
  hash:
    md5: f6d7aa696c67756a650e91e15e88223c
    sha256: 3088d5d873411a56bf988eee774559335749aed6f6c28e07bf933256afb9eb6c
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
    python_abi: 3.11.*
  url: ${CONDA_MIRROR}/conda-forge/linux-64/unicodedata2-18.0.0-py311h0d48ccd_0.conda
  hash:
    md5: b3c135d87baf528b7263c06452926ff0
    sha256: c8dce6fd51ed3a8ac9f600939ada429691b09c00bf651e611e221a900c16c2ec
  category: main
  optional: false
- name: uri-template
  version: 1.3.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/uri-template-1.3.0-pyhd8ed1ab_1.conda
  hash:
    md5: e7cb0f5745e4c5035a460248334af7eb
    sha256: e0eb6c8daf892b3056f08416a96d68b0a358b7c46b99c8a50481b22631a4dfc0
  category: main
  optional: false
- name: urllib3
  version: 2.5.0
  manager: conda
  platform: linux-64
  dependencies:
    brotli-python: '>=1.0.9'
    h2: '>=4,<5'
    pysocks: '>=1.5.6,<2.0,!=1.5.7'
    python: '>=3.9'
    zstandard: '>=0.18.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/urllib3-2.5.0-pyhd8ed1ab_0.conda
  hash:
    md5: 436c165519e140cb08d246a4472a9d6a
    sha256: 4fb9789154bd666ca74e428d973df81087a697dbb987775bc3198d2215f240f8
  category: main
  optional: false
- name: webcolors
  version: 25.10.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/webcolors-25.10.0-pyhd8ed1ab_0.conda
  hash:
    md5: 6639b6b0d8b5a284f027a2003669aa65
    sha256: 21f6c8a20fe050d09bfda3fb0a9c3493936ce7d6e1b3b5f8b01319ee46d6c6f6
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
- name: websocket-client
  version: 1.9.2
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/websocket-client-1.9.2-pyh5ded981_1.conda
  hash:
    md5: f4c7ad941991896940d58253f42f7212
    sha256: 564d29a013b7f52db51519ce7e50f01dbab4a711d8eb7094d7d55a13cba09129
  category: main
  optional: false
- name: wrapt
  version: 2.5.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: ''
    python_abi: 3.11.*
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
- name: yaml
  version: 0.2.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/yaml-0.2.5-hebe6cf0_3.conda
  hash:
    md5: e741576fb8f89821ac7c1c537322a33d
    sha256: d164dfa75ecd538f6fd68765defcc06aa875bc697b9b215362d79a2a73125dd0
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
- name: zstandard
  version: 0.25.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    cffi: '>=1.11'
    libgcc: '>=15'
    python: ''
    python_abi: 3.11.*
    zstd: '>=1.5.7,<1.5.8.0a0,>=1.5.7,<1.6.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/zstandard-0.25.0-py311h194be0f_4.conda
  hash:
    md5: e19a1e097a8f06a947d211b07e2ca6f8
    sha256: 033b4b09ddcedb3c73bf758496681978a34b32a9eb9015759280948a65d41b66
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
