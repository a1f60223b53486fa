#!/bin/bash
# The GTN workflow "Galaxy 101 For Everyone" as plain commands.
set -euo pipefail

. "$(dirname "$0")/job.sh"
iris=$(job iris)
mkdir -p final_answer

echo "==> convert"
python3 -c 'import csv, sys
csv.writer(sys.stdout, delimiter="\t", lineterminator="\n").writerows(filter(None, csv.reader(sys.stdin)))' \
    <"$iris" >iris.tsv

echo "==> summarise"
datamash --header-in --header-out --sort --ignore-case --group 5 \
    mean 1 sstdev 1 mean 2 sstdev 2 mean 3 sstdev 3 mean 4 sstdev 4 <iris.tsv >final_answer/summary.tsv

echo "==> drop-header"
tail -n +2 iris.tsv >rows.tsv

echo "==> cut"
cut -f 5 rows.tsv >column.txt

echo "==> unique"
sort -u column.txt >final_answer/species.txt

echo "==> group"
datamash --sort --group 5 first 5 <rows.tsv | cut -f 1 >final_answer/groups.txt

echo "==> count"
datamash --sort --group 5 count 1 <rows.tsv >final_answer/counts.tsv

cat >plot.R <<'R'
library(ggplot2)
given <- commandArgs(trailingOnly = TRUE)
part <- given[1]
column <- as.integer(given[2])
flowers <- setNames(read.delim("rows.tsv", header = FALSE)[c(column, column + 1, 5)], c("length", "width", "species"))
picture <- ggplot(flowers, aes(length, width, colour = species)) +
    geom_point() +
    scale_colour_brewer(palette = "Set2") +
    labs(title = paste(part, "width against length"), x = paste(part, "length"), y = paste(part, "width")) +
    theme_bw()
ggsave(given[3], picture, width = 7, height = 7, dpi = 300)
R

echo "==> plot-sepals"
Rscript plot.R Sepal 1 final_answer/sepals.png

echo "==> plot-petals"
Rscript plot.R Petal 3 final_answer/petals.png
