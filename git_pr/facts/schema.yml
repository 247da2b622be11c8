# What SQL does to tables and columns. Each language's outside.yml adds its own tools' statements.
# In a statement, <table>, <column> and <to> stand for a whole name: in SQL an identifier, quoted or
# not, and in a tool's call a literal. <columns> is a list of literals.
name: '(?:["`\[]?\w+["`\]]?\.)?["''`\[]?(?P<GROUP>\w++)(?!["''] ?[.+] |[#$]?\{)["''`\]]?'
literal: '[:"''`](?:\w+\.)?(?P<GROUP>\w++)(?!["''] ?[.+] |[#$]?\{)["''`]?'

# Ordinary code that holds a project's migrations.
in_code: '(?i)(?:^|/)\w*migrations?\.\w+$'

# The half of a migration that undoes it.
undo_file: '(?:^|[./_-])(?:down\.\w+|(?:undo|rollback)\.sql)$|(?:^|/)U\d[^/]*\.sql$'
undo_line: '^\s*--\s*\+?(?:goose|migrate)[ :]down'
do_line: '^\s*--\s*\+?(?:goose|migrate)[ :]up'

# Case is ignored. A statement that names no table belongs to that of the nearest one above it,
# and is passed over if that one's name cannot be read.
statements:
  table: ['alter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?:<table>)?']
  add_table:
    - 'create\s+(?:virtual\s+|unlogged\s+|temp(?:orary)?\s+)?table\s+(?:if\s+not\s+exists\s+)?<table>(?=\s*(?:\(|as\b|using\b|on\b))'
  drop_table: ['drop\s+table\s+(?:if\s+exists\s+)?<table>']
  rename_table: ['alter\s+table\s+<table>\s+rename\s+to\s+<to>']
  add_column:
    - '\badd\s+column\s+(?:if\s+not\s+exists\s+)?<column>'
    - 'alter\s+table\s+<table>\s+add\s+(?!column|constraint|index|key|primary|foreign|unique|check|projection)<column>'
  drop_column:
    - '\bdrop\s+column\s+(?:if\s+exists\s+)?<column>'
    - 'alter\s+table\s+<table>\s+drop\s+(?!column|constraint|index|key|primary|foreign|unique|check|projection|partition|if\b)<column>'
  rename_column: ['\brename\s+column\s+<column>\s+to\s+<to>']
  alter_column: ['\b(?:alter|modify|change)\s+column\s+<column>']
  add_index: ['create\s+(?:unique\s+)?index\s+(?:[^\s;]+\s+){0,5}?on\s+(?:only\s+)?<table>']
  # Only tools have these.
  add_reference: []
  drop_index: []

# A column among the lines that follow `add_table`, up to the first line no deeper than it.
new_column: '^\s*(?!["'']?(?:constraint|primary|foreign|unique|key|index|check|references|on|projection)[ (])["`\[]?(\w+)["`\]]?\s+[a-z"]'

# Tools whose migrations are SQL files.
tools:
  - path: '(?:^|/)migrations/[^/]+/migration\.sql$'
    needs: migration_lock.toml
    apply: npx prisma migrate deploy
  - path: '(?:^|/)(?:drizzle|migrations)/\d{4}_[^/]+\.sql$'
    needs: drizzle.config.ts drizzle.config.js
    apply: npx drizzle-kit migrate
  - path: '(?:^|/)migrations/[^/]+/up\.sql$'
    needs: diesel.toml
    apply: diesel migration run
    undo: diesel migration revert --number {count}

# A migration's own undo file: this part of its path, replaced by that.
undo_pairs:
  '(?<![a-z])up\.sql$': down.sql
  '(?<![^/])V(?=\d[^/]*\.sql$)': U
