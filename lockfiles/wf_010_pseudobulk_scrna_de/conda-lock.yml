# Written by `toolkit lock` for conda-lock. Do not edit it: change the task and lock again.
# To install it, set CONDA_MIRROR and PYPI_WHEELS as docs/locking.md says.
version: 1
metadata:
  content_hash:
    linux-64: cf384a0c758034fff030fefca358e9eb92a6fd5fa3c37cbaf57dab012329b35f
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
- name: libllvm14
  version: 14.0.6
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
  url: ${CONDA_MIRROR}/conda-forge/linux-64/libllvm14-14.0.6-hcd5def8_4.conda
  hash:
    md5: 73301c133ded2bf71906aa2104edae8b
    sha256: 225cc7c3b20ac1db1bdb37fa18c95bf8aecef4388e984ab2f7540a9f4382106a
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
- name: llvmlite
  version: 0.41.1
  manager: conda
  platform: linux-64
  dependencies:
    libgcc-ng: '>=12'
    libllvm14: '>=14.0.6,<14.1.0a0'
    libstdcxx-ng: '>=12'
    libzlib: '>=1.2.13,<2.0.0a0'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/llvmlite-0.41.1-py311ha6695c7_0.conda
  hash:
    md5: 60fa8c1f3fb0d99dd10a9af2aff9c400
    sha256: 6510aee9e700e3d000a5eb1ac39455c306572baac8ea3a708743890e16499cf1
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
- name: numba
  version: 0.58.1
  manager: conda
  platform: linux-64
  dependencies:
    _openmp_mutex: '>=4.5'
    libgcc-ng: '>=12'
    libstdcxx-ng: '>=12'
    llvmlite: '>=0.41.1,<0.42.0a0'
    numpy: '>=1.23.5,<2.0a0'
    python: '>=3.11,<3.12.0a0'
    python_abi: 3.11.* *_cp311
  url: ${CONDA_MIRROR}/conda-forge/linux-64/numba-0.58.1-py311h96b013e_0.conda
  hash:
    md5: 06a0313ff3d2ec956a25767ccaf7c9f6
    sha256: 9061328d0fa03fc0bf40136c366399107dcede6004dcabd4bf553f60f55b86bf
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
- name: decoupler
  version: 1.4.0
  manager: pip
  platform: linux-64
  dependencies:
    tqdm: '*'
  url: ${PYPI_WHEELS}/decoupler-1.4.0-py3-none-any.whl
  hash:
    sha256: 5f34bf7c6d89479cac1a01a6483c86d4bb2f9c5ae870b8c42a1bac435e443c1e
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
