# The head of a loop that is short or sequential by design: a literal list, retries, batches.
bounded:
  - '(?i:retr(?:y|ies)|attempt|\btries\b|batch|chunk|\bpage\b|migrations?\b|statements?\b|stmts?\b)'
  - '\b(?:in|of|range) [\[(]|^(?:%[wi])?\[(?! ?for\b)|\brange\(\d+\)|\bin 0\.\.\d|^for ?\(? ?;'
pacing: '(?i)(?:^|\.)(?:sleep|delay|wait\w*|set_?timeout|lock|read|write|next|recv|send|tick|yield_now|all|gather)$'
storing: '(?:save|delete|refresh_from_db)!?$' # an ORM's methods of one row
# Callees that reach a database or a server, whatever the language.
queries:
  - '(?i:(?:^|[._])(?:db|database|tx|store|storage|dao|repos?|cursor|conn|knex|entity_?manager|jdbc_?template)|[a-z](?:repository|repo|dao|store))(?:\.\w+)?\.(?i:(?:get|find|fetch|query|select|load|exec|save|insert|create|update|upsert|delete|remove|count|exists|list|first|add_?object)\w*|\w+By[A-Z]\w*)$'
  - '(?:[sS]ervice|[mM]apper)\.(?:(?:find|get|load|select|count|delete|update)\w*By[A-Z]\w*|select\w+|insert\w*|findOne|save)$'
  - '^[A-Z][a-z]\w+\.(?:findOne\w*|findById\w*|findByPk|findAll|findOrCreate|countDocuments|updateOne)$'
  - '\bprisma(?:\.client)?\.\w+\.(?:find\w+|create|update|upsert|delete|count)$'
  - '^(?:requests|httpx|axios|http)\.(?i:get|post|put|patch|delete)$'
not_queries: '(?i)^(?:repo|store|localstorage|\w*storage)\.(?:get|remove)(?:item|state|name|id)?$|\.(?:get_?)?(?:id|name)$|\.createcommand$|store\.value\.'
# A call that is handed a database connection, or that reads or writes under a context.
connection:
  - '(?!(?:size|values|keys|begin|end|empty|move)\()[^(]*\((?:[^()]*, )?&?\*?(?:mut )?(?:conn|tx|db|db_session|pool|context\.pool\(\))[,)]'
  - '(?:Get|Find|Fetch|List|Create|Update|Delete|Insert)\w*\(ctx, '
item: '\bfor (\w+) in\b|(?:\bdo|\{) \|(\w+)'
rows: '\.objects\b|_set\.|\bsession\.query\(|\.(?:find_each|where|all)\b'
eager_loading: 'select_related|prefetch_related|joinedload|selectinload|\.(?:includes|preload|eager_load|values|values_list|pluck)\b'
plain_attribute: '(?:_at|_id|date|time|created|updated|name|_meta|errors|class)\.|\.(?:to_\w+|year|month|day|value|pk|id|length|size|present|nil|blank|empty|downcase|upcase|strip|each|map)$'
