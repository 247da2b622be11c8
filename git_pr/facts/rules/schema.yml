# What a migration does to tables and columns. Patterns ignore case.
# In a statement, <table>, <column> and <to> stand for `name`: an identifier, quoted or not.
name: '(?:["`\[]?\w+["`\]]?\.)?[:"''`\[]?(?P<GROUP>\w+)["''`\]]?'

# Ordinary code that holds a project's migrations.
in_code: '(?:^|/)migrations?\.\w+$'

# The half of a migration that undoes it, which is not read.
undo_file: '(?:^|[./_-])(?:down|undo|rollback)\.sql$|(?:^|/)U\d[^/]*\.sql$'
undo_section: '^\s*(?:def (?:self\.)?down(?:grade)?\b|(?:\w+ )*(?:exports\.)?down\s*(?:[(:=]|async)|dir\.down\b|--\s*\+?(?:goose|migrate)[ :]down|reverse_sql\s*=)'
do_section: '^\s*(?:def (?:self\.)?(?:up|upgrade|change)\b|(?:\w+ )*(?:exports\.)?up\s*(?:[(:=]|async)|dir\.up\b|--\s*\+?(?:goose|migrate)[ :]up|migrations\.\w+\()'

# A statement that names only a column belongs to the table of the nearest `table` match above it.
statements:
  table:
    - 'alter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?<table>'
    - '\b(?:change_table|batch_alter_table|alterTable|Schema::table|schema\s*\.table)[ (]+<table>'
  add_table:
    - 'create\s+(?:virtual\s+|unlogged\s+)?table\s+(?:if\s+not\s+exists\s+)?<table>(?=\s*(?:\(|as\b|using\b|on\b))'
    - '\b(?:create_(?:virtual_)?table|createTable|Schema::create)[ (]\s*<table>'
    - '\bCreateModel\(\s*name=<table>'
  drop_table:
    - 'drop\s+table\s+(?:if\s+exists\s+)?<table>'
    - '\b(?:drop_table|dropTable(?:IfExists)?|Schema::drop(?:IfExists)?)[ (]\s*<table>'
    - '\bDeleteModel\(\s*name=<table>'
  rename_table:
    - 'alter\s+table\s+<table>\s+rename\s+to\s+<to>'
    - '\b(?:rename_table|renameTable)[ (]\s*<table>,\s*<to>'
    - '\bRenameModel\(\s*old_name=<table>,\s*new_name=<to>'
  add_column:
    - '\badd\s+column\s+(?:if\s+not\s+exists\s+)?<column>'
    - 'alter\s+table\s+<table>\s+add\s+(?!column|constraint|index|key|primary|foreign|unique|check|projection)<column>'
    - '\b(?:add_column|addColumn)[ (]\s*<table>,\s*(?:[\w.]*Column\(\s*)?<column>'
    - '\badd_column\(\s*[\w.]*Column\(\s*<column>'
    - '(?<![\w.])(?:t|table)(?:\.|->)(?!references|belongs_to|drop|remove|rename|change|index|unique|primary|foreign\b|check|comment|engine|charset|collate|timestamps|\w*nullable|fulltext)\w+[ (]\s*(?=[:"''])<column>(?!\w)(?![^;\n]*(?:\.alter|->change)\()'
    - '\bAddField\(\s*model_name=<table>,\s*name=<column>'
  add_reference:
    - '\badd_(?:reference|belongs_to)[ (]\s*<table>,\s*<column>'
    - '\bt\.(?:references|belongs_to) +<column>'
  drop_column:
    - '\bdrop\s+column\s+(?:if\s+exists\s+)?<column>'
    - '\b(?:remove_column|drop_column|removeColumn)[ (]\s*<table>,\s*<column>'
    - '\bdrop_?Column\(\s*<column>\s*\)'
    - '\bt\.remove +<column>'
    - '\bRemoveField\(\s*model_name=<table>,\s*name=<column>'
  rename_column:
    - '\brename\s+column\s+<column>\s+to\s+<to>'
    - '\b(?:rename_column|renameColumn)[ (]\s*<table>,\s*<column>,\s*<to>'
    - '(?<![\w.])(?:t|table)(?:\.|->)rename(?:Column)?[ (]\s*<column>,\s*<to>'
    - '\bRenameField\(\s*model_name=<table>,\s*old_name=<column>,\s*new_name=<to>'
  alter_column:
    - '\b(?:alter|modify|change)\s+column\s+<column>'
    - '\b(?:change_column(?:_null|_default)?|op\.alter_column|changeColumn)[ (]\s*<table>,\s*<column>'
    - '\bbatch_op\.alter_column\(\s*<column>'
    - '(?<![\w.])(?:t|table)(?:\.|->)\w+\(\s*<column>[^;\n]*(?:\.alter|->change)\('
    - '\bt\.change(?:_null|_default)? +<column>'
    - '\bAlterField\(\s*model_name=<table>,\s*name=<column>'
  add_index:
    - 'create\s+(?:unique\s+)?index\s+(?:[^\s;]+\s+){0,5}?on\s+(?:only\s+)?<table>'
    - '\b(?:add_index|addIndex)[ (]\s*(?:model_name=)?<table>'
    - '(?<![\w.])(?:t|table)(?:\.|->)(?:index|unique)[ (]'
    - '\bop\.create_index\([^,]{1,200},\s*<table>'
  drop_index:
    - '\b(?:remove_index|removeIndex)[ (]\s*(?:model_name=)?<table>'
    - '(?<![\w.])(?:t|table)(?:\.|->)drop(?:Index|Unique)\('

