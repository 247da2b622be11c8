statements: '\b(?:DELETE\s+FROM|DROP\s+(?:TABLE|COLUMN)|TRUNCATE(?: TABLE)?(?= +["`\w]))\b|\b(?:delete from(?= \w+(?: where|["''`;]|$))|drop (?:table|column))\b|(?<=\(&:)(?:destroy|delete)(?:_all)?\b'
# A dropped column may have been copied elsewhere first.
columns: '(?i)column|field'
sure_callees:
  - '^(?!(?:this\.)?\$?api\.)(?:.*\.)?(?:destroy_all|delete_all|destroy_by|delete_by|deleteMany|delete_many|deleteOne|deleteAll\w*|deleteById|destroy!|drop_table|drop_column|remove_columns?|dropTable\w*|dropColumns?|DeleteModel|RemoveField)$'
  - '\.objects\b.*\.delete$|(?:filter|filter_by|exclude|all|[wW]here(?:In|Not|Null)?|Unscoped)\(\)\.(?i:del|delete)$|\bprisma\w*(?:\.client)?\.\w+\.delete$|^diesel\.delete$|(?:^|\.)(?:session|db|DB|tx|em|entityManager)\.(?:delete|Delete|remove)$'
likely_callees: '^(?!(?:store|storage)\.delete$).*(?i:(?:store|(?<!local)(?<!session)(?<!async)storage|db|dao|repo|repos|repository|queries|mapper|\btr?x)(?:\(\))?(?:\.\w+)?\.(?:delete|remove|purge)(?!d(?-i:[^a-z]|$))\w*)$|^R\.trash$|^(?:sq\.|squirrel\.)?Delete$|(?:^|\.)deleteFrom$|^[A-Z][a-z]\w+\.(?:findByIdAnd(?:Delete|Remove)|findOneAnd(?:Delete|Remove)|destroy)$|delete_by_id$|(?:(?<![cC]ache)[sS]ervice|\bcore|\bmodels?)\.(?:[dD]elete|[pP]urge|[dD]estroy)(?:[A-Z_]\w*)?$'
# What deletes a row in a language whose ORM names it so.
row_callees:
  python: '^(?!self\.client|client|requests|httpx|cache|router|app)[\w.]+\.delete$|^delete$'
  ruby: '\.(?:destroy|purge|purge_later)$'
  rust: '^[A-Z]\w+\.delete\w*$|^(?!web|client)\w+\.delete$'
# What deletes a row if it is awaited.
awaited_callees: '(?i)^(?!.*(?:session|cache|client|browser|page|queue|job|worker|pool|server|socket|stream|container|knex|\bfs\w*|\bdb)\.\w+$)[\w.]+\.(?:destroy|remove)$'
file_callees: '^(?:os\.(?:Remove|RemoveAll|remove|unlink)|shutil\.rmtree|(?:std::)?fs\w*\.(?:unlink|rm|remove_file|remove_dir_all)(?:Sync)?|Files\.delete\w*|FileUtils\.rm\w*|File\.(?:delete|unlink))$'
scratch: '(?i)te?mp|defer|cache|sock|lock|pid'
rollback: '(?i)^(?:down|downgrade|rollback|reverse\w*|backwards?|undo\w*)$'
rollback_files: '(?:^|[/._])down\.\w+$'
rollback_mark: '(?i)^\s*--\s*(?:\+goose |\+migrate |migrate:)down'
