# What the smells of one file look for, in every language. A list of patterns holds alternatives;
# a folded string holds words.

unused:
  reexporting_files: '(?:^|/)(?:__init__|compat|_compat|conftest)\.py$|\.pyi$|\.d\.ts$'
  # Matched against "MODULE NAME".
  implicit_imports: '^__future__ | (?:React|h|jsx|_\w*|signals|receivers)$'
  waiver: '(?i)noqa|unused|eslint-disable|biome-ignore|type: ignore'
  typed_comment: '\{@(?:link|value)[^}]{0,200}|(?:@see|@throws|@type|@param \{|@returns? \{|@typedef|@extends|# type:|\[`)[^\n]*'
  reflection: '\b(?:locals\(|binding\b|eval\b|noqa)'
  generated_accessors: '@(?:Getter|Data|Delegate|Builder|Entity|Value(?!\())\b|SerializedName'
  code_in_comment:
    - '(?://|#)(?![/!])\s*(?:[\w.\[\]"]+ (?::?=|\+=) \S+(?:.*[;(){},\]])?|(?:await |return )?[\w.:$]+\(.*[)({,];?)\s*$'
    - '(?://|#)(?![/!])\s*(?:(?:const|let|var|if|for|return|while|func|\} else)\b.*[;{]|[})\]]+[;,]?|return|end|(?:if|for|def|class) .*:|[\w., ]+ :?= [\w.]+\(.*\);?)\s*$'
  definition_in_comment: '(?://|#) ?(?:(?:export|pub|public|private|async|static) )*(?:(?:func|fn|def|function|void) .*[({]|class [A-Z].*[:{]$|@[\w.]+\()'
  least_commented_lines: 2

loops:
  # The head of a loop that is short or sequential by design: a literal list, retries, batches.
  bounded:
    - '(?i:retr(?:y|ies)|attempt|\btries\b|batch|chunk|\bpage\b|migrations?\b|statements?\b|stmts?\b)'
    - '\b(?:in|of|range) [\[(]|^(?:%[wi])?\[(?! ?for\b)|\brange\(\d+\)|\bin 0\.\.\d|^for ?\(? ?;'
  pacing: '(?i)(?:^|\.)(?:sleep|delay|wait\w*|set_?timeout|lock|read|write|next|recv|send|tick|yield_now|all|gather)$'
  # Callees that reach a database or a server, whatever the language.
  queries:
    - '(?i:(?:^|[._])(?:db|database|tx|store|storage|dao|repos?|cursor|conn|knex|entity_?manager|jdbc_?template)|[a-z](?:repository|repo|dao|store))(?:\.\w+)?\.(?i:(?:get|find|fetch|query|select|load|exec|save|insert|create|update|upsert|delete|remove|count|exists|list|first|add_?object)\w*|\w+By[A-Z]\w*)$'
    - '(?:[sS]ervice|[mM]apper)\.(?:(?:find|get|load|select|count|delete|update)\w*By[A-Z]\w*|select\w+|insert\w*|findOne|save)$'
    - '^[A-Z][a-z]\w+\.(?:findOne\w*|findById\w*|findByPk|findAll|findOrCreate|countDocuments|updateOne)$'
    - '\bprisma(?:\.client)?\.\w+\.(?:find\w+|create|update|upsert|delete|count)$'
    - '^(?:requests|httpx|axios|http)\.(?i:get|post|put|patch|delete)$'
  not_queries: '(?i)^(?:repo|store|localstorage|\w*storage)\.(?:get|remove)(?:item|state|name|id)?$|\.(?:get_?)?(?:id|name)$'
  # A call that is handed a database connection, or that reads or writes under a context.
  connection:
    - '[^(]*\((?:[^()]*, )?&?\*?(?:mut )?(?:conn|tx|db|db_session|pool|context\.pool\(\))[,)]'
    - '(?:Get|Find|Fetch|List|Create|Update|Delete|Insert)\w*\(ctx, '
  item: '\bfor (\w+) in\b|(?:\bdo|\{) \|(\w+)'
  rows: '\.objects\b|_set\.|\bsession\.query\(|\.(?:find_each|where|all)\b'
  eager_loading: 'select_related|prefetch_related|joinedload|selectinload|\.(?:includes|preload|eager_load|values|values_list|pluck)\b'
  plain_attribute: '(?:_at|_id|date|time|created|updated|name|_meta|errors|class)\.|\.(?:to_\w+|year|month|day|value|pk|id|length|size|present|nil|blank|empty|downcase|upcase|strip|each|map)$'

