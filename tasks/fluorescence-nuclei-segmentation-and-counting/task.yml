format: 1
title: Segment and count cell nuclei in a fluorescence image
benchmark: iwc
origin: IWC workflow imaging/fluorescence-nuclei-segmentation-and-counting, by Leonid Kostrykin
licence: MIT
upstream:
  workflow:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/segmentation-and-counting.ga
    sha256: cc6484e99aea6525611f2ab0ecc1a2fdf6f8dc253fcce8a4d7241c195c491c4a
  tests:
    url: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/segmentation-and-counting-tests.yml
    sha256: 29b17cbdffe058e4c802f5c0def869f0cab42cb7f57b524510961344b8c8fd94
tools:
  scikit-image:
    source: pypi
    reason: >-
      conda-forge has 0.18.1 only for Python 3.7, and the workflow's SciPy needs 3.9. With the wheel, the Python on PATH
      can load both.
# The test compares the overlay's pixels, and so its lettering. conda-forge's build of matplotlib draws it as upstream's
# does; the wheels on PyPI do not.
packages:
  conda: ["numpy<1.24"]  # scikit-image 0.18 uses aliases that NumPy 1.24 removed
scoring:
  outputs:
    # A lower threshold doubles the area of the dim nuclei at the edge. Discs at random reach an F1 of 0.2.
    labels.tiff: {metric: labels, overlap: 0.3, floor: 0.2, tolerance: 0.15, weight: 6}
    # Sound methods find 17 to 21 nuclei, so the count is easy to guess.
    count.tsv: {metric: numbers, tolerance: 0.15, derives_from: inputs}
    overlay.png: {metric: picture, compare: marks, colour: "#ff0000", distance: 4, tolerance: 0.15, weight: 3}
resources:
  threads: 2
  memory: 2G
  time: 10m
