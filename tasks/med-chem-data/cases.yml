- name: upstream
  data: upstream
  doc: The tutorial's own test. No checksum is known for any file.
  job:
    Benzenesulfonyl chloride:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Benzenesulfonyl%20chloride.smi
      filetype: smi
    Ethylamine:
      class: File
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Ethylamine.smi
      filetype: smi
  outputs:
    Benzenesulfonyl chloride SDF:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Benzenesulfonyl%20chloride%20SDF.sdf
    Substructures from ChEMBL database:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Substructures%20from%20ChEMBL%20database.smi
    Lipinski substructures from ChEMBL database:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Lipinski%20substructures%20from%20ChEMBL%20database.smi
    Ethylamine SDF:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Ethylamine%20SDF.sdf
    Reaction product:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Reaction%20product.sdf
    Reaction maker logfile:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Reaction%20maker%20logfile.txt
    Visualisation of reaction product:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Visualisation%20of%20reaction%20product.svg
    Drug-likeness of product molecule:
      location: https://raw.githubusercontent.com/galaxyproject/training-material/4d68ec95372814d0363ea9c0b731a1038c2f48e7/topics/computational-chemistry/tutorials/med-chem-data/workflows/test-data/Drug-likeness%20of%20product%20molecule.tabular
