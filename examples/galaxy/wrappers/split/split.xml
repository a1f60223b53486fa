<tool id="by_sequence" name="Turn counts by sample into counts by sequence" version="1.0" profile="24.2">
    <command>bash '$__tool_directory__/split.sh' '$samples'</command>
    <environment_variables>
        <environment_variable name="HEADER">$header</environment_variable>
    </environment_variables>
    <configfiles>
        <configfile name="samples">#for $table in $tables
$table $table.element_identifier
#end for
</configfile>
    </configfiles>
    <inputs>
        <param name="tables" type="data_collection" collection_type="list" format="tabular"/>
        <param name="header" type="text" value="sample and reads"/>
    </inputs>
    <outputs>
        <collection name="sequences" type="list">
            <discover_datasets pattern="__designation__" directory="split" format="tabular"/>
        </collection>
    </outputs>
</tool>
