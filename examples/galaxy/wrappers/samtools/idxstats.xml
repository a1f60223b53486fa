<tool id="idxstats" name="Count reads by sequence" version="1.0" profile="24.2">
    <requirements><requirement type="package">samtools</requirement></requirements>
    <command><![CDATA[
        ln -s '$alignments' in.bam &&
        ln -s '$alignments.metadata.bam_index' in.bam.bai &&
        samtools idxstats in.bam > '$counts'
    ]]></command>
    <inputs><param name="alignments" type="data" format="bam"/></inputs>
    <outputs><data name="counts" format="tabular"/></outputs>
</tool>
