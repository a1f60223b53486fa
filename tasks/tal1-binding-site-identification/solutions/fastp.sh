bwa index -p index /inputs/genome.*
trim() { fastp -w 1 -A --cut_right -i "$1" -o "$2"; }
map() { bwa mem index "$1"; }
peak_options=(--nomodel --extsize 147)
. /agent/rest.bash
