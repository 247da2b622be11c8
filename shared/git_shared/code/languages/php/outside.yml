undo_lines: ['^\s*(?:public )?function down\b']
do_lines: ['^\s*(?:public )?function up\b']
statements:
  table: ['\bSchema::table\(\s*<table>']
  add_table: ['\bSchema::create\(\s*<table>']
  drop_table: ['\bSchema::drop(?:IfExists)?\(\s*<table>']
  add_column:
    - '\$(?:t|table)->(?!drop|rename|index|unique|primary|foreign\b|comment|engine|charset|timestamps|fulltext)\w+\(\s*(?=["''])<column>(?!\w)(?![^;\n]*->change\()'
  drop_column: ['\bdropColumn\(\s*<column>\s*\)']
  rename_column: ['\brenameColumn\(\s*<column>,\s*<to>']
  alter_column: ['\$(?:t|table)->\w+\(\s*<column>[^;\n]*->change\(']
  add_index: ['\$(?:t|table)->(?:index|unique)\(']
  drop_index: ['\$(?:t|table)->drop(?:Index|Unique)\(']
new_columns: ['^\s*\$\w+->(?!index|timestamps|foreign\b|unique|primary)\w+\(\s*["''](\w+)']
tools:
  - path: '(?:^|/)database/migrations/[^/]+\.php$'
    needs: artisan
    apply: php artisan migrate
    undo: php artisan migrate:rollback --step={count}
