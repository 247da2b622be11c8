requests:
  - '(?i:session)(?:\.shared)?\.(?:data|dataTask|dataTaskPublisher|upload(?:Task)?|download(?:Task)?|bytes)$|^(?:self\.)?(?:urlS|s)ession\.send$|^(?:AF|Alamofire)\.(?:request|upload|download)$|^URLRequest$'
  - '^(?:req|app)\.client\.(?:get|post|put|patch|delete|send)$'
client_types: ['^(?:URLSession|HTTPClient)$']

queries: ['^([A-Z]\w+)\.query\(\)']
models: ['\bstatic let (?:schema|databaseTableName) = "(\w+)']
deletes: ['\.query\(\).*\.delete$|\.deleteAll$|^NSBatchDeleteRequest$|(?i:context)\.delete$']
file_deletes: ['\.(?:removeItem|trashItem)$']

# Fluent's migrations, then GRDB's.
undo_lines: ['\bfunc revert\(']
do_lines: ['\bfunc prepare\(']
statements:
  table: ['\.schema\((?:<table>)?', '\.alter\(table: <table>']
  add_table: ['\.schema\(<table>\)(?=(?:(?!\.(?:update|delete|schema)\()[\s\S]){0,4000}\.create\(\))', '\.create\(table: <table>']
  drop_table: ['\.schema\(<table>\)\s*\.delete\(\)', '\.drop\(table: <table>']
  add_column: ['\.field\(<column>', '\.add\(column: <column>']
  drop_column: ['\.deleteField\(<column>', '\.drop\(column: <column>']
  rename_column: ['\.rename\(column: <column>, to: <to>']
new_columns: ['^\s*\w*\.(?:field|column)\("(\w+)']
