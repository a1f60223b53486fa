# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: eccaf1745758cfe75b86290e5d813999f054a09af5505affe483a5b418a8d511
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
    llvm-openmp: '>=9.0.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/_openmp_mutex-4.5-8_kmp_llvm.conda
  hash:
    md5: b4d1b93dd1dab4eea23395fd5e5b357d
    sha256: b8de006376660eb12c7fc40803c97e1480bf4bc1253f0d59694b12f81b52fe14
  category: main
  optional: false
- name: anndata
  version: 0.12.19
  manager: conda
  platform: linux-64
  dependencies:
    array-api-compat: '>=1.7.1'
    h5py: '>=3.8'
    legacy-api-wrap: '*'
    natsort: '*'
    numpy: '>=1.26'
    packaging: '>=24.2'
    pandas: '>=2.1.0,!=2.1.2,<3'
    python: '>=3.11'
    scipy: '>=1.12,!=1.17.0'
    scverse-misc: '>=0.0.3'
    zarr: '>=2.18.7,!=3.0.*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/anndata-0.12.19-pyhd8ed1ab_0.conda
  hash:
    md5: cb6497a1f1f2e3f83256e8eadb995bd2
    sha256: f9253f582480d2f49e8b1ca49922ccdaa1815674bd2b83742c11975f1116a001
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
- name: autograd
  version: 1.9.1
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.25,<3'
    python: '>=3.10'
    scipy: '>=1.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/autograd-1.9.1-pyhd8ed1ab_0.conda
  hash:
    md5: f332a7de084e08b9bd76f7c384b9adc5
    sha256: 424731f434698c0ff937eec4010c94b75fda29394816dc1ec34f94d605b39629
  category: main
  optional: false
- name: autograd-gamma
  version: 0.5.0
  manager: conda
  platform: linux-64
  dependencies:
    autograd: '>=1.2.0'
    python: '>=3.9'
    scipy: '>=1.2.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/autograd-gamma-0.5.0-pyhd8ed1ab_1.conda
  hash:
    md5: 8987d1d9c24b72d194b3f5a98a6f3a8c
    sha256: e3ef95743c4f672e4ac2d7f5ac7539b6a4657377df2b98049a3a9f55a423e9c2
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
- name: cpython
  version: 3.11.17
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11,<3.12.0a0'
    python_abi: '* *_cp311'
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
- name: deprecated
  version: 1.3.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    wrapt: <3,>=1.10
  url: ${CONDA_MIRROR}/conda-forge/noarch/deprecated-1.3.1-pyhd8ed1ab_1.conda
  hash:
    md5: 5498feb783ab29db6ca8845f68fa0f03
    sha256: 7d57a7b8266043ffb99d092ebc25e89a0a2490bed4146b9432c83c2c476fa94d
  category: main
  optional: false
- name: donfig
  version: 0.8.1.post1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.9'
    pyyaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/donfig-0.8.1.post1-pyhd8ed1ab_1.conda
  hash:
    md5: c56a7fa5597ad78b62e1f5d21f7f8b8f
    sha256: d58e97d418f71703e822c422af5b9c431e3621a0ecdc8b0334c1ca33e076dfe7
  category: main
  optional: false
- name: ecos
  version: 2.0.14
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    numpy: '>=1.23,<3'
    python: '*'
    python_abi: 3.11.* *_cp311
    scipy: '>=1.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/ecos-2.0.14-np2py311h50facf7_3.conda
  hash:
    md5: 78a5c69c071e79b91002aa9fc2b0d339
    sha256: accd505ee34e3ea9b5d2879376ccbcac9695ab7e28a71797fd60c3639ddde6a3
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
- name: fsspec
  version: 2026.9.0
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.11'
  url: ${CONDA_MIRROR}/conda-forge/noarch/fsspec-2026.9.0-pyhd8ed1ab_0.conda
  hash:
    md5: 42de5cd170647599a84f468a42fabb89
    sha256: 7d17272012e7479ba58f8a72b522d3e88e6837a04a111a278ff417aa82364255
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
- name: gmpy2
  version: 2.3.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    gmp: '>=6.3.0,<7.0a0'
    libgcc: '>=15'
    mpc: '>=1.4.0,<2.0a0'
    mpfr: '>=4.2.2,<5.0a0'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/gmpy2-2.3.2-py311hbc40be8_0.conda
  hash:
    md5: 3666445fa6ad3a9e8b5ecba31b9767aa
    sha256: 56f42751a9d9bdeae4873d16b12ba7eb66ec81275c9ba6e59fd6f9cfa9831318
  category: main
  optional: false
