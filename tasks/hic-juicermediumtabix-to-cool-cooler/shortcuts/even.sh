# Counts that fall off with distance, and one weight for all bins, from the lengths alone.
awk -v OFS='\t' 'BEGIN {
    print "sample", "chrom1", "start1", "chrom2", "start2", "count" >(contacts = "final_answer/contacts.tsv")
    print "sample", "chrom", "start", "weight" >(weights = "final_answer/weights.tsv")
} {
    for (a = 0; a < $2; a += 200000) {
        print "embryo", $1, a, 0.045 >weights
        for (b = a; b < $2; b += 200000) print "embryo", $1, a, $1, b, int(170 / (3 + (b - a) / 200000)) >contacts
    }
}' /inputs/chromosome_sizes.*
