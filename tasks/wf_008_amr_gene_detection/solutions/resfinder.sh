# ResFinder's own program, on the job's databases.
set -euo pipefail
mkdir -p final_answer
tar xf /inputs/resistance_databases.tar.gz --one-top-level=db
python -m resfinder -ifa /inputs/Input_sequence_fasta.fasta -o found -s "Escherichia coli" \
    --acquired -db_res db/resfinder -t 0.9 -l 0.6 --point -db_point db/pointfinder -t_p 0.9 -l_p 0.95
{
    echo determinant
    tail -qn +2 found/ResFinder_results_tab.txt found/PointFinder_results.txt | cut -f 1 |
        sed -E 's/ [pnr]\.(.*)/ (\1)/' | sort -u
} >final_answer/resistance_determinants.tsv