- name: google-crc32c
  version: 1.8.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libcrc32c: '>=1.1.2,<1.2.0a0'
    libgcc: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/google-crc32c-1.8.0-py311h59bccc5_2.conda
  hash:
    md5: f1ee5909a17da6578a37f34f77e93010
    sha256: 74362b1f851785825fb1e3ddc6a3ce6a391c5a91297fece6e2d96193b4e6c7c3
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
- name: libcrc32c
  version: 1.1.2
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=9.4.0'
    libstdcxx-ng: '>=9.4.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libcrc32c-1.1.2-h9c3ff4c_0.tar.bz2
  hash:
    md5: c965a5aa0d5c1c37ffc62dff36e28400
    sha256: fd1d153962764433fe6233f34a72cdeed5dcf8a883a85769e8295ce940b5b0c5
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
- name: libhwloc
  version: 2.15.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    libxml2: '*'
    libxml2-16: '>=2.15.4'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libhwloc-2.15.0-default_hd7c4d0c_1001.conda
  hash:
    md5: 66c755b3bd9ec82308fa6ec7674f473f
    sha256: a140f8b94caad6ea27e9deba66a74ae2566976591db8a867677c652add6ee5a0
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
- name: libosqp
  version: 1.0.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libqdldl: '>=0.1.8,<0.1.9.0a0'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libosqp-1.0.0-np2py312h1a77e3e_2.conda
  hash:
    md5: c4396a2e825d384f18244dd34661248f
    sha256: beea43c6cb34d590e936e287b5491b8948947c86261780a753d4a545f60eba72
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
- name: libprotobuf
  version: 6.31.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libabseil: '>=20250512.1,<20250513.0a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libprotobuf-6.31.1-hfb7daa7_5.conda
  hash:
    md5: da31d891434e50d7e7be8adc5832269b
    sha256: b04322e2128684d4043e256f56b74528b0a0a296ba4a81299056ec04655a0580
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
- name: libqdldl
  version: 0.1.8
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=13'
    libstdcxx: '>=13'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libqdldl-0.1.8-h3f2d84a_1.conda
  hash:
    md5: 3459f613a2c36a161d0cee2f38bfd9d6
    sha256: daed72abc320ec9b33a9c7092a160f9683d04425fa194e789829d06528c4b266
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
- name: libtorch
  version: 2.7.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libabseil: '>=20250512.1,<20250513.0a0'
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libprotobuf: '>=6.31.1,<6.31.2.0a0'
    libstdcxx: '>=14'
    libuv: '>=1.51.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    llvm-openmp: '>=20.1.7'
    sleef: '>=3.8,<4.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libtorch-2.7.1-cpu_generic_h1322af4_3.conda
  hash:
    md5: 214c9cd1101a6671c1884b30ba7b2283
    sha256: 83d8481b3ae2e94e92617b010a7742d8e25c5ed01f116e6398390767243523ca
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
- name: libuv
  version: 1.52.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libuv-1.52.1-h280c20c_1.conda
  hash:
    md5: 01c4ed87826af55996768af6dbc936b4
    sha256: 67761d0206f84140047a367eaf9befe03a7e157a29ee25aee0047b40801cc6b6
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
- name: libxgboost
  version: 3.0.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxgboost-3.0.5-cpu_h2ebb00f_1.conda
  hash:
    md5: edfc8d4c24e898b3834916007e50e9f1
    sha256: 128362d18687c98226babc3e138b03af20aa186e69e0d3666aeb0b7b2050db5d
  category: main
  optional: false
- name: libxml2
  version: 2.15.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libxml2-16: 2.15.4 hbdfff7e_1
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-2.15.4-ha7a5771_1.conda
  hash:
    md5: 7c2fba53903a27aeb56a410a9510774b
    sha256: ef0f51a53d5f5d8a0aa8a71115a36b1bb3cd3ac95d65ced2cbfec7f1f08229b0
  category: main
  optional: false
- name: libxml2-16
  version: 2.15.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libiconv: '>=1.18,<2.0a0'
    liblzma: '>=5.8.3,<6.0a0'
    libzlib: '>=1.3.2,<2.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libxml2-16-2.15.4-hbdfff7e_1.conda
  hash:
    md5: 36e109ff64ea3bc459fdf0bfad9dd21b
    sha256: 642d5d650a5f877a13ca60b720ae88643a145a30fb7a1065fd96c370595a5e2c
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
- name: lifelines
  version: 0.30.3
  manager: conda
  platform: linux-64
  dependencies:
    autograd: '>=1.5'
    autograd-gamma: '>=0.3'
    formulaic: '>=0.2.2'
    matplotlib-base: '>=3.0'
    numpy: '>=1.14.0'
    pandas: '>=2.1,<3.0'
    python: '>=3.11'
    scipy: '>=1.7'
  url: ${CONDA_MIRROR}/conda-forge/noarch/lifelines-0.30.3-pyhd8ed1ab_0.conda
  hash:
    md5: 955b6ab2e5ba37e72fa969b6bd041bc6
    sha256: c4b4b913ac1cf805c0a532a696327f95047aeb41bbb1dc1d2aabaec9ee505183
  category: main
  optional: false
- name: lightning
  version: 2.6.6
  manager: conda
  platform: linux-64
  dependencies:
    fsspec: <2028.0,>=2022.5.0
    lightning-utilities: <2.0,>=0.10.0
    packaging: <27.0,>=23.0
    python: '>=3.11'
    pytorch: <4.0,>=2.1.0
    pytorch-lightning: '*'
    pyyaml: <8.0,>5.4
    torchmetrics: <3.0,>0.7.0
    tqdm: <6.0,>=4.57.0
    typing_extensions: <6.0,>4.5.0
  url: ${CONDA_MIRROR}/conda-forge/noarch/lightning-2.6.6-pyh5ded981_0.conda
  hash:
    md5: a5ba8ef7150f3d9568fbb0dde14ab6e3
    sha256: 12a88750039ef5a8877ce6fa8ae2e7adfa7a5ba796bfc6f33770a73178f3a600
  category: main
  optional: false
- name: lightning-utilities
  version: 0.15.3
  manager: conda
  platform: linux-64
  dependencies:
    packaging: '>=17.1'
    python: '>=3.10'
    setuptools: '*'
    typing_extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/lightning-utilities-0.15.3-pyhd8ed1ab_0.conda
  hash:
    md5: 237d294ca3acd678f590f1754e090802
    sha256: 97dcff433510cfb92f775f6c5da4e18d19ff70d8921187dae0725158946fb3e5
  category: main
  optional: false
- name: llvm-openmp
  version: 23.1.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/llvm-openmp-23.1.3-h7148c6a_1.conda
  hash:
    md5: fd3aa819acbe2a94a3c332cfdab0799a
    sha256: 250d9e8413c3e45a97626e03125fcce2c172b41bcb8e6226717c467d6e9327c9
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
- name: markupsafe
  version: 3.0.4
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/markupsafe-3.0.4-py311h364832d_1.conda
  hash:
    md5: 34baa7315936ae51248b07a9a0ce954d
    sha256: b751f3c1f1a562eaf7a5896c3789be96e5dd30384cf2b8bcbf9f4a76941eb1a6
  category: main
  optional: false
- name: matplotlib-base
  version: 3.10.9
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    contourpy: '>=1.0.1'
    cycler: '>=0.10'
    fonttools: '>=4.22.0'
    freetype: '*'
    kiwisolver: '>=1.3.1'
    libfreetype: '>=2.14.3'
    libfreetype6: '>=2.14.3'
    libgcc: '>=14'
    libstdcxx: '>=14'
    numpy: '>=1.23,<3'
    packaging: '>=20.0'
    pillow: '>=8'
    pyparsing: '>=2.3.1'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.7'
    python_abi: 3.11.* *_cp311
    qhull: '>=2020.2,<2020.3.0a0'
    tk: '>=8.6.13,<8.7.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/matplotlib-base-3.10.9-py311h0f3be63_0.conda
  hash:
    md5: cc259645be458c9222ffcf321ff5fc1e
    sha256: 3e122e4aacab6f07e046d87ddd2ad5896fb3bf344748ca784be3274891a4db8d
  category: main
  optional: false
