requests:
  - '^Http\.(?:.*\.)?(?:get|post|put|patch|delete|send|pool)$|^(?:curl_(?:exec|init)|wp_(?:safe_)?remote_(?:get|post|request))$'
  - '(?i:client|guzzle|http)\.(?:request(?:Async)?|sendRequest)$|(?i:connector)\.send$'
client_types: ['^(?:GuzzleHttp\.Client(?:Interface)?|HttpClientInterface|PendingRequest)$']

queries: ['^(?!DB\.|Str\.|Arr\.|Route\.)([A-Z]\w+)\.(?:query|where\w*)\(\)']
models: ['\$table = ["''](\w+)', '^(?:final )?class (\w+) extends Model\b', '#\[ORM\\Table\(name: ["''](\w+)']
deletes: ['\.(?:forceDelete|truncate)$|^DB\.delete$|\b(?:where\w*|query|table)\(\)\.delete$|(?:em|entityManager)\.remove$']
may_delete: ['^[A-Z]\w+\.destroy$|\(\)\.delete$']
file_deletes: ['^(?:unlink|rmdir)$|^(?:Storage|File)\.(?:disk\(\)\.)?delete(?:Directory)?$']

schema_calls: ['^Schema\.(?:create|table|drop\w*|rename)$']
undo_lines: ['^\s*(?:public )?function down\b']
do_lines: ['^\s*(?:public )?function up\b']
statements:
  table: ['\bSchema::(?:table|create)\(\s*(?:<table>)?', '\$schema->(?:get|create)Table\((?:\$this->\w+\()?(?:<table>)?']
  add_table: ['\bSchema::create\(\s*<table>', '\$schema->createTable\((?:\$this->\w+\()?<table>']
  rename_table: ['\bSchema::rename\(\s*<table>,\s*<to>']
  drop_table: ['\bSchema::drop(?:IfExists)?\(\s*<table>']
  add_column:
    - '\$(?:t|\w*table)->(?!drop|rename|index|unique|primary|foreign\b|comment|engine|charset|fulltext|has|get|set\w|change|modify|remove|add(?!Column)|\w*morphs)\w+\(\s*(?:\w+::class, )?<column>(?![^;\n]*->change\()'
  drop_column: ['\bdrop(?:Column|ConstrainedForeignId)\(<columns>\)']
  rename_column: ['\brenameColumn\(\s*<column>,\s*<to>']
  alter_column: ['\$(?:t|table)->\w+\(\s*<column>[^;\n]*->change\(']
  add_index: ['\$(?:t|table)->(?:index|unique)\(']
  drop_index: ['\$(?:t|table)->drop(?:Index|Unique)\(']
new_columns: ['^\s*\$\w+->(id)\(\)']
tools:
  - path: '(?:^|/)database/migrations/[^/]+\.php$'
    needs: artisan
    apply: php artisan migrate
    undo: php artisan migrate:rollback --step={count}
  - path: '(?:^|/)migrations/Version\w+\.php$'
    needs: bin/console
    apply: php bin/console doctrine:migrations:migrate
