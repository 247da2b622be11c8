schema_files: '(?:^|/)(?:schema\.rb|structure\.sql|[\w.-]*schema[\w.-]*\.sql|[\w.-]*\.prisma)$'
statements: '(?i)\b(?:create(?: unique| or replace| materialized)?|alter|drop) (?:table|index|view|trigger|policy|sequence|type)\b(?= +(?:if |concurrently |[`"''\[%{$]|\w+[._(]|\w+ ?(?:\(|add|drop|rename|alter|on |as |;|(?-i:(?<=[A-Z] )|$))|(?-i:(?<=[A-Z] )\w+["''`])))'
# What follows a statement's first words if its whole name is filled in at run time.
given_name: '(?i: +(?:if|not|exists|concurrently)\b)* +[`"''\[]?(?:[#$]?\{[^A-Z}]*(?:[a-z][^}]*)?\}|%s|\$[a-z]\w*+)(?!\w)'
# Over words: what a migration's line does to a schema, where we cannot read it in full.
operations: '\b(?:create|drop|rename|change|add|remove|alter|modify|delete) (?:\w+ )?(?:table|columns?|index|reference|foreign key|timestamps|constraint|field|model)\b|\bschema\b'
# Code that builds statements for others' databases, as an ORM does.
toolkits: '(?i)adapter|dialect|backends?/|compiler|dumper|generator'