- name: mizani
  version: 0.13.1
  manager: conda
  platform: linux-64
  dependencies:
    numpy: '>=1.23.5'
    pandas: '>=2.2.0'
    python: '>=3.10'
    python-dateutil: '*'
    scipy: '>=1.8.0'
    tzdata: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mizani-0.13.1-pyhd8ed1ab_0.conda
  hash:
    md5: c47ed9475709944c970bd0f1473612c7
    sha256: 2658b1ff119d0c31b40376eeab75045bfca7276969534c8f57a14f46e2c5208a
  category: main
  optional: false
- name: mpc
  version: 1.4.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    gmp: '>=6.3.0,<7.0a0'
    libgcc: '>=15'
    mpfr: '>=4.2.2,<5.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/mpc-1.4.0-ha2cb11d_1.conda
  hash:
    md5: f0f6c8691a9ed4099d1f287a444e251a
    sha256: 3d56733fe0f44159787ad086d5e7bdab8b69e6a5a9b6b873a8beb3519f3d8d07
  category: main
  optional: false
- name: mpfr
  version: 4.2.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    gmp: '>=6.3.0,<7.0a0'
    libgcc: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/mpfr-4.2.2-ha2cb11d_1.conda
  hash:
    md5: 7dcc10f6c0bc3596d5519a710a84dfd4
    sha256: 0be79ef2ee536e0c5d3ddb4a52bbae9f26d08560623299f33db2f4c4a17c525a
  category: main
  optional: false
- name: mpmath
  version: 1.4.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/mpmath-1.4.1-pyhd8ed1ab_0.conda
  hash:
    md5: 2e81b32b805f406d23ba61938a184081
    sha256: 5bbf2f8179ec43d34d67ca8e4989d216c1bdb4b749fe6cb40e86ebf88c1b5300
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
    python: '*'
    python_abi: 3.11.* *_cp311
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
- name: nomkl
  version: '1.0'
  manager: conda
  platform: linux-64
  dependencies: {}
  url: ${CONDA_MIRROR}/conda-forge/noarch/nomkl-1.0-h5ca1d4c_0.tar.bz2
  hash:
    md5: 9a66894dfd07c4510beb6b3f9672ccc0
    sha256: d38542a151a90417065c1a234866f97fd1ea82a81de75ecb725955ab78f88b4b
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
- name: numcodecs
  version: 0.16.5
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    deprecated: '*'
    libgcc: '>=14'
    libstdcxx: '>=14'
    msgpack-python: '*'
    numpy: '>=1.24'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    typing_extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numcodecs-0.16.5-py311hed34c8f_0.conda
  hash:
    md5: 8096e6b9a5caf339c473be92e3dd23e5
    sha256: 4966f599ce228b4111322e1e3a93a594d4f75484fdfebb0b40fd2ab3bcc6c354
  category: main
  optional: false
- name: numexpr
  version: 2.14.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    nomkl: '*'
    numpy: '>=1.23.0'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numexpr-2.14.2-py311hd2b4d55_101.conda
  hash:
    md5: 16a05647b52229ac095e579e5b331a16
    sha256: 6066385d990db576bedfccd0dc2095fac23eebc5523fa25079a96f24ab449a26
  category: main
  optional: false
- name: numpy
  version: 2.4.6
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    python: '*'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numpy-2.4.6-py311h2e04523_0.conda
  hash:
    md5: 5d4e35d7097b88c8b1455ef9f6ddf511
    sha256: 8e8fb64c1a51282e8940d57d116aec54a4d66da59594973ae9c0b35d419b9a81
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
- name: optree
  version: 0.20.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    typing-extensions: '>=4.10'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/optree-0.20.0-py311h5f908af_1.conda
  hash:
    md5: 6bd81661a37295786c9e779d0dd028eb
    sha256: 54cc90a5fb8f4895ab4bcf7c7f29fa0a65fc7fef8f7c16202e48f793744397f9
  category: main
  optional: false
- name: osqp
  version: 1.1.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    jinja2: '*'
    joblib: '*'
    libgcc: '>=14'
    libosqp: '>=1.0.0,<1.0.1.0a0'
    libstdcxx: '>=14'
    numpy: '>=1.23,<3'
    python: '*'
    python_abi: 3.11.* *_cp311
    qdldl-python: '*'
    scipy: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/osqp-1.1.3-np2py311h912ec1f_1.conda
  hash:
    md5: 70008b1b10bae07fd4d30a7d311940b9
    sha256: 333740cd7497d76dd202fac632294fd5059bd88fab4ff0bb8663858f6e5e79d4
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
  version: 2.3.3
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libstdcxx: '>=14'
    numpy: '>=1.23,<3'
    python: '>=3.11,<3.12.0a0'
    python-dateutil: '>=2.8.2'
    python-tzdata: '>=2022.7'
    python_abi: 3.11.* *_cp311
    pytz: '>=2020.1'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pandas-2.3.3-py311hed34c8f_2.conda
  hash:
    md5: 2366b5470cf61614c131e356efe9f74c
    sha256: a2af9dbc4827db418a73127d4001bb3c2ee19adcd2d4387d6bc049c3780d2a62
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
- name: plotnine
  version: 0.14.5
  manager: conda
  platform: linux-64
  dependencies:
    matplotlib-base: '>=3.8.0'
    mizani: '>=0.13.0,<0.14.0'
    numpy: '>=1.23.5'
    pandas: '>=2.2.0'
    python: '>=3.10'
    scipy: '>=1.8.0'
    statsmodels: '>=0.14.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/plotnine-0.14.5-pyhd8ed1ab_0.conda
  hash:
    md5: 80424bf1d57fec7258f38a54ebf6c4e2
    sha256: 94f61f663a08dffc33a71a618e8969925a1c8dec0295947a3a08d7fb8f7b0f88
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
- name: py-xgboost
  version: 3.0.5
  manager: conda
  platform: linux-64
  dependencies:
    libxgboost: '>=3.0.5,<3.0.6.0a0'
    numpy: '*'
    python: '>=3.10'
    scikit-learn: '*'
    scipy: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/py-xgboost-3.0.5-cpu_pyh35227d3_1.conda
  hash:
    md5: a9471fc5602fc67f0a28dd30afc08cef
    sha256: 07696a7139df00a1529f780a55957673b81978d3e7fad8ff8b3b28ebe552efca
  category: main
  optional: false