# The columns in the lines that follow `add_table`, up to the first line no deeper than it.
new_columns:
  - '^\s*(?!constraint\b|primary\b|foreign\b|unique\b|key\b|index\b|check\b|references\b|on\b|projection\b)["`\[]?(\w+)["`\]]?\s+[a-z"]'
  - '^\s*\$?\w+(?:\.|->)(?!references|belongs_to|index|timestamps|foreign|unique|primary|check)\w+[ (]\s*[:"''](\w+)'
  - '^\s*(?:[\w.]*Column)?\(\s*["''](\w+)["'']\s*,'
  - '^\s*(\w+):\s*(?:\{|(?:Sequelize|DataTypes)\.)(?<!references: \{)(?<!type: Sequelize\.)(?<!type: DataTypes\.)'

# How migrations are run. The first tool whose `path` matches, and whose `needs` is in the
# tree beside or above the file, is taken. {version} and {app} come from `path`; {previous} is the
# migration before the first new one; {count} is how many are new.
tools:
  - path: '(?:^|/)db/migrate/(?P<version>\d+)_[^/]+\.rb$'
    needs: bin/rails
    apply: bin/rails db:migrate
    undo: bin/rails db:migrate:down VERSION={version}
  - path: '(?P<app>\w+)/migrations/\d{4}_[^/]+\.py$'
    needs: manage.py
    apply: python manage.py migrate {app}
    undo: python manage.py migrate {app} {previous}
    before_first: zero
  - path: '(?:^|/)versions/[^/]+\.py$'
    needs: alembic.ini
    apply: alembic upgrade head
    undo: alembic downgrade -{count}
  - path: '(?:^|/)migrations/[^/]+/migration\.sql$'
    needs: migration_lock.toml
    apply: npx prisma migrate deploy
  - path: 'migrations/[^/]+\.[cm]?[jt]s$'
    needs: knexfile.js knexfile.ts
    apply: npx knex migrate:latest
    undo: npx knex migrate:rollback
  - path: '(?:^|/)migrations/(?P<version>[^/]+\.c?js)$'
    needs: .sequelizerc
    apply: npx sequelize-cli db:migrate
    undo: npx sequelize-cli db:migrate:undo --name {version}
  - path: '(?:^|/)(?:drizzle|migrations)/\d{4}_[^/]+\.sql$'
    needs: drizzle.config.ts drizzle.config.js
    apply: npx drizzle-kit migrate
  - path: '(?:^|/)migrations/[^/]+/up\.sql$'
    needs: diesel.toml
    apply: diesel migration run
    undo: diesel migration revert --number {count}
  - path: '(?:^|/)database/migrations/[^/]+\.php$'
    needs: artisan
    apply: php artisan migrate
    undo: php artisan migrate:rollback --step={count}

# A migration's own undo file: this part of its path, replaced by that.
undo_pairs:
  '(?<![a-z])up\.sql$': down.sql
  '(?<![^/])V(?=\d[^/]*\.sql$)': U
