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
  route: 10
  dependency: 3
  renamed_file: 4

# By the kind of point; any other counts once.
kinds:
  tests_added: 0.02
  tests_changed: 0.02
  test_support: 0.01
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
supporting: [tests_added, tests_changed, test_support, docs_added, docs_changed, translations, layout]

# Files that are named with their folder.
vague_file_names: [index, main, mod, lib, __init__, page, route, layout, views, models, utils, types,
                   readme, migration, up, down, show, new, edit, config, base, default]

named_in_subject: 8 # when a commit's subject has every word of the name; less for some of them
cited: 3 # when a commit message spells the name out
least_share_in_title: 0.2 # of the weightiest thing, to be named beside it

# The kinds of point that a commit's intent makes likelier as the title.
intended: 4
intents:
  feature: [added, tables_added, columns_added, routes_added, files_added, migrations_added]
  fix: [modified, signature, files_changed]
  refactor: [modified, signature, renamed, moved, files_moved, folders_moved]
  removal: [removed, tables_dropped, columns_dropped, routes_removed, files_removed, dependencies_removed]
  support: [tests_added, tests_changed, test_support, docs_added, docs_changed, dependencies_updated, settings]

# The kinds of point that a title tells with the intent's own verb.
retold:
  fix: [modified, signature, files_changed]
  refactor: [modified, signature, files_changed, added, removed]

# Evidence that is told by its file alone: it is about the whole file, or its line is the base's.
kinds_without_line: [migration_file, data_migration, schema_file, secret_file, prod_config,
                     shared_module, file_deleted, symbol_removed, route_removed, reformatting]
# Evidence whose related places show the same fault.
kinds_of_many_places: [duplicate_block, magic_number]

# With so many of either, and no commit that speaks for it, a branch is titled by its extent.
assortment: {merges: 5, commits: 60}

# Choosing the commit that speaks for the branch.
lead_commit:
  first: 2.5
  intents: {feature: 1.5, support: 0.15}
  named_by_branch: 3
  # Among more commits than this, it must hold this share of the changed lines.
  many: 12
  least_share: 0.2
