#!/bin/bash
# The IWC workflow as plain commands. Its two optional adapter sequences are left out: the benchmark allows none.
set -euo pipefail

. "$(dirname "$0")/job.sh"
sample=$(job 'Raw reads')
[[ $sample != *$'\n'* ]] || { echo "Raw reads must hold one sample: make a case for each." >&2; exit 1; }
name=${sample//\//_}
mkdir -p final_answer/statistics

# fastp tells a packed file by its name, and MultiQC takes the sample's name from the first.
zcat -f "$(job 'Raw reads' "$sample" forward)" >"./$name.fastq"
zcat -f "$(job 'Raw reads' "$sample" reverse)" >"./${name}_R2.fastq"

echo "==> trim"
echo "One call does this step and the next."

echo "==> filter"
# Unless it is told not to, fastp also cuts runs of G from the reads of some instruments.
fastp --thread "$(job threads)" -i "./$name.fastq" -I "./${name}_R2.fastq" \
    -o final_answer/trimmed_forward.fastqsanger.gz -O final_answer/trimmed_reverse.fastqsanger.gz \
    -q "$(job 'Qualified quality score')" -l "$(job 'Minimal read length')" \
    --disable_trim_poly_g --dont_eval_duplication --json "final_answer/statistics/$name.json"

echo "==> report"
cp "final_answer/statistics/$name.json" fastp.json
multiqc fastp.json --module fastp --filename report --no-version-check
mv report.html final_answer/
