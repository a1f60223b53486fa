bwa index -p index /inputs/genome.*
trim() { trim_galore --illumina "$1" && mv "${1%.fq}_trimmed.fq" "$2"; }
map() { bwa mem index "$1"; }
peak_options=(--nomodel --keep-dup all)
. /agent/rest.bash
