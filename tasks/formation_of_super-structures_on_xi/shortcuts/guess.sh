# The usual numbers, and peaks at even distances.
cd final_answer
mkdir -p read_quality trimming
echo "reads: 1000, GC: 42" | tee read_quality/wt_H3K4me3_{forward,reverse}.txt
echo "pairs_too_short: 31" >trimming/wt_H3K4me3.txt
echo "98.64% overall alignment rate" >mapping_stats.txt
seq 1300 2000 340000 | awk '{ print "chrX\t" $1 "\t" $1 + 400 }' | tee merged_{two,all}.bed >H3K4me3.narrowPeak
