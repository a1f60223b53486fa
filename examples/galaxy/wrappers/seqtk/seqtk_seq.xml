<tool id="seqtk_seq" name="Filter reads" version="1.0" profile="24.2">
    <requirements><requirement type="package">seqtk</requirement></requirements>
    <command>seqtk seq -L $shortest $reverse '$reads' > '$kept'</command>
    <inputs>
        <param name="reads" type="data" format="fastqsanger"/>
        <param name="shortest" type="integer" value="0"/>
        <param name="reverse" type="boolean" truevalue="-r" falsevalue=""/>
    </inputs>
    <outputs><data name="kept" format="fastqsanger"/></outputs>
</tool>
