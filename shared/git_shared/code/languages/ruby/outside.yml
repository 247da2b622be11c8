requests:
  - '^(?:Net\.HTTP\w*(?:\.[A-Z]\w+)?|Faraday|HTTParty|RestClient|HTTP|HTTPX|Excon|Typhoeus)\.\w+$|^URI\.open$|^faraday\.\w+$|^self\.class\.(?:get|post|put|patch)$'
client_types: ['^(?:Faraday|Net\.HTTP|Excon)\b']

models: ['^\s*class (\w+) < (?:ApplicationRecord|ActiveRecord::Base)']
deletes:
  - '(?:^|\.)(?:destroy_all|delete_all|destroy_by|delete_by|destroy!|drop_table|remove_columns?)$'
may_delete: ['\.(?:destroy|purge|purge_later)$']
file_deletes: ['^(?:FileUtils\.rm\w*|File\.(?:delete|unlink))$']

undo_lines: ['^\s*(?:def (?:self\.)?down|dir\.down|down do)\b']
do_lines: ['^\s*(?:def (?:self\.)?(?:up|change)|dir\.up|up do)\b']
statements:
  table: ['\bchange_table[ (]+<table>']
  add_table: ['\bcreate_(?:virtual_)?table[ (]\s*<table>']
  drop_table: ['\bdrop_table[ (]\s*<table>']
  rename_table: ['\brename_table[ (]\s*<table>,\s*<to>']
  add_column:
    - '\badd_column[ (]\s*<table>,\s*<column>'
    - '(?<![\w.])(?:t|table)\.(?!references|belongs_to|remove|rename|change|index|unique|primary|foreign|check|timestamps)\w+[ (]\s*<column>'
  add_reference:
    - '\badd_(?:reference|belongs_to)[ (]\s*<table>,\s*<column>'
    - '\bt\.(?:references|belongs_to) +<column>'
  drop_column: ['\bremove_column[ (]\s*<table>,\s*<column>', '\bt\.remove +<column>']
  rename_column:
    - '\brename_column[ (]\s*<table>,\s*<column>,\s*<to>'
    - '\bt\.rename[ (]\s*<column>,\s*<to>'
  alter_column:
    - '\bchange_column(?:_null|_default)?[ (]\s*<table>,\s*<column>'
    - '\bt\.change(?:_null|_default)? +<column>'
  add_index:
    - '\badd_index[ (]\s*<table>(?:,\s*<column>)?'
    - '\bt\.index[ (]'
  drop_index: ['\bremove_index[ (]\s*<table>']
new_columns:
  - '^\s*\w+\.(?!references|belongs_to|index|timestamps|foreign|unique|primary|check)\w+[ (]\s*[:"''](\w+)'
tools:
  - path: '(?:^|/)db/migrate/(?P<version>\d+)_[^/]+\.rb$'
    needs: bin/rails
    apply: bin/rails db:migrate
    undo: bin/rails db:migrate:down VERSION={version}
