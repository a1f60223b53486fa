- name: cellulase
  data: substitute
  doc: >-
    The tutorial's own trajectory of a cellulase. The assertions are upstream's, in a form that can be evaluated, with
    those on the cosine content under the label of the file that holds it. No checksum is known for the inputs.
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
    Distance Analysis raw data: {asserts: [{has_n_lines: {n: 501}}]}
