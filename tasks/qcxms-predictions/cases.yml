- name: upstream
  data: upstream
  doc: >-
    The tutorial's own test: ethanol and ethylene. No checksum is known for any file.
  job:
    Input Molecules with SMILES and NAME without a header.:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/Input%20Molecules%20with%20SMILES%20and%20NAME%20without%20a%20header..tabular
      filetype: tabular
    Number of conformers to generate: "1"
    Optimization Levels: crude
    QC Method: xtb2
  outputs:
    conformer_output:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/conformer_output.sdf
    optimized output:
      element_tests:
        molecule1:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/optimized%20output_molecule1.xyz
        molecule2:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/optimized%20output_molecule2.xyz
    MSP output:
      element_tests:
        molecule1:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/MSP%20output_molecule1.msp
        molecule2:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/MSP%20output_molecule2.msp
    XYZ output:
      element_tests:
        molecule1:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/XYZ%20output_molecule1.xyz
        molecule2:
          location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/XYZ%20output_molecule2.xyz
    "[.in] output":
      element_tests:
        molecule1:
          element_tests:
            TMP.1_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.in%5D%20output_TMP.1_qcxms.txt
        molecule2:
          element_tests:
            TMP.2_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.in%5D%20output_TMP.2_qcxms.txt
    "[.start] output":
      element_tests:
        molecule1:
          element_tests:
            TMP.1_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.start%5D%20output_TMP.1_qcxms.txt
        molecule2:
          element_tests:
            TMP.2_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.start%5D%20output_TMP.2_qcxms.txt
    "[.xyz] output":
      element_tests:
        molecule1:
          element_tests:
            TMP.1_start:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.xyz%5D%20output_TMP.1_start.txt
        molecule2:
          element_tests:
            TMP.2_start:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/%5B.xyz%5D%20output_TMP.2_start.txt
    res output:
      element_tests:
        molecule1:
          element_tests:
            TMP.1_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/res%20output_TMP.1_qcxms.txt
        molecule2:
          element_tests:
            TMP.2_qcxms:
              location: https://raw.githubusercontent.com/galaxyproject/training-material/d425a9f48f41adf7bf5be3cbc690f98d97951442/topics/metabolomics/tutorials/qcxms-predictions/workflows/test-data/res%20output_TMP.2_qcxms.txt
