plain: >-
  0 1 2 0.5
  201 202 204 206 299 301 302 303 304 307 308 401 402 403 404 405 406 408 409 410 412 413 415 422
  423 429 499 501 502 503 504 599
# Plain where they convert units.
units: 10 100 1000 1024 60 24 8 255 256 360 180 1e3 1e6 1000000 1e9 1000000000
# Where one of them, written as `#`, is a limit or a length of time after all.
quantity: '(?: [<>]=?) #(?! ?[*/])|# ?\* ?time\.|time\.\w+ ?\* ?#|#\.(?:second|minute|hour|day|week|month|megabyte)|[-+] # \* 60 \* '
wrappers: >-
  unary_expression unary_operator unary parenthesized_expression literal_element expression_list
  unary_op_expression prefix_unary_expression prefix_expression long_literal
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
  concurrency pool max temperature take port backoff batch page chunk gt gte lt lte id period wait days hours minutes seconds
# Callees whose numbers explain themselves, or describe a schema.
telling_callees:
  - '(?i:parse_?(?:int|uint|float)|format_?(?:int|uint|float)|to_?string|to_?fixed|to_i|to_s|strtou?l+|divmod|round|radix|pad_?(?:start|end)|[lr]just|zfill|repeat|chmod|mkdir\w*|exit|date|datetime|with_?capacity|grow|scale|pow|splitn?|status\w*|stringify)$'
  - '^(?:make|int|\w*Field|[A-Z]\w*Column|String|Numeric|add_column|change_column|(?:sa|t|table|z|models|Sequelize|DataTypes)\..*)$'
  - '\b(?:Date|Time|DateTime|LocalDate\w*)\.(?:new|utc|of|UTC)$|from_ymd|and_hms'
  - '(?:move|curve|[lL]ine|arc|quad)To(?:Relative)?$'
  - '^\.(?:min|max|length)$'
# Callees whose plain arguments are a position or a default.
looking_up: '(?i:group|get)$'
# A line that gives the number a name.
naming:
  - '\s*#\s*(?:el)?if\b'
  - '\s*(?:(?:export|pub|private|static|final|const|constexpr|let|var|val|mut)\s+)*(?:\w+ )?[\w@$]+(?:: ?[\w.]+)? +:?= (?:[\d_.\s*/+()-]|e\d|[LfF]\b|time\.\w+|\.\w+)+[;,]?$'
  - '\s*(?:(?:export|pub|private|static|final|const|let|var|val)\s+)*(?:\w+ )?[A-Z][A-Z_\d]+\b[^=(]*=[^=]'
# One machine's address or folder, unless it is only a default.
address: '["''`](?:\w+://(localhost|\d{1,3}(?:\.\d{1,3}){3}):\d+|(/(?:home|Users))/\w+/)'
default: '(?i)\|\||\?\?|\bor\b|env|default|placeholder|example|print|log|origin'
layout_files: '(?i)(?:^|/)(?:themes?|styles?|seeds?|config|settings|constants|schema)(?:/|\.\w+$)'
