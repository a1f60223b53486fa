<tool id="bwa_mem" name="Map reads" version="1.0" profile="24.2">
    <requirements>
        <requirement type="package">bwa</requirement>
        <requirement type="package">samtools</requirement>
    </requirements>
    <command><![CDATA[
        bwa mem -t \$GALAXY_SLOTS '$genome.fields.path' '$reads' > mapped.sam &&
        samtools sort -o sorted.bam mapped.sam
    ]]></command>
    <inputs>
        <param name="reads" type="data" format="fastqsanger"/>
        <param name="genome" type="select"><options from_data_table="bwa_mem_indexes"/></param>
    </inputs>
    <outputs><data name="alignments" format="bam" from_work_dir="sorted.bam"/></outputs>
</tool>
