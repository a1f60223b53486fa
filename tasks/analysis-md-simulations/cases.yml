- name: cellulase
  data: substitute
  doc: >-
    The tutorial's own trajectory of a cellulase. The assertions are upstream's, in a form that can be evaluated, with
    those on the cosine content under the label of the file that holds it. No checksum is known for the inputs.
  resources: {time: 1h}
  job:
    DCD input:
      class: File
      location: https://zenodo.org/record/2537734/files/cbh1test.dcd
      filetype: dcd
    PDB input:
      class: File
      location: https://zenodo.org/record/2537734/files/cbh1test.pdb
      filetype: pdb
  outputs:
    Cosine Content plot: {asserts: [{has_n_lines: {n: 1}}, {has_text: {text: "0.583"}}]}
    Dihedral Analysis raw data: {asserts: [{has_n_lines: {n: 15}}, {has_n_columns: {n: 2}}]}
    Distance Analysis raw data: {asserts: [{has_n_lines: {n: 15}}]}
    RDF Analysis raw data: {asserts: [{has_n_lines: {n: 100}}]}
    Ramachandran Plot raw data: {asserts: [{has_n_lines: {n: 15}}, {has_text: {text: "144.503"}}]}
  added_outputs:
    RDF Analysis plot: &plot
      origin: what the prompts ask for, a light picture that is not blank
      asserts:
        - has_image_width: {min: 300}
        - has_image_height: {min: 300}
        - has_image_mean_intensity: {channel: 0, min: 150, max: 254.5}
    Ramachandran Plot: *plot
    Distance Analysis plot: *plot
    Dihedral Analysis plot: *plot

- name: alanine-dipeptide
  data: substitute
  doc: >-
    501 frames of a molecular dynamics run of alanine dipeptide, from the examples of MDTraj (Robert McGibbon and
    contributors, LGPL). The trajectory is in XTC format. The structure names no segment, so all atoms are in SYSTEM.
    It runs anywhere.
  job:
    DCD input:
      class: File
      location: package:python-mdtraj-doc/usr/share/doc/python-mdtraj-doc/examples/data/frame0.xtc
    PDB input:
      class: File
      location: package:python-mdtraj-doc/usr/share/doc/python-mdtraj-doc/examples/data/native.pdb
    atom pair: [SYSTEM 1 O, SYSTEM 3 N]
    rdf limit: 6
    dihedral atoms: [SYSTEM 1 O, SYSTEM 1 C, SYSTEM 2 N, SYSTEM 2 CA]
    phi atoms: [SYSTEM 1 C, SYSTEM 2 N, SYSTEM 2 CA, SYSTEM 2 C]
    psi atoms: [SYSTEM 2 N, SYSTEM 2 CA, SYSTEM 2 C, SYSTEM 3 N]
  outputs:
    Distance Analysis raw data:
      origin: &derived derived with NumPy from the same frames in frame0.h5, rounded to the XTC file's 0.1 ångström
      asserts:
        - has_n_lines: {n: 501}
        - has_n_columns: {n: 2}
        - has_line_matching: {expression: '0\t4\.88[89]\d*'}
        - has_line_matching: {expression: '250\t4\.20[56]\d*'}
        - has_line_matching: {expression: '500\t3\.138\d*'}
    Dihedral Analysis raw data:
      origin: *derived
      asserts:
        - has_n_lines: {n: 501}
        - has_n_columns: {n: 2}
        - has_line_matching: {expression: '0\t13\.48\d+'}
        - has_line_matching: {expression: '250\t-7\.26\d+'}
        - has_line_matching: {expression: '500\t4\.50\d+'}
    Ramachandran Plot raw data:
      origin: *derived
      asserts:
        - has_n_lines: {n: 501}
        - has_line_matching: {expression: '0\t-151\.6[23]\d+\t161\.73\d+'}
        - has_line_matching: {expression: '250\t-124\.12\d+\t105\.12\d+'}
        - has_line_matching: {expression: '500\t-52\.99\d+\t122\.19\d+'}
    RDF Analysis raw data:
      origin: *derived
      asserts:
        - has_n_lines: {n: 100}
        - has_line_matching: {expression: '45\t2\.730*\t0\.0+'}
        - has_line_matching: {expression: '54\t3\.270*\t45\.4\d+'}
        - has_line_matching: {expression: '82\t4\.950*\t42\.5\d+'}
    Cosine Content raw data:
      origin: derived in the same way, by singular value decomposition
      asserts:
        - has_n_lines: {n: 501}
        - has_text_matching: {expression: '\A0\t2\.32\d+\t2\.80\d+\t2\.85\d+\n'}
        - has_text_matching: {expression: '\n500\t-?0\.87\d+\t-?3\.24\d+\t-?0\.17\d+\n?\Z'}
    Cosine Content plot:
      origin: derived in the same way; the rule of integration may change the fourth decimal
      asserts:
        - has_text_matching: {expression: '\A0\.00[56]\d*\n?\Z'}
    RDF Analysis plot: *plot
    Ramachandran Plot: *plot
    Distance Analysis plot: *plot
    Dihedral Analysis plot: *plot

