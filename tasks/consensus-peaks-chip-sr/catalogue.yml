format: 1
tools:
  deeptools:
    conda: "bioconda::deeptools"
    pypi: deeptools
    commands: [bigwigAverage]
  # For this task alone: the shim lets PyPI's deepTools find this library in Debian's folder, which comes last so that
  # Debian's NumPy does not replace conda's.
  deeptoolsintervals:
    debian: python3-deeptoolsintervals
    debian_shims:
      bigwigAverage: >-
        /opt/conda/bin/python -c "import runpy, sys; sys.path.append('/usr/lib/python3/dist-packages');
        runpy.run_path('/opt/conda/bin/bigwigAverage', run_name='__main__')"
