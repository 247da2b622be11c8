# How much is told. The least are odds, as behaviour/rules.yml gives them.
overview:
  sentences: 5 # of the product's own
  quotations: 3
  of_one_subject: 3
  of_one_kind: {explained: 2, documented: 1, tested_saying: 2, added: 2, value_added: 2, added_saying: 2, line_replaced: 1, text_replaced: 2}
  least: 0.36
  least_first: 0.2
  least_quoted: 0.48
  bulk: 0.25 # of the changed lines
  lines_a_sentence: 25 # a change is owed one for so many, at `least_first`
  most_owed: 3
details: {sentences: 30, of_one_file: 3, least_weight: 0.22}

# Evidence that is told by its file alone: it is about the whole file, or its line is the base's.
kinds_without_line: [migration_file, data_migration, migration_edited, schema_file, secret_file,
                     prod_config, symbol_renamed, symbol_moved, symbol_hidden, field_changed, overload_removed,
                     shared_module, file_deleted, symbol_removed, route_removed, reformatting]
# Evidence whose related places show the same fault.
kinds_of_many_places: [duplicate_block, magic_number]

# With so many of either, and no commit that speaks for it, a branch is a collection of changes.
assortment: {merges: 5, commits: 60}

# Choosing the commit that speaks for the branch.
lead_commit:
  first: 4 # of those that the diff bears out
  explained: 2 # it has a body
  intents: {feature: 1.5, refactor: 0.4, move: 0.5, support: 0.15}
  named_by_branch: 3
  apart: 0.15 # it has no word of the change, or a later commit took out what it names or wrote
  mending: 0.25 # it mostly rewrites lines of the branch's own
  # Among more commits than this, it must hold this share of the changed lines.
  many: 12
  least_share: 0.2