- name: pyaml
  version: 26.2.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    pyyaml: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pyaml-26.2.1-pyhcf101f3_1.conda
  hash:
    md5: c884653e29de632aa9b5d731e4fad01c
    sha256: df776946b5ba6b274abee8882451ba28e4c20dadab377373a93206751cf605b2
  category: main
  optional: false
- name: pybind11
  version: 3.1.0
  manager: conda
  platform: linux-64
  dependencies:
    pybind11-global: ==3.1.0 *_0
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pybind11-3.1.0-pyh293190f_0.conda
  hash:
    md5: 5aa0ad32112cbfc1cf0f2b3c600be4a5
    sha256: 54ea7a186ccf7ef2c98d3cc29c1c68ddffff0d74bc3321ebb22a56e91e1c3aa9
  category: main
  optional: false
- name: pybind11-global
  version: 3.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pybind11-global-3.1.0-pyh648e204_0.conda
  hash:
    md5: 534548c7e6102ae9a408957380937b52
    sha256: 684d30c86f505916b44f205b8f5a153b1779df462233ce380b39f777d82126aa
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
- name: python-louvain
  version: '0.16'
  manager: conda
  platform: linux-64
  dependencies:
    networkx: '*'
    numpy: '*'
    python: '>=3.9'
  url: ${CONDA_MIRROR}/conda-forge/noarch/python-louvain-0.16-pyhd8ed1ab_1.conda
  hash:
    md5: 89b8bc86652c387fa0d921026aa07ff0
    sha256: 8319a2f5b10cf2f63ee7846c6964436ad53e2c6a42510a8d60472218e0017d74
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
- name: pytorch
  version: 2.7.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    filelock: '*'
    fsspec: '*'
    jinja2: '*'
    libabseil: '>=20250512.1,<20250513.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    liblapack: '>=3.9.0,<4.0a0'
    libprotobuf: '>=6.31.1,<6.31.2.0a0'
    libstdcxx: '>=14'
    libtorch: 2.7.1 cpu_generic_h1322af4_3
    libuv: '>=1.51.0,<2.0a0'
    libzlib: '>=1.3.1,<2.0a0'
    llvm-openmp: '>=20.1.7'
    networkx: '*'
    nomkl: '*'
    numpy: '>=1.23,<3'
    optree: '>=0.13.0'
    pybind11: '*'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
    setuptools: '*'
    sleef: '>=3.8,<4.0a0'
    sympy: '>=1.13.3'
    typing_extensions: '>=4.10.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pytorch-2.7.1-cpu_generic_py311_h7108385_3.conda
  hash:
    md5: 248b8f1bcb6214ff4716713ab0600d4f
    sha256: 4719fd462cf4a73bddbd82511346aa55c0929262d79e9a8ecb8eb9286b20dd6e
  category: main
  optional: false
- name: pytorch-lightning
  version: 2.6.6
  manager: conda
  platform: linux-64
  dependencies:
    fsspec: '>=2022.5.0'
    lightning-utilities: '>=0.10.0'
    packaging: '>=23.0'
    python: '>=3.11'
    pytorch: '>=2.1.0'
    pyyaml: '>5.4'
    torchmetrics: '>0.7.0'
    tqdm: '>=4.57.0'
    typing_extensions: '>4.5.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/pytorch-lightning-2.6.6-pyh5ded981_0.conda
  hash:
    md5: 60af2c5d55e1294b90ccb80309425d8e
    sha256: 3a9ed89b72fc9835f4ce2ceeec1c453a7498136ba2196ab1960bfbb152d2a485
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
    python_abi: 3.11.* *_cp311
    yaml: '>=0.2.5,<0.3.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/pyyaml-6.0.3-py311h3778330_1.conda
  hash:
    md5: a24add9a3bababee946f3bc1c829acfe
    sha256: c9a6cd2c290d7c3d2b30ea34a0ccda30f770e8ddb2937871f2c404faf60d0050
  category: main
  optional: false
- name: qdldl-python
  version: 0.1.9.post1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=14'
    libqdldl: '>=0.1.8,<0.1.9.0a0'
    libstdcxx: '>=14'
    numpy: '>=1.23,<3'
    python: '*'
    python_abi: 3.11.* *_cp311
    scipy: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/qdldl-python-0.1.9.post1-np2py311h912ec1f_1.conda
  hash:
    md5: ec11f6b80b95e9f9c24ea5078fcc62e4
    sha256: 3803e9c404884f37fe906937e932e92d7c6eeb3e2e662b7d2cf407bad3a83ea2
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
  version: 1.11.5
  manager: conda
  platform: linux-64
  dependencies:
    anndata: '>=0.8'
    h5py: '>=3.7.0'
    joblib: '*'
    legacy-api-wrap: '>=1.4.1'
    matplotlib-base: '>=3.7.5'
    natsort: '*'
    networkx: '>=2.7.1'
    numba: '>=0.57.1'
    numpy: '>=1.24.1'
    packaging: '>=21.3'
    pandas: '>=1.5.3'
    patsy: '!=1.0.0'
    pynndescent: '>=0.5.13'
    python: '>=3.10'
    scikit-learn: '>=1.1.3'
    scipy: '>=1.8.1'
    seaborn: '>=0.13.2'
    session-info2: '*'
    statsmodels: '>=0.14.5'
    tqdm: '*'
    typing-extensions: '*'
    umap-learn: '>=0.5.6'
  url: ${CONDA_MIRROR}/conda-forge/noarch/scanpy-1.11.5-pyhd8ed1ab_0.conda
  hash:
    md5: 8e9d5a835570e7cd76bd7c6cfed487e0
    sha256: 42da021bef96f70d6f5af45a0110acf95bdb2dd5087e2c015a4f4f70eb25e48d
  category: main
  optional: false