magic:
  plain: >-
    0 1 2 0.5
    201 202 204 206 299 301 302 303 304 307 308 401 402 403 404 405 406 408 409 410 412 413 415 422
    423 429 499 501 502 503 504 599
  # Plain where they convert units.
  units: 10 100 1000 1024 60 24 8 255 256 360 180 1e3 1e6 1000000
  # Where one of them, written as `#`, is a limit or a length of time after all.
  quantity: '(?: [<>]=?) #(?! ?[*/])|# ?\* ?time\.|time\.\w+ ?\* ?#|#\.(?:second|minute|hour|day|week|month|megabyte)|[-+] # \* 60 \* '
  wrappers: >-
    unary_expression unary_operator unary parenthesized_expression literal_element expression_list
  # Plain where the line is about a response.
  statuses: 200 300 400 500
  about_status: '(?i)status|code|http|err|resp|\bres\b|abort|json|redirect|exception|ctx\.|c\.'
  # A line with one of these words is about looks.
  layout_words: >-
    width height margin padding font px rem em opacity radius color colour rgb rgba hsl gap spacing
    top left right bottom style styles zoom border stroke animate animation fade x y cols rows icon
  # A number given to a key is magic if the key has one of these words.
  tuning_words: >-
    timeout ttl retries retry attempts limit interval delay workers threshold expires expiry age
    concurrency take port backoff batch gt gte lt lte id period wait days hours minutes seconds
  # Callees whose numbers explain themselves, or describe a schema.
  telling_callees:
    - '(?i:parse_?(?:int|uint|float)|format_?(?:int|uint|float)|to_?string|to_?fixed|to_i|to_s|round|radix|pad_?(?:start|end)|[lr]just|zfill|repeat|chmod|mkdir\w*|exit|date|datetime|with_?capacity|grow|scale|pow|splitn?|status\w*|stringify)$'
    - '^(?:make|int|\w*Field|[A-Z]\w*Column|String|Numeric|add_column|change_column|(?:sa|t|table|z|models|Sequelize|DataTypes)\..*)$'
    - '\b(?:Date|Time|DateTime|LocalDate\w*)\.(?:new|utc|of|UTC)$|from_ymd|and_hms'
    - '^\.(?:min|max|length)$'
  # Callees whose plain arguments are a position or a default.
  looking_up: '(?i:group|get)$'
  # A line that gives the number a name.
  naming:
    - '\s*(?:(?:export|pub|private|static|final|const|let|var|mut)\s+)*(?:\w+ )?[\w@]+(?:: ?[\w.]+)? :?= (?:[\d_.\s*/+()-]|e\d|[LfF]\b|time\.\w+|\.\w+)+[;,]?$'
    - '\s*(?:(?:export|pub|private|static|final|const|let|var)\s+)*(?:\w+ )?[A-Z][A-Z_\d]+\b[^=(]*=[^=]'
  # One machine's address or folder, unless it is only a default.
  address: '["''`](?:\w+://(localhost|\d{1,3}(?:\.\d{1,3}){3}):\d+|(/(?:home|Users))/\w+/)'
  default: '(?i)\|\||\?\?|\bor\b|env|default|placeholder|example|print|log|origin'
  layout_files: '(?i)(?:^|/)(?:themes?|styles?|seeds?|config|settings|constants|schema)(?:/|\.\w+$)'
