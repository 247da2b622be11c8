# A string is SQL if it has a statement's shape; prose has the words, but not in capitals or in order.
sql: '\b(SELECT\b[\s\S]{1,2000}?\bFROM|INSERT INTO|DELETE FROM|UPDATE \S+\s+SET)\b|(?i:^\W*(with\s+\w+\s+as\s*\(|select\b[\s\S]{1,2000}?\bfrom\s+\S+(\s+\w+){0,2}\s+(where|join|left|inner|group by|order by|limit)\b|insert\s+into\s+\S+\s*(\(|values)|update\s+\S+\s+set\s+\S+\s*=|delete\s+from\s+\S+\s+where\b))'
# One of these stands on some line of every statement.
verb: '(?i)\b(?:select|insert|update|delete)\b'
table: >-
  (?i)(?<!distinct )(?<!do )(?<!for )(?<!key )\b(?P<verb>delete\s+from|insert\s+into|from|join|update)\s+(?:only\s+)?(?:["`]?(?P<schema>\w+)["`]?\.)?(?P<quote>["`]?)(?P<table>[a-z_]\w*+)(?P=quote)(?!\.)(?P<bracket>\()?
# A `from` in the brackets of one of these names no table.
open_function: '(?i)\b(?:extract|substring|trim|overlay)\s*\([^()]*$'
# What follows the name of one.
subquery: '(?:\([\w, ]*\))?\s+as\s+(?:materialized\s*)?\('
comment: '-- .*'
keywords: select set where lateral
system_tables: '^(pg_|sqlite_|information_schema)'