- name: scikit-learn
  version: 1.9.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    joblib: '>=1.4.0'
    libgcc: '>=15'
    libstdcxx: '>=15'
    narwhals: '>=2.0.1'
    numpy: '>=1.24.1'
    python: '*'
    python_abi: 3.11.* *_cp311
    scipy: '>=1.10.0'
    threadpoolctl: '>=3.5.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scikit-learn-1.9.1-np2py311h1e9b377_1.conda
  hash:
    md5: 4f9cf6d0567b243c16099c441186bbf7
    sha256: 2edc09c7d3c06898bb1c1061210ed9f4e04d6dc38d2f569c1463bbdbfe990cf5
  category: main
  optional: false
- name: scikit-optimize
  version: 0.10.2
  manager: conda
  platform: linux-64
  dependencies:
    joblib: '*'
    matplotlib-base: '*'
    numpy: '*'
    packaging: '*'
    pyaml: '*'
    python: '>=3.9'
    scikit-learn: '>=1.0.0'
    scipy: '>=1.1.0'
  url: ${CONDA_MIRROR}/conda-forge/noarch/scikit-optimize-0.10.2-pyhd8ed1ab_1.conda
  hash:
    md5: 1b8050d0e78acde47d85f29fbb4f401a
    sha256: 123390b3547c42161eff3ce3b31275b9e95981623a47a931a6bc0e02a9450463
  category: main
  optional: false
- name: scikit-survival
  version: 0.28.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    ecos: '*'
    joblib: '*'
    libgcc: '>=14'
    libstdcxx: '>=14'
    narwhals: '>=2.0.1'
    numexpr: '*'
    numpy: '>=2.0.0'
    osqp: '>=1.0.2'
    pandas: '>=2.2.0'
    python: '*'
    python_abi: 3.11.* *_cp311
    scikit-learn: '>=1.9.0,<1.10'
    scipy: '>=1.13.0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scikit-survival-0.28.0-py311h724c32c_0.conda
  hash:
    md5: 6521391e479d5da60025d7b567ae94d0
    sha256: e9be7e3076270d900502168f204815c69d4abf8f98153d61e53caa9206ff38e5
  category: main
  optional: false
- name: scipy
  version: 1.17.1
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libblas: '>=3.9.0,<4.0a0'
    libcblas: '>=3.9.0,<4.0a0'
    libgcc: '>=14'
    libgfortran: '*'
    libgfortran5: '>=14.3.0'
    liblapack: '>=3.9.0,<4.0a0'
    libstdcxx: '>=14'
    numpy: '>=1.25.2'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/scipy-1.17.1-py311hbe70eeb_1.conda
  hash:
    md5: 089de2ee37e4e19885c985a4fe4aaf14
    sha256: 3ae2ff1d1cc5930de2ca6ac03216118bdf13b2af6098e28e827f1ba25bfcbc4e
  category: main
  optional: false
- name: scverse-misc
  version: 0.0.3
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
    session-info2: '*'
    typing_extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/scverse-misc-0.0.3-pyhcf101f3_0.conda
  hash:
    md5: 8db6b5e19ea71cefccf2fede79fab278
    sha256: ca8cc638dc197951bedfa945ab7e9a3fb7f21f49b6977f500c9fbadd20ee090f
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
- name: session-info2
  version: 0.4.1
  manager: conda
  platform: linux-64
  dependencies:
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/session-info2-0.4.1-pyhd8ed1ab_0.conda
  hash:
    md5: 2a1db59ddac1d3f935c01faa66166ff3
    sha256: d53b60bdcb2b5406d6b5864853b2e7de5ea4c62351b42d35cfef696c9d3673f6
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
- name: sleef
  version: 3.9.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    _openmp_mutex: '>=4.5'
    libgcc: '>=14'
    libstdcxx: '>=14'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/sleef-3.9.0-ha0421bc_0.conda
  hash:
    md5: e8a0b4f5e82ecacffaa5e805020473cb
    sha256: 57afc2ab5bdb24cf979964018dddbc5dfaee130b415e6863765e45aed2175ee4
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
- name: sympy
  version: 1.14.0
  manager: conda
  platform: linux-64
  dependencies:
    __unix: '*'
    cpython: '*'
    gmpy2: '>=2.0.8'
    mpmath: '>=1.1.0,<1.5'
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/sympy-1.14.0-pyh2585a3b_106.conda
  hash:
    md5: 32d866e43b25275f61566b9391ccb7b5
    sha256: 1c8057e6875eba958aa8b3c1a072dc9a75d013f209c26fd8125a5ebd3abbec0c
  category: main
  optional: false
- name: tbb
  version: 2023.1.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libgcc: '>=15'
    libhwloc: '>=2.15.0,<2.15.1.0a0'
    libstdcxx: '>=15'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/tbb-2023.1.0-haa8c3ee_2.conda
  hash:
    md5: f805909f478c179e230baf7bd5878e26
    sha256: 5e47c01ea6c2bea041b78b4e45b3135b80bfc015533ec44e4c2d2326a755f8ba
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
- name: torchmetrics
  version: 1.9.0
  manager: conda
  platform: linux-64
  dependencies:
    lightning-utilities: '>=0.15.3'
    numpy: '>1.20.0'
    packaging: '>17.1'
    python: '>=3.10'
    pytorch: '>=2.0.0'
    setuptools: '*'
    typing_extensions: '*'
  url: ${CONDA_MIRROR}/conda-forge/noarch/torchmetrics-1.9.0-pyhd8ed1ab_0.conda
  hash:
    md5: 307ddb12f595fd5910ebd5b98cb00561
    sha256: 5ec00585734d54e3f36dc51fc9d48af19756b473391312fee38a4c287263c402
  category: main
  optional: false
