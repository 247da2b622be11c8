requests:
  - '^(?:reqwest|ureq|surf)(?:\.blocking)?\.(?:get|post|put|patch|delete|head|request)$|(?i:client|http|client\.new|build)(?:\(\))?\.(?:get|post|put|patch|delete|head|request)\(\)(?:\.\w+\(\))*\.send$'
client_types: ['^reqwest\.(?:blocking\.)?Client\b']

deletes: ['^diesel\.delete$|\.delete_many$']
may_delete: ['^[A-Z]\w+\.delete\w*$|^(?!web|client)\w+\.delete$|delete_by_id$']
file_deletes: ['^(?:std\.|tokio\.)?fs\.(?:remove_file|remove_dir_all)$']

undo_lines: ['^\s*(?:async )?fn down\b']
do_lines: ['^\s*(?:async )?fn up\b']
