# What a framework or a runtime finds without being told.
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
