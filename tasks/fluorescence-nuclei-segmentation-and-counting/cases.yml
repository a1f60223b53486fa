- name: upstream
  data: upstream
  doc: >-
    The workflow's own test: an image of 200 by 200 pixels with 20 nuclei. All three outputs are compared with
    upstream's.
  job:
    input_image:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/test-data/input_image.tiff
      filetype: tiff
      hashes: [{hash_function: SHA-1, hash_value: 42c34939d896d133ce9f0f2af6efd79b02ed52e6}]
  outputs:
    overlay_image:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/test-data/overlay_image.png
      hashes: [{hash_function: SHA-256, hash_value: bbd34bcc8fd0d4da3d13ba8db284dde60720913c5c50549d7fff64410321783e}]
      compare: image_diff
    objects_count:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/test-data/objects_count.tabular
      hashes: [{hash_function: SHA-256, hash_value: 60f088d7e2edd700b540ce82a74a569010371274dc208ee732ecff006bf66124}]
      compare: diff
      lines_diff: 0
    label_image:
      location: https://raw.githubusercontent.com/galaxyproject/iwc/52f923bb59686f9fed0c05dcdbc3f23b1163e524/workflows/imaging/fluorescence-nuclei-segmentation-and-counting/test-data/label_image.tiff
      hashes: [{hash_function: SHA-256, hash_value: 8390e37af4bfd5d15b18549ab00639b9c2d2e0b0470ae403fe26c0319da3022b}]
      compare: image_diff
      metric: iou
