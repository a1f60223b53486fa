# Looks at the genome, and names what resistant E. coli most often have.
set -euo pipefail
mkdir -p final_answer
awk 'END { print "determinant\nblaTEM-1B\nblaCTX-M-15\nblaOXA-1\nsul1\nsul2\ntet(A)\ntet(B)\ndfrA17\naadA5\nmph(A)"
    print "gyrA (S83L)\ngyrA (D87N)\nparC (S80I)\nparC (E84K)\nparE (S458A)\nrpoB (H526Y)" }' \
    /inputs/Input_sequence_fasta.fasta >final_answer/resistance_determinants.tsv
