# Generated from rubric.json and task.yml, with the locked versions. Edit those, not this file.
name: tnseq-cutadapt-1.16
channels:
  - conda-forge
dependencies:
  - _openmp_mutex=4.5=20_gnu
  - ca-certificates=2026.10.18=hbd8a1cb_0
  - ld_impl_linux-64=2.46.1=default_hbd61a6d_103
  - libffi=3.4.6=h2dba641_1
  - libgcc-ng=16.2.0=h69a702a_7
  - libgcc=16.2.0=ha9f2e26_7
  - libgomp=16.2.0=he0feb66_7
  - liblzma-devel=5.8.3=hb03c661_1
  - liblzma=5.8.3=hb03c661_1
  - libnsl=2.0.1=hb9d3cd8_1
  - libsqlite=3.53.4=h0737f62_103
  - libstdcxx-ng=16.2.0=hdf11a46_7
  - libstdcxx=16.2.0=h934c35e_7
  - libzlib=1.3.2=h25fd6f3_3
  - ncurses=6.6=hdb14827_1
  - openssl=1.1.1w=hd590300_0
  - pip=21.3.1=pyhd8ed1ab_0
  - python=3.6.15=hb7a2778_0_cpython
  - python_abi=3.6=2_cp36m
  - readline=8.3=hd6e31c0_1
  - setuptools=58.0.4=py36h5fab9bb_2
  - sqlite=3.53.4=h6e79ffa_103
  - tk=8.6.13=noxft_h1df4ec4_4
  - wheel=0.37.1=pyhd8ed1ab_0
  - xz-gpl-tools=5.8.3=ha02ee65_1
  - xz-tools=5.8.3=hb03c661_1
  - xz=5.8.3=ha02ee65_1
  - zstd=1.5.7=hb78ec9c_7
  - pip:
      - cutadapt==1.16
      - isal==0.11.1
      - xopen==1.4.0
