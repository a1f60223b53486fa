#!/bin/bash
# The GTN workflow "Introduction to DH in Galaxy" as plain commands. Galaxy shows the differences side by side, with a
# script that belongs to its wrapper; this page lists them in one column.
set -euo pipefail
export LC_ALL=C.UTF-8

. "$(dirname "$0")/job.sh"
term=$(job --default death 'search term')
texts=([1]="$(job 'Input Text one')" [2]="$(job 'Input Text two')")
mkdir -p final_answer

for n in 1 2; do
    echo "==> drop-source-$n"
    tail -n +2 "${texts[n]}" >"text_$n.txt"

    echo "==> clean-$n"
    sed -E 's/[[:punct:]]//g' "text_$n.txt" >"clean_$n.txt"

    echo "==> count-$n"
    wc -l -w -m <"clean_$n.txt" |
        awk -v OFS='\t' '{ print "#lines", "words", "characters"; print $1, $2, $3 }' >"final_answer/counts_$n.tsv"

    # The workflow names a text colour, but the wrapper (as of 1.9.4+galaxy0) does not pass it on.
    echo "==> cloud-$n"
    wordcloud_cli --text "clean_$n.txt" --imagefile "final_answer/cloud_$n.png" --width 400 --height 200 --margin 2 \
        --background '#000000' --max_words 200 --min_font_size 4 --font_step 1 \
        --prefer_horizontal 0.9 --relative_scaling 0.8 --random_state 10

    echo "==> words-$n"
    sed -E 's/\s/\n/g' "clean_$n.txt" >"words_$n.txt"

    echo "==> sentences-$n"
    perl -pe 's/\./.\n/g' "text_$n.txt" >"sentences_$n.txt"

    # grep ends with 1 if it finds nothing, and diff if it finds something.
    echo "==> search-$n"
    grep -P -i -e "$term" "sentences_$n.txt" >"final_answer/passages_$n.txt" || [ $? -eq 1 ]
done

echo "==> compare"
diff -U 3 --label 'text one' --label 'text two' words_1.txt words_2.txt >changes.diff || [ $? -eq 1 ]
{
    echo '<!DOCTYPE html>'
    echo '<html><head><meta charset="utf-8"><title>Two texts, word by word</title>'
    echo '<style>ins { background: palegreen } del { background: pink }</style></head><body><pre>'
    sed -e 's/&/\&amp;/g; s/</\&lt;/g' -e '3,$ { s|^+.*|<ins>&</ins>|; s|^-.*|<del>&</del>| }' changes.diff
    echo '</pre></body></html>'
} >final_answer/comparison.html
