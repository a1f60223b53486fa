- name: upstream
  data: upstream
  doc: The tutorial's own test, on two editions of the poem "The Sorrows of Yamba". No checksum is known for its files.
  job:
    Input Text one:
      class: File
      location: https://zenodo.org/records/17053220/files/SoY_Univ_Mag_Source.txt
      filetype: txt
    Input Text two:
      class: File
      location: https://zenodo.org/records/17053220/files/SoY_Cheap_Repo_Source.txt
      filetype: txt
  outputs:
    WordCloud01: {asserts: [{has_size: {size: 75166}}]}
    output01:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/digital-humanities/tutorials/introduction_to_dh/workflows/test-data/output01.txt
    WordCloud02: {asserts: [{has_size: {size: 63087}}]}
    output02:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/a5e06c28821be0364d50af2b8c3fa2f1518a0fa7/topics/digital-humanities/tutorials/introduction_to_dh/workflows/test-data/output02.txt
    html_file:
      asserts:
        - has_text: {text: "@@ -3,6 +3,41 @@"}
        - has_text: {text: "@@ -11,7 +46,7 @@"}
        - has_text: {text: "@@ -25,29 +60,9 @@"}
        - has_text: {text: "@@ -62,8 +77,8 @@"}
        - has_text: {text: "@@ -71,7 +86,7 @@"}
        - has_text: {text: "@@ -95,7 +110,7 @@"}
        - has_text: {text: "@@ -108,7 +123,6 @@"}
        - has_text: {text: "@@ -120,7 +134,7 @@"}
        - has_text: {text: "@@ -435,28 +495,456 @@"}

- name: social-contract
  data: substitute
  doc: >-
    Versions 1.0 (1997) and 1.1 (2004) of the Debian Social Contract, by the Debian Project, under the Open Publication
    License. The first line of each gives its version. None of upstream's assertions applies to another text.
  job:
    Input Text one:
      class: File
      location: package:doc-debian/usr/share/doc/debian/social-contract.1.0.txt.gz
      decompress: true
    Input Text two:
      class: File
      location: package:doc-debian/usr/share/doc/debian/social-contract.1.1.txt.gz
      decompress: true
    search term: community
  outputs:
    counts01:
      origin: derived from the input with Python; its two curly quotation marks count as punctuation
      asserts:
        - has_n_lines: {n: 2}
        - has_line: {line: "119\t981\t6494"}
    counts02:
      origin: derived from the input with Python
      asserts:
        - has_n_lines: {n: 2}
        - has_line: {line: "122\t1020\t6635"}
    WordCloud01: &cloud
      origin: the size that the prompts ask for; a dark picture that is not blank
      asserts:
        - has_image_width: {width: 400}
        - has_image_height: {height: 200}
        - has_image_mean_intensity: {channel: 1, min: 10, max: 128}
    WordCloud02: *cloud
    output01:
      origin: derived from the input with Python; five lines, two of them with a capital C
      checksum: sha256$35d187ce7216a9002c741736ae5724e9e8378021175547422d3ce94bb7e4373a
    output02:
      origin: derived from the input with Python; five lines, one of them with a capital C
      checksum: sha256$6bc4f1d2c55aed78d461770866174fe5968ee48fb769235fec1398db34d44ba4
    html_file:
      origin: recorded from a run; the last word is one that only version 1.0 has
      asserts:
        - has_text: {text: "@@ -4,19 +4,8 @@"}
        - has_text: {text: "@@ -28,21 +17,32 @@"}
        - has_text: {text: "@@ -469,17 +505,39 @@"}
        - has_text: {text: "@@ -739,25 +802,16 @@"}
        - has_text: {text: "-GNULinux"}
