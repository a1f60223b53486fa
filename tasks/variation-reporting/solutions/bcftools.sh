# bcftools filters and lists the calls, and Python makes the tables.
set -euo pipefail
read -r af dp dp_alt < <(python3 -c 'import json; job = json.load(open("/inputs/job.json"))["inputs"]
print(job["AF Filter"], job["DP Filter"], job["DP_ALT Filter"])')
mkdir calls
for file in /inputs/Variation_data_to_report/*.vcf; do
    bcftools view -i 'INFO/DP > 0' "$file" |
        bcftools filter -m + -s "min_af_${af}Xmin_dp_${dp}Xmin_dp_alt_$dp_alt" \
            -e "(INFO/DP4[2] + INFO/DP4[3]) / INFO/DP < $af || INFO/DP < $dp || INFO/AF * INFO/DP + 0.5 < $dp_alt" |
        bcftools query -f '%CHROM %POS %FILTER %REF %ALT %INFO/DP %INFO/AF %INFO/DP4 %INFO/SB %INFO/EFF\n' \
            >"calls/$(basename "$file" .vcf)"
done
PYTHONPATH=/agent python3 -c 'import pathlib, tables
tables.report({path.name: map(str.split, path.open()) for path in sorted(pathlib.Path("calls").iterdir())})'
