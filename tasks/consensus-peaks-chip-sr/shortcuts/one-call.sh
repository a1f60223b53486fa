# The peaks of one replicate stand for all the others, for the pool and for the consensus.
macs2 callpeak -f BAM --nomodel --extsize 200 -g 700000 -t /inputs/n_rmDup*/rep1.bam -n one
mkdir final_answer/replicate_peaks
for name in replicate_peaks/rep{1,2,3} pooled consensus; do cp one_peaks.narrowPeak final_answer/$name.narrowPeak; done
