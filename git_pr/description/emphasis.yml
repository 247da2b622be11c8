# How much is told. The weights are those of behaviour/rules.yml.
overview:
  sentences: 4
  of_one_subject: 2
  least_weight: 4.6
  least_alone: 2.8 # where nothing else is said of the change, or of a bulk of it
  least_slight: 2 # the same, where no definition changes in more than a few lines
  least_further: 6.2 # of a mere step, after the first statement, that has no more of the subject's words
  bulk: 0.2 # of the changed lines
  least_share: 0.38 # of the weightiest statement
details: {sentences: 30, of_one_file: 3, least_weight: 3.4}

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
