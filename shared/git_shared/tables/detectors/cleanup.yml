# What the Cleanup Burden detectors look for. The notation is that of risk.yml.

# For each factor, the smells of one file that show it, and how surely.
smells:
  inefficient:
    await_in_loop: inferred
    query_in_loop: inferred
    lazy_relation: inferred
    map_filter: inferred
  dead_code:
    unused_import: confirmed
    unused_variable: confirmed
    unreachable_code: confirmed
    commented_code: inferred
  magic_value:
    magic_number: inferred
    hardcoded_address: inferred

# What a framework or a runtime finds without being told.
discovered:
  files: '(?:^|/)(?:settings|config|initializers)/.*\.(?:py|rb)$|(?:^|/)(?:\w*settings|conf|config|apps|urls|wsgi|asgi|setup|manage|noxfile|__init__)\.py$|\.(?:pyi|d\.ts)$'
  # Where public functions and classes are.
  folders: '(?:^|/)(?:management/commands|controllers|generators|templatetags|policies|serializers|avo|admin|tasks|channels|previews|validators)(?:/.*)?\.(?:py|rb|rake)$'
  names:
    - '^(?:main|init|_|__\w+__|initialize|Meta|Config|Command|Migration|up|down|change|perform|call|handle|handler|lambda_handler|run|setup|teardown|logger|log|serialVersionUID|(?:read|write)Object|readResolve|writeReplace|pytestmark)$'
    - '^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|generate(?:Metadata|StaticParams|Viewport)|get(?:ServerSide|Static)\w+|metadata|viewport|config|dynamic|revalidate|runtime|maxDuration|middleware|loader|action|meta|load|render|componentDid\w+|componentWill\w+|ng[A-Z]\w+|on[A-Z]\w+|\w+Callback|toJSON)$'
    - '^(?:String|GoString|Error|Unwrap|Is|Len|Less|Swap|Read|Write|Close|Scan|Value|ServeHTTP|RoundTrip|TableName|(?:Unm|M)arshal\w+|(?:Before|After)(?:Save|Create|Update|Delete|Find))$'
    - '^(?:(?:visit|clean|validate|resolve|do|on|pytest|handle|render|test)_\w+|to_\w+|as_json|method_missing|respond_to_missing\?|inherited|included|extended|inspect|\w+=)$'
  accessors: '^(?:get|set|is)[A-Z]'
  # Decorators that register nothing.
  plain_decorators: '^@(?:staticmethod|classmethod|property|cached_property|dataclass|cache|lru_cache|functools\.\w+|Deprecated|Nullable)\b|^#\[(?:derive|inline|must_use|doc)\b'
  # Base classes that call no method of a subclass by its name.
  plain_bases: '^(?:object|(?:models\.)?Model|ApplicationRecord|ActiveRecord::Base)$'
  generated_interface: '\(\w+ context\.Context, \w+ \*[\w.]+Request\b'

duplicates:
  least_copies: 3
  least_lines: 3
  least_distinct_words: 6
  # Of the names and literals, position by position.
  least_likeness: 0.85
  # The tokens that a block needs, by how many of its copies the branch adds. One more copy of a
  # short passage is usually the project's own idiom.
  least_tokens: {1: 90, 2: 50, 3: 24}
  sure_tokens: 40 # shorter copies may be boilerplate that the language asks for

helpers:
  folders: '(?:^|[/._])(?:utils?|helpers?|lib|shared|common|core|support)(?:[/._]|$)|(?:utils?|helpers?)\.\w+$'
  most_definitions: 2 # more functions of one name are a convention
  least_tokens: 20
  same_body: 0.9
  similar_body: 0.5

naming:
  least_examples: 4
  least_agreement: 0.9
  # Names that a framework or a convention dictates.
  exempt: '^(?:[A-Z]|_*(?:visit|do|test)_|(?:set|tear)(?:Up|Down))'

design:
  collaborators: '[a-z](?:Service|Repository|Repo|Client|Gateway|Dao|DAO|Database|Mailer|Connection)$'
  # Classes and files whose job is to wire others together.
  wiring: '(?i)factory|container|module|config|builder|provider|main|bootstrap|app$|application$'
  fallback: '\?\?|\|\||\bor\b|\bif\b| \? '
