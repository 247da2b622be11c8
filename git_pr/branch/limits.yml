# How much of a branch is read. docs/factors.md states these limits.
file_bytes: 1000000 # a larger file is counted but not read
read_bytes: 16000000 # of changed files, both sides together
parsed_bytes: 4000000 # of changed code, both sides together
renamed_files: 100 # that are read although their text is the same
searched_names: 600
searched_lines: 80
searched_modules: 40 # changed files whose imports are searched for
neighbours: 12 # unchanged files parsed because they name a changed symbol
lookalikes: 8 # unchanged files parsed because they hold one of the added lines
neighbour_bytes: 100000 # of either kind
fetched_blobs: 20000 # that a blobless clone downloads for the search
earlier_commits: 1000 # searched for what changed together
earlier_changes: 60 # of those, read