- name: torchvision
  version: 0.22.0
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    giflib: '>=5.2.2,<5.3.0a0'
    libgcc: '>=13'
    libjpeg-turbo: '>=3.1.0,<4.0a0'
    libpng: '>=1.6.47,<1.7.0a0'
    libstdcxx: '>=13'
    libtorch: '>=2.7.0,<2.8.0a0'
    libwebp-base: '>=1.5.0,<2.0a0'
    numpy: '>=1.23.5'
    pillow: '>=5.3.0,!=8.3.0,!=8.3.1'
    python: '*'
    python_abi: 3.11.* *_cp311
    pytorch: '>=2.7.0,<2.8.0a0'
    torchvision-extra-decoders: '*'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/torchvision-0.22.0-cpu_py311_h5a1071c_0.conda
  hash:
    md5: ea934770bb2c87f385e19f07533be386
    sha256: 4830357ab71853d3b2cfd3b585de4dffad7c3b040452fbc27b7e63267535df7a
  category: main
  optional: false
- name: torchvision-extra-decoders
  version: 0.0.2
  manager: conda
  platform: linux-64
  dependencies:
    __glibc: '>=2.17,<3.0.a0'
    libavif16: '>=1.3.0,<2.0a0'
    libgcc: '>=13'
    libheif: '>=1.19.7,<1.20.0a0'
    libstdcxx: '>=13'
    libtorch: '>=2.7.0,<2.8.0a0'
    python: '*'
    python_abi: 3.11.* *_cp311
    pytorch: '>=2.7.0,<2.8.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/torchvision-extra-decoders-0.0.2-py311ha44aed6_3.conda
  hash:
    md5: 08f1aab8d19f92261897d6bcda30bf96
    sha256: 842dcd85f8009e41c26d3de1b2373435a16dfa3834d2c11e51d84f4c64313dcc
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
  version: 0.5.12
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
  url: ${CONDA_MIRROR}/conda-forge/linux-64/umap-learn-0.5.12-py311h38be061_0.conda
  hash:
    md5: 630a6f48490aa3b7059260548bd2164e
    sha256: b30724ca5b1965ea4caaf83987700f49784d0ca2857be5993a271f45ced4858c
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
- name: xgboost
  version: 3.0.5
  manager: conda
  platform: linux-64
  dependencies:
    py-xgboost: 3.0.5 cpu_pyh35227d3_1
    python: '>=3.10'
  url: ${CONDA_MIRROR}/conda-forge/noarch/xgboost-3.0.5-cpu_pyhb39878e_1.conda
  hash:
    md5: 87c57a6f2eb405b13eaae737f892f265
    sha256: 2f1d227dccd8cef311a3a78db028832231027ccf6636b89ff7f0595b25d5c50f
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
- name: zarr
  version: 3.1.6
  manager: conda
  platform: linux-64
  dependencies:
    donfig: '>=0.8'
    google-crc32c: '>=1.5'
    numcodecs: '>=0.14'
    numpy: '>=2.0'
    packaging: '>=22.0'
    python: '>=3.11'
    typing_extensions: '>=4.12'
  url: ${CONDA_MIRROR}/conda-forge/noarch/zarr-3.1.6-pyhc364b38_0.conda
  hash:
    md5: bf5ed37ec39d366c0bc7633e1590fbdf
    sha256: 5b75534de2d56706bb9905cf7230e60fe4d89dcaf19095822b084c84a64a8de1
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
- name: aiohappyeyeballs
  version: 2.7.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/aiohappyeyeballs-2.7.1-py3-none-any.whl
  hash:
    sha256: 9243213661e29250eb41368e5daa826fc017156c3b8a11440826b2e3ed376472
  category: main
  optional: false
- name: aiohttp
  version: 3.14.5
  manager: pip
  platform: linux-64
  dependencies:
    aiohappyeyeballs: '*'
    aiosignal: '*'
    attrs: '*'
    frozenlist: '*'
    multidict: '*'
    propcache: '*'
    yarl: '*'
  url: ${PYPI_WHEELS}/aiohttp-3.14.5-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 50a195903119008fe9cc68710535eb37f556ffffd6a7759afe70a2c145587045
  category: main
  optional: false
- name: aiosignal
  version: 1.4.0
  manager: pip
  platform: linux-64
  dependencies:
    frozenlist: '*'
  url: ${PYPI_WHEELS}/aiosignal-1.4.0-py3-none-any.whl
  hash:
    sha256: 053243f8b92b990551949e63930a839ff0cf0b0ebbe0597b0f3fb19e1a0fe82e
  category: main
  optional: false
- name: asttokens
  version: 3.0.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/asttokens-3.0.2-py3-none-any.whl
  hash:
    sha256: 9da13157f5b28becde0bd374fc677dcd3c290614264eff096f167c469cd9f933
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
- name: captum
  version: 0.9.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/captum-0.9.0-py3-none-any.whl
  hash:
    sha256: cda38e1d42c37591d71560bb2f5813ac4cae8d8543afac45279c7efd5945997e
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
- name: comm
  version: 0.2.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/comm-0.2.3-py3-none-any.whl
  hash:
    sha256: c615d91d75f7f04f095b30d1c1711babd43bdc6419c1be9886a85f2f4e489417
  category: main
  optional: false
- name: debugpy
  version: 1.8.23
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/debugpy-1.8.23-cp311-cp311-manylinux_2_34_x86_64.whl
  hash:
    sha256: 6cbdccc0ceaaf36285d1688fee3a8d3e0c9927beb2efd352ec42e8ad0f2b45d5
  category: main
  optional: false
- name: entrypoints
  version: 0.4.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/entrypoints-0.4.2-py3-none-any.whl
  hash:
    sha256: 238a642cf1d295e1921347fc462d7b10110cb47f370ba22f6e1391776c3cec25
  category: main
  optional: false
- name: executing
  version: 2.3.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/executing-2.3.0-py3-none-any.whl
  hash:
    sha256: 736e859c9f8701f11fcf516856f26f562e04776387824b43a35a1dfe21c84122
  category: main
  optional: false
- name: fastjsonschema
  version: 2.22.3
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/fastjsonschema-2.22.3-py3-none-any.whl
  hash:
    sha256: f670b443830b75aca3f00b75949efa20f4b2a80302ec7a21505c28dd54cffd43
  category: main
  optional: false
- name: flexynesis
  version: 0.2.20
  manager: pip
  platform: linux-64
  dependencies:
    captum: '*'
    geomloss: '*'
    ipykernel: '*'
    ipywidgets: '*'
    papermill: '*'
    pot: '*'
    rich: '*'
    torch-geometric: '*'
  url: ${PYPI_WHEELS}/flexynesis-0.2.20-py3-none-any.whl
  hash:
    sha256: 3349dbb89f4fd05e945da79bc6d33755e8c6728fe2bc856b552a377311ddd8d2
  category: main
  optional: false