- name: protease
  data: substitute
  doc: >-
    117 frames of a molecular dynamics run of HIV protease, from the examples of Bio3D (Barry Grant, GPL). The
    trajectory is in DCD format, has alpha carbons only, and has no periodic box. The atoms that are followed lie in the
    two flaps over the active site. It runs anywhere.
  job:
    DCD input: {class: File, location: "package:r-cran-bio3d/usr/lib/R/site-library/bio3d/examples/hivp.dcd"}
    PDB input: {class: File, location: "package:r-cran-bio3d/usr/lib/R/site-library/bio3d/examples/hivp.pdb"}
    atom pair: [A 50 CA, B 50 CA]
    rdf limit: 25
    dihedral atoms: [A 25 CA, A 50 CA, B 50 CA, B 25 CA]
    phi atoms: [A 48 CA, A 49 CA, A 50 CA, A 51 CA]
    psi atoms: [B 48 CA, B 49 CA, B 50 CA, B 51 CA]
  outputs:
    Distance Analysis raw data:
      origin: &read derived from the input with NumPy
      asserts:
        - has_n_lines: {n: 117}
        - has_line_matching: {expression: '0\t4\.298\d*'}
        - has_line_matching: {expression: '116\t4\.12[56]\d*'}
    Dihedral Analysis raw data:
      origin: *read
      asserts:
        - has_n_lines: {n: 117}
        - has_line_matching: {expression: '0\t17\.01\d+'}
        - has_line_matching: {expression: '116\t0\.60\d+'}
    Ramachandran Plot raw data:
      origin: *read
      asserts:
        - has_n_lines: {n: 117}
        - has_line_matching: {expression: '0\t-66\.70\d+\t-66\.70\d+'}
        - has_line_matching: {expression: '116\t-93\.58\d+\t-94\.41\d+'}
    RDF Analysis raw data:
      origin: *read
      asserts:
        - has_n_lines: {n: 100}
        - has_line_matching: {expression: '16\t4\.1250*\t0\.00415\d+'}
    Cosine Content raw data:
      origin: *read
      asserts:
        - has_n_lines: {n: 117}
        - has_text_matching: {expression: '\A0\t340\.0\d+\t161\.3\d+\t300\.9\d+\n'}
    Cosine Content plot:
      origin: derived from the input with NumPy, as 0.81 to 0.83 by the rule of integration
      asserts:
        - has_text_matching: {expression: '\A0\.8[0-3]\d*\n?\Z'}
    RDF Analysis plot: *plot
    Ramachandran Plot: *plot
    Distance Analysis plot: *plot
    Dihedral Analysis plot: *plot
