requests:
  - '\.(?:(?:Get|Post|Put|Patch|Delete)(?:As|From)?Json|Get(?:String|Stream|ByteArray))Async$|^(?:HttpRequestMessage|RestRequest|WebRequest\.Create\w*)$'
  - '(?i:client)\.(?:Get|Post|Put|Patch|Delete|Send)Async$'
client_types: ['^I?(?:HttpClient|RestClient|FlurlClient)$|^WebClient$']
declared_requests: ['^\[(?:Get|Post|Put|Patch|Delete)\("']

queries: ['(?i:db_?context|^_?db|^_context)\.(?!Database\b|ChangeTracker\b)([A-Z]\w+)(?:\.|$)']
models: ['\[Table\("(\w+)', '\bDbSet<(\w+)>']
deletes: ['\.ExecuteDelete(?:Async)?$|(?i:db_?context|^_?db|^_context)\.(?:\w+\.)?Remove(?:Range)?$']
file_deletes: ['(?:^|\.)(?:File|Directory)\.Delete$']

# Entity Framework's migrations, then FluentMigrator's.
schema_calls: ['^migrationBuilder\.']
undo_lines: ['\boverride void Down\(']
do_lines: ['\boverride void Up\(']
statements:
  table: ['\bAlter\.Table\(<table>']
  add_table: ['\bCreateTable\(\s*(?:name:\s*)?<table>', '\bCreate\.Table\w*\(<table>']
  drop_table: ['\bDropTable\(\s*(?:name:\s*)?<table>', '\bDelete\.Table\(<table>']
  rename_table: ['\bRenameTable\(\s*name:\s*<table>[^;]*?newName:\s*<to>', '\bRename\.Table\(<table>\)\s*\.To\(<to>']
  add_column:
    - '\bAddColumn<[^(]*\(\s*name:\s*<column>[^;]*?table:\s*<table>'
    - '\.AddColumn\(<column>'
    - '\bCreate\.Column\(<column>\)\s*\.OnTable\(<table>'
  drop_column:
    - '\bDropColumn\(\s*name:\s*<column>[^;]*?table:\s*<table>'
    - '\bDelete\.Column\(<column>\)[^;]*?\.FromTable\(<table>'
  rename_column:
    - '\bRenameColumn\(\s*name:\s*<column>[^;]*?table:\s*<table>[^;]*?newName:\s*<to>'
    - '\bRename\.Column\(<column>\)\s*\.OnTable\(<table>\)\s*\.To\(<to>'
  alter_column: ['\bAlterColumn<[^(]*\(\s*name:\s*<column>[^;]*?table:\s*<table>', '\.AlterColumn\(<column>']
  add_index: ['\bCreateIndex\([^;]*?table:\s*<table>', '\bCreate\.Index\([^;]*?\.OnTable\(<table>']
  drop_index: ['\bDropIndex\([^;]*?table:\s*<table>', '\bDelete\.Index\([^;]*?\.OnTable\(<table>']
new_columns: ['^\s*(\w+) = table\.Column<', '^\s*\.WithColumn\("(\w+)']