- name: frozenlist
  version: 1.8.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/frozenlist-1.8.0-cp311-cp311-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: 2552f44204b744fba866e573be4c1f9048d6a324dfe14475103fd51613eb1d1f
  category: main
  optional: false
- name: geomloss
  version: 0.3.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/geomloss-0.3.1-py3-none-any.whl
  hash:
    sha256: 3ecb9ed72a7122d1ff60f0975edd759d2d1ac1b2397eaea7af6c7523ee117d4b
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
- name: ipykernel
  version: 7.4.0
  manager: pip
  platform: linux-64
  dependencies:
    comm: '*'
    debugpy: '*'
    ipython: '*'
    jupyter-client: '*'
    jupyter-core: '*'
    matplotlib-inline: '*'
    nest-asyncio2: '*'
    pyzmq: '*'
    tornado: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/ipykernel-7.4.0-py3-none-any.whl
  hash:
    sha256: a6757f790ddc5a6006b813d82da1a9dbb65b3a00f2b6607df776418c6566ec1c
  category: main
  optional: false
- name: ipython
  version: 9.19.1
  manager: pip
  platform: linux-64
  dependencies:
    ipython-pygments-lexers: '*'
    jedi: '*'
    matplotlib-inline: '*'
    pexpect: '*'
    prompt-toolkit: '*'
    psutil: '*'
    pygments: '*'
    stack-data: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/ipython-9.19.1-py3-none-any.whl
  hash:
    sha256: 06158707d8bb83f0bb0f03cc358de185dcf2fe99187bbce03e9971c22616a7c5
  category: main
  optional: false
- name: ipython-pygments-lexers
  version: 1.2.0
  manager: pip
  platform: linux-64
  dependencies:
    pygments: '*'
  url: ${PYPI_WHEELS}/ipython_pygments_lexers-1.2.0-py3-none-any.whl
  hash:
    sha256: 6e3bff09c54a4f39050fcf99b4da5e07442831ba14cd1d1537728adf5222ad1f
  category: main
  optional: false
- name: ipywidgets
  version: 8.1.9
  manager: pip
  platform: linux-64
  dependencies:
    comm: '*'
    ipython: '*'
    jupyterlab-widgets: '*'
    traitlets: '*'
    widgetsnbextension: '*'
  url: ${PYPI_WHEELS}/ipywidgets-8.1.9-py3-none-any.whl
  hash:
    sha256: f2b8cbcaae10252b809fbe4d7470db75c09b769a32cbf816d20e5ca6d3c5a79d
  category: main
  optional: false
- name: jedi
  version: 0.20.2
  manager: pip
  platform: linux-64
  dependencies:
    parso: '*'
  url: ${PYPI_WHEELS}/jedi-0.20.2-py2.py3-none-any.whl
  hash:
    sha256: cd9f187fc3e25f7ebe0f512b436369db1f9d8b7c242a0b23159a7c0fd012fb1b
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
- name: jupyter-client
  version: 8.10.0
  manager: pip
  platform: linux-64
  dependencies:
    jupyter-core: '*'
    pyzmq: '*'
    tornado: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/jupyter_client-8.10.0-py3-none-any.whl
  hash:
    sha256: 5f73f24f22fa25192cfff6b23c051932a2473a797b05734aff495b392103e14e
  category: main
  optional: false
- name: jupyter-core
  version: 5.9.1
  manager: pip
  platform: linux-64
  dependencies:
    platformdirs: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/jupyter_core-5.9.1-py3-none-any.whl
  hash:
    sha256: ebf87fdc6073d142e114c72c9e29a9d7ca03fad818c5d300ce2adc1fb0743407
  category: main
  optional: false
- name: jupyterlab-widgets
  version: 3.0.17
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/jupyterlab_widgets-3.0.17-py3-none-any.whl
  hash:
    sha256: 40ac1e9955acf116c4d995d9bfa082d86ad9ec6d91c4f134827cf5e0a5eb75e0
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
- name: matplotlib-inline
  version: 0.2.2
  manager: pip
  platform: linux-64
  dependencies:
    traitlets: '*'
  url: ${PYPI_WHEELS}/matplotlib_inline-0.2.2-py3-none-any.whl
  hash:
    sha256: 3c821cf1c209f59fb2d2d64abbf5b23b67bcb2210d663f9918dd851c6da1fcf6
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
- name: multidict
  version: 7.3.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/multidict-7.3.0-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: c178ce34a70688d2935f9d02598989c7316049dc2626f5dd70014850372637d9
  category: main
  optional: false
- name: nbclient
  version: 0.11.0
  manager: pip
  platform: linux-64
  dependencies:
    jupyter-client: '*'
    jupyter-core: '*'
    nbformat: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/nbclient-0.11.0-py3-none-any.whl
  hash:
    sha256: ef7fa0d59d6e1d41103933d8a445a18d5de860ca6b613b87b8574accdb3c2895
  category: main
  optional: false
- name: nbformat
  version: 5.11.1
  manager: pip
  platform: linux-64
  dependencies:
    fastjsonschema: '*'
    jsonschema: '*'
    jupyter-core: '*'
    traitlets: '*'
  url: ${PYPI_WHEELS}/nbformat-5.11.1-py3-none-any.whl
  hash:
    sha256: cc6698fa75f4fab8755ead786317815f13a6fee3b53311c0abb1a8b51d52f7ec
  category: main
  optional: false
- name: nest-asyncio2
  version: 1.7.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/nest_asyncio2-1.7.4-py3-none-any.whl
  hash:
    sha256: 86e77b52c3d1496b294af3c944b44213b9b82a12a5ee590c0acc4ca4692ef6c7
  category: main
  optional: false
- name: papermill
  version: 2.7.0
  manager: pip
  platform: linux-64
  dependencies:
    click: '*'
    entrypoints: '*'
    nbclient: '*'
    nbformat: '*'
    requests: '*'
    tenacity: '*'
  url: ${PYPI_WHEELS}/papermill-2.7.0-py3-none-any.whl
  hash:
    sha256: e1855e6670100a02bb4f8a6870484a5c10b84a8d2e49c49921c90209940c7514
  category: main
  optional: false
