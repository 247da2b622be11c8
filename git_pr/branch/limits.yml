# How much of the tree around a branch is read. docs/factors.md states these limits.
searched_names: 600
searched_lines: 80
searched_modules: 40 # changed files whose imports are searched for
neighbours: 12 # unchanged files parsed because they name a changed symbol
lookalikes: 8 # unchanged files parsed because they hold one of the added lines
wrappers: 6 # unchanged files parsed because new code calls them, and they may be clients
neighbour_bytes: 100000 # of each kind
importing_files: 150 # the largest changed files, whose imports are followed
barrels: 12 # unchanged files that are read to follow re-exports
barrel_bytes: 500000
earlier_commits: 1000 # searched for what changed together
earlier_changes: 60 # of those, read
