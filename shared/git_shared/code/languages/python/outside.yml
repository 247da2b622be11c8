requests:
  - '(?:^|\.)(?:requests|httpx|aiohttp|urllib3)\.(?:get|post|put|patch|delete|head|request|stream|\w*Session|\w*Client)$|(?:^|\.)urlopen$'
client_types: ['^(?:(?:requests|httpx|aiohttp|urllib3)\.\w*(?:Session|Client|Manager)|AsyncClient|ClientSession)$']

queries: ['^(?:\w+\.)?([A-Z]\w*)\.objects\b']
models:
  - '^class (\w+)\((?:\w+\.)?Model\)'
  - '__tablename__\s*=\s*["''](\w+)'
deletes:
  - '\.objects\b.*\.delete$|(?:filter|filter_by|exclude|all)\(\)\.delete$|(?:^|\.)(?:delete_many|delete_one|drop_table|drop_column|DeleteModel|RemoveField)$'
may_delete: ['^(?!(?:self\.)?_?(?:\w*client|http|requests|httpx|\w*cache|redis|router|app)\b)[\w.]+\.delete$|^delete$']
file_deletes: ['^(?:os\.(?:remove|unlink)|shutil\.rmtree)$|^[\w.]+\.unlink$']

schema_calls: ['^op\.(?:create|add|drop|alter)_\w+$']
undo_lines: ['^\s*(?:def (?:down(?:grade)?|rollback|reverse\w*|backwards?\w*|undo\w*)\b|reverse_(?:sql|code)\s*=)']
undo_functions: ['\bRunPython\(\s*[\w.=]+,\s*(?:reverse_code=)?(\w+)']
do_lines: ['^(?:def |class )|^\s*migrations\.\w+\(']
statements:
  table: ['\bbatch_alter_table\(\s*<table>']
  add_table: ['\bcreate_table\(\s*<table>', '\bCreateModel\(\s*name=<table>']
  drop_table: ['\bdrop_table\(\s*<table>', '\bDeleteModel\(\s*name=<table>']
  rename_table:
    - '\brename_table\(\s*<table>,\s*<to>'
    - '\bRenameModel\(\s*old_name=<table>,\s*new_name=<to>'
  add_column:
    - '\badd_column\(\s*(?:<table>,\s*)?[\w.]*Column\(\s*<column>'
    - '\bAddField\(\s*model_name=<table>,\s*name=<column>'
  drop_column:
    - '\bdrop_column\(\s*(?:<table>,\s*)?<column>\s*[,)]'
    - '\bRemoveField\(\s*model_name=<table>,\s*name=<column>'
  rename_column: ['\bRenameField\(\s*model_name=<table>,\s*old_name=<column>,\s*new_name=<to>']
  alter_column:
    - '\bop\.alter_column\(\s*<table>,\s*<column>'
    - '\bbatch_op\.alter_column\(\s*<column>'
    - '\bAlterField\(\s*model_name=<table>,\s*name=<column>'
  add_index:
    - '\bAddIndex\(\s*model_name=<table>'
    - '\bop\.create_index\([^,]{1,200},\s*<table>'
  drop_index: ['\bRemoveIndex\(\s*model_name=<table>']
new_columns: ['^\s*(?:[\w.]*Column)?\(\s*["''](\w+)["'']\s*,']
tools:
  - path: '(?P<app>\w+)/migrations/\d{4}_[^/]+\.py$'
    needs: manage.py
    apply: python manage.py migrate {app}
    undo: python manage.py migrate {app} {previous}
    before_first: zero
  - path: '(?:^|/)versions/[^/]+\.py$'
    needs: alembic.ini
    apply: alembic upgrade head
    undo: alembic downgrade -{count}
