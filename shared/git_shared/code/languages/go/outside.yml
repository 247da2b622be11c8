requests: ['^http\.(?:Get|Head|Post|PostForm|NewRequest\w*)$|(?i:client)(?:\(\))?\.Do$']
client_types: ['^(?:http|resty|retryablehttp)\.(?:Client|New\w*)$']

may_delete: ['^(?:sq\.|squirrel\.)?Delete$']
file_deletes: ['^os\.Remove(?:All)?$']

schema_calls: ['(?:^|\.)(?:AutoMigrate|Migrator\(\)\.(?:Add|Drop|Alter|Create|Rename)\w+)$']
undo_lines: ['^func (?:\(.*?\) )?(?:down|rollback)']
do_lines: ['^func ']
