# What the title and the overview put first. Each thing weighs its changed lines, raised to
# this power so that size alone does not decide, times the factors below.
power_of_lines: 0.7

definition:
  private: 0.5
  data: 0.3 # a constant, a variable or a type

# For each thing, in place of its lines.
lines_of_one:
  table: 15
  column: 6
  field: 2
  variable: 3 # of the environment
  route: 10
  dependency: 3
  renamed_file: 4

# By the kind of point; any other counts once.
kinds:
  tests_added: 0.02
  tests_changed: 0.02
  test_data_added: 0.01
  test_data_changed: 0.01
  docs_added: 0.05
  docs_changed: 0.05
  translations: 0.02
  uncounted: 0.001
  layout: 0.05
  migrations_added: 2
  files_added: 0.4
  files_changed: 0.4
  settings: 0.4
  keys_added: 0.4
  keys_modified: 0.4
  keys_removed: 0.4

# For a file that is told as a file.
files_by_role: {binary: 0.05, test: 0.05, docs: 0.15, locale: 0.05}

# The overview tells these last.
supporting: [tests_added, tests_changed, test_data_added, test_data_changed, docs_added,
             docs_changed, translations, layout, uncounted]
# These say where a branch works, but not to what end. They come late in the overview, and a
# Japanese title made of one also quotes the author's English subject.
unspecific: [modified, signature, fix, refactor, files_changed, settings, keys_modified, layout,
             tests_changed, test_data_added, test_data_changed, docs_changed, translations]
least_share_in_overview: 0.15 # of the weightiest point, for a point of those kinds to be told

# Files that are named with their folder.
vague_file_names: [index, main, mod, lib, __init__, page, route, layout, views, models, utils, types,
                   readme, migration, up, down, show, new, edit, config, base, default]

named_in_subject: 8 # when a commit's subject has every word of the name; less for some of them
cited: 3 # when a commit message spells the name out
least_share_in_title: 0.2 # of the weightiest thing, to be named beside it

# The kinds of point that a commit's intent makes likelier as the title.
intended: 4
intents:
  feature: [added, fields_added, environment_added, tables_added, columns_added, routes_added, files_added, migrations_added]
  fix: [modified, signature, files_changed]
  refactor: [modified, signature, renamed, moved, files_moved, folders_moved]
  removal: [removed, tables_dropped, columns_dropped, routes_removed, files_removed, dependencies_removed]
  support: [tests_added, tests_changed, test_data_added, test_data_changed, docs_added, docs_changed,
            dependencies_updated, settings]

# The kinds of point that a title tells with the intent's own verb.
retold:
  fix: [modified, signature, files_changed]
  refactor: [modified, signature, files_changed, added, removed]

# Evidence that is told by its file alone: it is about the whole file, or its line is the base's.
kinds_without_line: [upgrades, migration_file, data_migration, schema_file, secret_file, prod_config,
                     shared_module, file_deleted, symbol_removed, route_removed, reformatting]
# Evidence whose related places show the same fault.
kinds_of_many_places: [duplicate_block, magic_number]

# Up to this size, a change with no findings has its diagram and the scores' working folded away.
slight: {files: 3, lines: 20}

# With so many of either, and no commit that speaks for it, a branch is a collection of changes.
assortment: {merges: 5, commits: 60}

# Choosing the commit that speaks for the branch.
lead_commit:
  first: 2
  intents: {feature: 1.5, support: 0.15}
  named_by_branch: 3
  # Among more commits than this, it must hold this share of the changed lines.
  many: 12
  least_share: 0.2