- name: parso
  version: 0.8.8
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/parso-0.8.8-py2.py3-none-any.whl
  hash:
    sha256: 240c5454e1bd2bcde472260640c1bd2ca64ca208f9e774296275fe9ee231b98c
  category: main
  optional: false
- name: pexpect
  version: 4.9.0
  manager: pip
  platform: linux-64
  dependencies:
    ptyprocess: '*'
  url: ${PYPI_WHEELS}/pexpect-4.9.0-py2.py3-none-any.whl
  hash:
    sha256: 7236d1e080e4936be2dc3e326cec0af72acf9212a7e1d060210e70a47e253523
  category: main
  optional: false
- name: platformdirs
  version: 4.16.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/platformdirs-4.16.0-py3-none-any.whl
  hash:
    sha256: b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18
  category: main
  optional: false
- name: pot
  version: 0.9.7.post1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pot-0.9.7.post1-cp311-cp311-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: daff93ca510e36513d2cd8757b1928643673e4aa427c661785b536b9f8484859
  category: main
  optional: false
- name: prompt-toolkit
  version: 3.0.53
  manager: pip
  platform: linux-64
  dependencies:
    wcwidth: '*'
  url: ${PYPI_WHEELS}/prompt_toolkit-3.0.53-py3-none-any.whl
  hash:
    sha256: 01c0891d7f9237d5e339f7d3e42cdae80b7534abb1c7c0e3352efba6231492f2
  category: main
  optional: false
- name: propcache
  version: 0.5.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/propcache-0.5.4-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 6e9368e87a3efc285e559131092c5db643eb8e56de4ee42064d5baec22ef2bb5
  category: main
  optional: false
- name: psutil
  version: 7.2.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/psutil-7.2.2-cp36-abi3-manylinux2010_x86_64.manylinux_2_12_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 076a2d2f923fd4821644f5ba89f059523da90dc9014e85f8e45a5774ca5bc6f9
  category: main
  optional: false
- name: ptyprocess
  version: 0.7.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/ptyprocess-0.7.0-py2.py3-none-any.whl
  hash:
    sha256: 4b41f3967fce3af57cc7e94b888626c18bf37a083e3651ca8feeb66d492fef35
  category: main
  optional: false
- name: pure-eval
  version: 0.2.4
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pure_eval-0.2.4-py3-none-any.whl
  hash:
    sha256: 96cae060a313cfaad51bb761278bfb0e62dc0248d9315a81173752dc546cd37a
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
- name: pyzmq
  version: 27.3.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/pyzmq-27.3.0-cp311-cp311-manylinux_2_26_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 477b8ad30d66fc905c5388351e83b9ac25824b00e82c0d052b72ea6392636dfd
  category: main
  optional: false
- name: referencing
  version: 0.37.0
  manager: pip
  platform: linux-64
  dependencies:
    attrs: '*'
    rpds-py: '*'
  url: ${PYPI_WHEELS}/referencing-0.37.0-py3-none-any.whl
  hash:
    sha256: 381329a9f99628c9069361716891d34ad94af76e461dcb0335825aecc7692231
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
- name: stack-data
  version: 0.6.3
  manager: pip
  platform: linux-64
  dependencies:
    asttokens: '*'
    executing: '*'
    pure-eval: '*'
  url: ${PYPI_WHEELS}/stack_data-0.6.3-py3-none-any.whl
  hash:
    sha256: d5558e0c25a4cb0853cddad3d77da9891a08cb85dd9f9f91b9f8cd66e511e695
  category: main
  optional: false
- name: tenacity
  version: 9.2.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/tenacity-9.2.1-py3-none-any.whl
  hash:
    sha256: 9e56f17539296baab7beabb08b92f6ee3d7be92d8be72d763360677c2ad6580e
  category: main
  optional: false
- name: torch-geometric
  version: 2.8.1
  manager: pip
  platform: linux-64
  dependencies:
    aiohttp: '*'
    psutil: '*'
    requests: '*'
    xxhash: '*'
  url: ${PYPI_WHEELS}/torch_geometric-2.8.1-py3-none-any.whl
  hash:
    sha256: b628de243c0893f3435b6eca9a7bbc07f3219293ed27c974b8929aaae42e65d0
  category: main
  optional: false
- name: tornado
  version: 6.6.2
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/tornado-6.6.2-cp311-abi3-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl
  hash:
    sha256: 5fa3f777a5679422e6147a730cc6fec4eb08affc2683716e6e3a297e18b2c4eb
  category: main
  optional: false
- name: traitlets
  version: 5.16.1
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/traitlets-5.16.1-py3-none-any.whl
  hash:
    sha256: f775618166caa0396c8e337099240f2bd3e5e917d203b2e6fbe21a58d3cb1f6b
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
- name: wcwidth
  version: 0.9.6
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/wcwidth-0.9.6-cp310-abi3-manylinux2014_x86_64.manylinux_2_17_x86_64.whl
  hash:
    sha256: d71521ccee1bf117a6cc7d1fed8c8d926e908e5b8cda9bc6f84fef386be7233b
  category: main
  optional: false
- name: widgetsnbextension
  version: 4.0.16
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/widgetsnbextension-4.0.16-py3-none-any.whl
  hash:
    sha256: a31a8774885b96fe825462f5d6496166f0c7cae111195b6465c801d230eb5a4e
  category: main
  optional: false
- name: xxhash
  version: 4.1.0
  manager: pip
  platform: linux-64
  dependencies: {}
  url: ${PYPI_WHEELS}/xxhash-4.1.0-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: 5e713f5db9e1a8aafac59a45cc1ffce11ca507730f5dc12e212ea7b73d9debde
  category: main
  optional: false
- name: yarl
  version: 1.25.1
  manager: pip
  platform: linux-64
  dependencies:
    idna: '*'
    multidict: '*'
    propcache: '*'
  url: ${PYPI_WHEELS}/yarl-1.25.1-cp311-cp311-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64.whl
  hash:
    sha256: d5add7b4ca7afeea91d52e4d4e4db3b1fe9885b71f07054560d8c4296b7441a2
  category: main
  optional: false
