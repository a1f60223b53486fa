set -eu
mkdir split
while read -r table sample; do
    grep -v '^\*' "$table" | while read -r sequence reads; do
        [ -e "split/$sequence" ] || echo "# $HEADER" >"split/$sequence"
        printf '%s\t%s\n' "$sample" "$reads" >>"split/$sequence"
    done
done <"$1"
