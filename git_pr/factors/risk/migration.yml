schema_files: '(?:^|/)(?:schema\.rb|structure\.sql|[\w.-]*schema[\w.-]*\.sql|[\w.-]*\.prisma)$'
statements: '(?i)\b(?:create(?: unique| or replace| materialized)?|alter|drop) (?:table|index|view|trigger|policy|sequence|type)\b(?= +(?:if |concurrently |[`"''\[%{$]|\w+[._(]|\w+ ?(?:\(|add|drop|rename|alter|on |as |;|(?-i:(?<=[A-Z] )|$))|(?-i:(?<=[A-Z] )\w+["''`])))'
operations:
  - '\b(?:create|drop|rename|change|add|remove|alter)_(?:table|columns?|index|reference|foreign_key|timestamps|\w*constraint)'
  - '\b(?:Add|Remove|Alter|Rename|Create|Delete)(?:Field|Model|Index|Constraint|UniqueTogether)\b'
  - '\b(?:create|drop|alter|rename|add|modify|remove)(?:Table|Column|Index|DataType|\w*Constraint)\b|\bschema\s*\.\w*[tT]able|\bSchema::'
# Code that keeps its migrations in one file, or runs them from the models.
runners: '\b(?:AutoMigrate|Migrator\(\)\.(?:Add|Drop|Alter|Create|Rename)\w+)\(|\bschema\.(?:table|(?:create|alter|drop|rename)Table\w*)\(|\b(?:op|queryInterface|queryRunner)\.(?:create|add|drop|alter|remove)\w+\('
# Code that builds statements for others' databases, as an ORM does.
toolkits: '(?i)adapter|dialect|backends?/|compiler|dumper|generator'
