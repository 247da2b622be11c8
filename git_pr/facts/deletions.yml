# What deletes records in any language; each one's outside.yml names its own ORMs and file calls.
statements: '(?P<verb>\b(?:DELETE\s+FROM|DROP\s+(?:TABLE|COLUMN)|TRUNCATE(?: TABLE)?(?= +["`\w]))\b|\b(?:delete from(?= \w+(?: where|["''`;]|$))|drop (?:table|column))\b|(?<=\(&:)(?:destroy|delete)(?:_all)?\b)(?i:\s+if exists)?[\s"`\[]*(?P<table>\w*)'
# A dropped column may have been copied elsewhere first.
columns: '(?i)column|field'
deletes: '(?:[wW]here(?:In|Not|Null)?|Unscoped)\(\)\.(?i:del|delete)$|(?:^|\.)(?:session|db|DB|tx)\.(?:delete|Delete|remove)$'
may_delete:
  - '^(?!(?:store|storage)\.delete$).*(?i:(?:store|(?<!local)(?<!session)(?<!async)storage|db|database|dao|repo|repos|repository|queries|mapper|\btr?x)(?:\(\))?(?:\.\w+)?\.(?:delete|remove|purge)(?!d(?-i:[^a-z]|$))\w*)$'
  - '(?:(?<![cC]ache)[sS]ervice|\bmodels?)\.(?:[dD]elete|[pP]urge|[dD]estroy)(?:[A-Z_]\w*)?$'
  - '(?i:(?:^|\.)(?:delete|purge)_?(?:all_?)?(?:user|account|record|row|old|expired|orphan|unused)\w*)$'
  - '(?:\bapi|Api|API)\.delete[A-Z_]\w*$'
# What deletes a row if it is awaited.
awaited: '(?i)^(?!.*(?:session|cache|client|browser|page|queue|job|worker|pool|server|socket|stream|container|knex|\bfs\w*|\bdb)\.\w+$)[\w.]+\.(?:destroy|remove)$'
# The project's own functions that delete files.
file_deletes: '(?i)(?:^|\.)(?:delete|remove)_?(?:files?|folders?|dir(?:ectory)?|recursively)$'
# Only such a name can be any of the above.
names: '(?i)del|remove|purge|destroy|drop|unlink|^rm|truncate|trash|erase'
# On a line that deletes only what the code made for its own use.
scratch: '(?i)te?mp(?!late)|defer|cache|sock|(?<!b)lock|pid'
scratch_tables: '(?i)(?:^|_)(?:te?mp|scratch|staging)(?:_|$)'
