# The head of a loop that is short or sequential by design: a literal list, retries, batches.
bounded:
  - '(?i:retr(?:y|ies)|attempt|\btries\b|batch|chunk|\bpage\b|migrations?\b|statements?\b|stmts?\b)'
  - '\b(?:in|of|range) [\[(]|^(?:%[wi])?\[(?! ?for\b)|\brange\(\d+\)|\bin 0\.\.\d|^for ?\(? ?;'
pacing: '(?i)(?:^|\.)(?:sleep|delay|wait\w*|set_?timeout|lock|read|write|next|recv|send|tick|yield_now|all|gather)$|bulk|batch'
storing: '(?:save|delete|refresh_from_db)!?$' # an ORM's methods of one row
# Callees that reach a database or a server, whatever the language.
queries:
  - '(?i:(?:^|[._])(?:db|database|tx|store|storage|dao|repos?|cursor|conn|knex|entity_?manager|jdbc_?template)|[a-z](?:repository|repo|dao|store))(?:\.\w+)?\.(?i:(?:get|find|fetch|query|select|load|exec|save|insert|create|update|upsert|delete|remove|count|exists|list|first)\w*|\w+By[A-Z]\w*)$'
  - '(?:[sS]ervice|[mM]apper)\.(?:(?:find|get|load|select|count|delete|update)\w*By[A-Z]\w*|select\w+|insert\w*|findOne|save)$'
  - '^[A-Z][a-z]\w+\.(?:findOne\w*|findById\w*|findByPk|findAll|findOrCreate|countDocuments|updateOne)$'
  - '\bprisma(?:\.client)?\.\w+\.(?:find\w+|create|update|upsert|delete|count)$'
  - '^(?:requests|httpx|axios|http)\.(?i:get|post|put|patch|delete)$'
not_queries: '(?i)^(?:repo|store|localstorage|\w*storage)\.(?:get|remove|delete)(?:item|state|name|id)?$|\.(?:get_?)?(?:id|name)$|\.createcommand$'
# A call that is named for reading or writing, and is handed a connection or a context.
accessing: '(?i:(?:^|_)(?:get|find|fetch|read|load|list|count|create|update|upsert|delete|remove|insert|save|select|query))'
connection: '(?!&tx)(?:&|mut )*(?:conn|tx|db|db_session|pool|ctx)'
retrying: '\s*while\b.*(?i:retr|attempt|tries)'
item: '\bfor (\w+) in\b|(?:\bdo|\{) \|(\w+)'
rows: '\.objects\b|_set\.|\bsession\.query\(|\.(?:find_each|where|all)\b'
eager_loading: 'select_related|prefetch_related|joinedload|selectinload|\.(?:includes|preload|eager_load|values|values_list|pluck)\b'
plain_attribute: '(?:_at|_id|date|time|created|updated|name|_meta|errors|class)\.|\.(?:to_\w+|year|month|day|value|pk|id|length|size|present|nil|blank|empty|downcase|upcase|strip|each|map)$'
