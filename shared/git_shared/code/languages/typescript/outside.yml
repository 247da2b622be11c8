requests:
  - '^(?:window\.|globalThis\.)?fetch$|^(?:this\.)?(?:axios(?:Instance)?|got|ky|superagent|needle|ofetch)(?:\.(?:get|post|put|patch|delete|request|head|create))?$|^request\.(?:post|put)$|^https?\.(?:get|request)$'
client_types: ['^(?:Axios(?:Instance)?|HttpService|(?:axios|ky|got)\.(?:create|extend))$']
browser_files:
  - '(?i)\.(?:[jt]sx|vue|svelte|astro)$|(?:^|/)(?:client|web|ui|frontend|static|public|assets|components|composables|hooks|app/javascript|resources/js)/'
browser_modules: ['^(?:@angular/|(?:vue|react|pinia|svelte)$)']
server_files: ['(?:^|/)(?:server|backend|(?:apps|pages|app|(?<!frontend/)lib)/api|workers?)/|\+server\.|\.server\.']

queries: ['\bprisma(?:\.client)?\.(?!client$)([a-z]\w*)$']
models: ['@(?:Table|Entity)\((?:name\s*=\s*)?["''](\w+)']
deletes:
  - '^(?!(?:this\.)?api\.)(?:.*\.)?(?:deleteMany|deleteOne|dropTable\w*|dropColumns?)$|\bprisma\w*(?:\.client)?\.\w+\.delete$'
may_delete: ['(?:^|\.)deleteFrom$|^[A-Z][a-z]\w+\.(?:find(?:ById|One)And(?:Delete|Remove)|destroy)$']
file_deletes: ['^fs\w*\.(?:promises\.)?(?:unlink|rm)(?:Sync)?$']

schema_calls:
  - '\bschema\.(?:table|(?:create|alter|drop|rename)Table\w*)$|\b(?:queryInterface|queryRunner)\.(?:create|add|drop|alter|remove)\w+$'
undo_lines: ['^\s*(?:\w+ )*(?:exports\.)?down\s*(?:[(:=]|async)']
do_lines: ['^\s*(?:\w+ )*(?:exports\.)?up\s*(?:[(:=]|async)']
statements:
  table: ['\b(?:alterTable|schema\s*\.table|createTable)\(\s*(?:<table>)?']
  add_table: ['\bcreateTable\(\s*<table>']
  drop_table: ['\bdropTable(?:IfExists)?\(\s*<table>']
  rename_table: ['\brenameTable\(\s*<table>,\s*<to>']
  add_column:
    - '\baddColumn\(\s*<table>,\s*<column>'
    - '(?<![\w.])(?:t|table)\.(?!drop|rename|index|unique|primary|foreign\b|check|comment|engine|charset|collate|timestamps|\w*nullable)\w+\(\s*<column>(?![^;\n]*\.alter\()'
  drop_column: ['\bremoveColumn\(\s*<table>,\s*<column>', '\bdropColumn\(\s*<column>\s*\)', '\bdropColumns\(<columns>\)']
  rename_column:
    - '\brenameColumn\(\s*(?:<table>,\s*)?<column>,\s*<to>'
  alter_column:
    - '\bchangeColumn\(\s*<table>,\s*<column>'
    - '(?<![\w.])(?:t|table)\.\w+\(\s*<column>[^;\n]*\.alter\('
  add_index: ['\baddIndex\(\s*<table>', '(?<![\w.])(?:t|table)\.(?:index|unique)\(']
  drop_index: ['\bremoveIndex\(\s*<table>', '(?<![\w.])(?:t|table)\.drop(?:Index|Unique)\(']
new_columns:
  - '^\s*\w+\.(?!index|timestamps|foreign|unique|primary|check)\w+\(\s*["''](\w+)'
  - '^\s*(\w+):\s*(?:\{|(?:Sequelize|DataTypes)\.)(?<!references: \{)(?<!type: Sequelize\.)(?<!type: DataTypes\.)'
tools:
  - path: 'migrations/[^/]+\.[cm]?[jt]s$'
    needs: knexfile.js knexfile.ts
    apply: npx knex migrate:latest
    undo: npx knex migrate:rollback
  - path: '(?:^|/)migrations/(?P<version>[^/]+\.c?js)$'
    needs: .sequelizerc
    apply: npx sequelize-cli db:migrate
    undo: npx sequelize-cli db:migrate:undo --name {version}
