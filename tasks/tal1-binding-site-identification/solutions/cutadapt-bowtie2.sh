bowtie2-build -q /inputs/genome.* index
trim() { cutadapt --quiet -q 20 -o "$2" "$1"; }
map() { bowtie2 -x index -U "$1"; }
peak_options=()
. /agent/rest.bash
