# English. A pair is the singular and the plural, chosen by {count}.

heading:
  overview: Overview
  details: Implementation details
  diagram: Diagram
  testing: Testing
  notes: Reviewer notes
  references: References
  issues: Related issues

# What a very small change keeps folded.
fold:
  diagram: Show the diagram
  signals: How sure this is
  scores: How the scores add up
  cleanup: "Cleanup Burden: nothing found"

list:
  comma: ", "
  semicolon: "; "
  pair: "{items} and {last}"
  last: "{items} and {last}"
  more: "{items} and {count} more"
  rest: "and {count} more"
  others: "{items} and others"
  remark: "{item} ({remark})"
  quoted: "“{text}”"

title:
  assortment: ["{subject}, and {count} more change", "{subject}, and {count} more changes"]
  with_subject: "{facts} ({subject})"
  etc: "{items} and more"
  nothing: no file changes
  idle_words: update updates bump upgrade change from to the of rename move
  did:
    flag: "add {what}"
    routes_added: "add {what}"
    routes_removed: "remove {what}"
    add_table: "add the table {what}"
    add_table_with: "add the table {to}"
    drop_table: "drop the table {what}"
    add_column: "add {what} to {to}"
    drop_column: "drop {what} from {to}"
    add_index: "index {what}"
    add_index_on: "index {to}"
    variables: "read {what} from the environment"
    key_value: "set {what} to {to}"
    dependency_version: "change {what} to {to}"
    dependencies_updated: "change the version of {what}"
    dependencies_added: "depend on {what}"
    dependencies_removed: "drop {what} from {to}"
    folder_moved: "move {what} to {to}"
  in_area:
    feature: "extend {area}"
    fix: "fix {area}"
    refactor: "refactor {area}"
    removal: "trim {area}"
    improvement: "improve {area}"
    speed: "optimise {area}"
    other: "change {area}"
  anywhere:
    feature: add a feature
    fix: fix a bug
    refactor: refactor the code
    removal: remove code
    improvement: improve the code
    speed: optimise the code
    other: change the code
  role:
    test: update the tests
    docs: update the documentation
    locale: update the translations
    config: change the configuration
    lock: update the dependencies
    other: update files

overview:
  from_diff: "From the diff:"
  in_all: "In all, this touches {size}."
  in_counted: "Leaving out files that are not counted, this touches {size}."
  size: ["{count} file ({lines})", "{count} files ({lines})"]
  where: "{size}, mainly in {folders}"
  nothing: No file differs from the base.
  by_model: 🤖 A model wrote this from the commits and the diff.
  by_model_with_title: 🤖 A model wrote this and the suggested title from the commits and the diff.
  from_commits: ["From the commit message:", "From the commit messages:"]
  main_commits: "This holds {count} changes. The main ones, from the commit messages:"
  more_commits: ["{count} more change", "{count} more changes"]

details:
  routes: Routes
  database: Database
  dependencies: Dependencies
  environment: Environment variables
  files: Files
  moves: Moved without changes
  move: "{old} → {new} ({count} files)"
  top: Top level
  elsewhere: Other code
  area: Area
  file_count: Files
  lines: Lines
  by_file: "Changes by file ({count})"
  uncounted: "Listed only, neither counted nor searched: {names}."

role:
  migration: Migrations
  config: Configuration
  test: Tests
  docs: Documentation
  locale: Translations
  lock: lock file
  generated: generated
  vendored: vendored
  minified: minified
  binary: binary
  ignored: ignored by the team's settings

file:
  added: new
  removed: deleted
  renamed: "from {old}"
  mode: file mode
  submodule: submodule
  symlink: symbolic link
  layout: comments or layout only

edit:
  added: "Added: {names}"
  modified: "Changed: {names}"
  removed: "Removed: {names}"
  cases_added: ["New case: {names}", "New cases: {names}"]
  cases_removed: ["Removed case: {names}", "Removed cases: {names}"]
  entry: "Entry: {text}"
  sections: ["Section: {names}", "Sections: {names}"]

schema:
  add_table: "New table {table}"
  drop_table: "Drop the table {table}"
  rebuild_table: "Rebuild the table {table}"
  rename_table: "Rename the table {table} to {new_name}"
  add_column: ["{table}: add the column {columns}", "{table}: add the columns {columns}"]
  add_reference: "{table}: add a reference to {columns}"
  drop_column: ["{table}: drop the column {columns}", "{table}: drop the columns {columns}"]
  rename_column: "{table}: rename the column {columns} to {new_name}"
  alter_column: ["{table}: alter the column {columns}", "{table}: alter the columns {columns}"]
  add_index: "{table}: add an index"
  drop_index: "{table}: drop an index"

dependency:
  name: Package
  before: Before
  after: After
  added: new
  removed: "removed from {manifest}"
  development: dev
  indirect: ["{count} indirect dependency also changes.", "{count} indirect dependencies also change."]

environment:
  added: "Now read by the changed code: {names}"
  removed: "No longer read by the changed code: {names}"

step:
  install: Reinstall the dependencies and check that the project builds
  migrate_with: "Apply the migration with {command} and check the result ({paths})"
  migrate: "Apply {paths} to a database with existing data and check the result"
  undo_with: "Roll back with {commands} and check that the database is as before"
  undo_files: "Roll back with {paths} and check that the database is as before"
  run_related: "Run the related tests: {command}"
  related_tests: "Check that the related tests pass: {paths}"
  run_all: "Run the test suite: {command}"
  routes: "Request {names} (under any mount prefix) and check the response"
  environment: "Check the behaviour with and without {names} set"
  workflows: ["Check that the workflow {paths} succeeds", "Check that the workflows {paths} succeed"]
  look: "Look at the pages that use {paths}"
  docs: "Preview {paths} and check the text and links"
  locale: "Check the wording and placeholders in {paths}"
  read_diff: Check that the diff holds only what was intended
  run_folder: "Run the test suite of {folder}: {command}"
  reach: "Run something that reaches {names}, and check the result"
  by_hand: "Try the change to {names} by hand"
  migrate_afresh: "Migrate an empty database, which runs the edited {paths}"

notes:
  order: "Suggested reading order:"
  migrations: "Migrations: {paths}"
  tests: "Tests: {paths}"
  checks: "To check:"
  limits: Limits of this analysis
  unread: "Not parsed, as the language is not supported: {paths}. Only paths and text were checked there."
  cut_short: "The analysis was cut short for size or an unknown encoding: {paths} got only the path and text checks."
  broken: "Some changed lines of {paths} did not parse, so findings there may be missing."
  unsearched: This partial clone lacks most of the tree, so callers, duplicates and unused definitions were not searched for.
  settings: "This branch changes {path}. The base's version was used for this description."

score:
  none: none
  capped: "{factors} — capped at {cap}"
  nothing_found: nothing found
  not_read: ["{count} file not fully read", "{count} files not fully read"]
  touched: ["{count} file touched", "{count} files touched"]
  average: Weighted average of Risk + Influence + Complexity. Does NOT include Cleanup Burden.
  perspective: "`/code-review` perspective. 0 = nothing to do, 100 = heavy cleanup recommended."
  speculative: "⚠️ Many of the factors are speculative — treat the score as a rough guide ({percent}% speculative)"
  partly_counted: "{all} files touched ({count} counted)"

factor:
  db_migration: DB migration
  auth: auth-related code
  api_signature: interface change
  secrets: secrets or env settings
  external_api: external API integration
  deletion: deletion
  payment: payment or billing code
  prod_config: production config
  files_changed: ["{count} file", "{count} files"]
  lines_changed: ["{count} line", "{count} lines"]
  shared_module: shared module
  call_sites: widely called function
  concurrency: concurrency-related code
  algorithm: algorithmic code
  mixed_changes: unrelated changes mixed in
  noisy_commits: noisy commits
  reinvented_helper: reinvented helper
  duplicate_block: duplicated code
  inefficient: inefficient pattern
  dead_code: dead code
  magic_value: magic value
  naming_drift: naming drift
  over_abstraction: over-abstraction
  tight_coupling: tight coupling

# A closer name, for a factor whose evidence is all of one kind.
factor_by_kind:
  data_migration: data migration
  migration_edited: edit to an existing migration
  schema_file: DB schema change
  schema_statement: DB schema change
  signature_changed: signature change
  symbol_removed: definition removed
  symbol_renamed: definition renamed
  symbol_moved: definition moved
  route_removed: route removed
  hardcoded_secret: hardcoded secret
  secret_setting: secret setting
  http_call: outgoing request
  call_changed: changed external call
  client_code: code around an external call
  recursion: new recursion
  computation: new loops or arithmetic
  separate_work: commits that share no file
  reformatting: reformatting mixed in
  several_changes: several changes in one commit
  mixed_commits: several kinds of change
  file_deleted: file deletion
  records_deleted: code that deletes data
  files_removed: code that deletes files
  await_in_loop: await in a loop
  query_in_loop: query in a loop
  unused_import: unused import
  unused_definition: unreferenced definition
  magic_number: magic number

# What was seen, by the evidence's kind. A kind that is not here shows its subject and place.
evidence:
  model: "🤖 the model's guess: {subject}"
  signature_changed: "signature of {subject}"
  symbol_removed: "{subject} removed"
  overload_removed: "one of the definitions of {subject} removed"
  symbol_renamed: "{subject} renamed"
  symbol_moved: "{subject} moved"
  symbol_hidden: "{subject} no longer public"
  route_removed: "{subject} removed"
  field_changed: "the field {subject}"
  shared_module: ""
  call_sites: "{subject}, at least {count} call sites"
  several_changes: "so says the message of {subject}"
  mixed_commits: "commits for {subject}"
  reformatting: ["{count} file only reformatted", "{count} files only reformatted"]
  same_name: "{subject} already exists at {related}"
  same_body: "{subject} is nearly a copy of {related}"
  duplicate_block: "the same block, or nearly, in {count} places"
  await_in_loop: "{subject} awaited inside a loop"
  query_in_loop: "{subject} queries inside a loop"
  lazy_relation: "{subject} may be loaded once for each row"
  map_filter: "`.map()` followed by `.filter()`"
  unused_import: "unused import {subject}"
  unused_variable: "unused variable {subject}"
  unused_definition: "nothing refers to {subject}"
  unreachable_code: unreachable code
  commented_code: commented-out code
  magic_number: "{subject} hardcoded"
  hardcoded_address: "the address {subject} is hardcoded"
  symbol_case: "{subject} is not named like {related}"
  file_case: "the file name {subject} is not in the style of {related}"
  unused_type_parameter: "unused type parameter in {subject}"
  single_implementation: "the interface {subject} has at most one implementation"
  direct_construction: "{subject} is constructed directly instead of being passed in"

check_by_kind:
  migration_edited: "{paths}: do databases that have already run it need the change too?"
  data_migration: "{paths}: what happens to existing data, how long does that take, and can it be undone?"
  schema_file: "Confirm that the migrations produce {paths}"
  symbol_removed: "Confirm that nothing still uses {subjects}"
  symbol_hidden: "Confirm that no other module needs {subjects}"
  field_changed: "Confirm that all code that reads or sets {subjects} matches the change"
  route_removed: "Confirm that no client still requests {subjects}"
  hardcoded_secret: "If the literal in {paths} is a real credential, revoke it and take it out of the history"
  secret_setting: "{paths}: is the secret set wherever this runs, and kept out of the logs?"
  file_deleted: "Confirm that nothing still refers to the deleted {paths}"
  client_code: "{paths}: does this still fit what the other service sends and expects?"

check:
  db_migration: "Verify the rollback plan for {paths}, and that the change is safe on existing data"
  auth: "{paths}: can the change let through anything that should be refused, or the reverse?"
  api_signature: "Confirm that every caller still fits {subjects}"
  secrets: "{paths}: is any real secret committed here, and does each environment have the values that it needs?"
  external_api: "{paths}: what happens when the other service fails or is slow?"
  deletion: "{paths}: can the delete reach anything that should stay?"
  payment: "{paths}: can the change alter what anyone is charged or billed?"
  prod_config: "{paths}: how does this affect production, and how is it reverted?"
  call_sites: "{subjects} has at least {count} call sites: does the change suit them all?"
  concurrency: "{paths}: can the concurrent work race, or fail unnoticed?"

review:
  intro: ["{count} finding in what this branch adds. ✅ is confirmed, 🤔 inferred and ❓ speculative.",
          "{count} findings in what this branch adds. ✅ is confirmed, 🤔 inferred and ❓ speculative."]
  clean: No findings in what this branch adds.
  not_read: "Not fully read, so findings may be missing: {paths}."
  left_out: There may be more of the same kinds. Run this again after fixing these.
  remedy: "Fix: {remedy}"

remedy_by_kind:
  await_in_loop: run the calls concurrently or as one batch, if they do not depend on one another.
  query_in_loop: move the query out of the loop and handle the rows in one batch.
  lazy_relation: load the relation together with the rows, before the loop.
  map_filter: filter first, or do both in one pass.
  unused_import: "remove the import of {subject}."
  unused_definition: remove it, unless it is meant for other projects.
  magic_number: "extract {subject} into a named constant."
  hardcoded_address: read the address from the configuration.
  unused_type_parameter: remove the type parameter.

remedy:
  reinvented_helper: remove this copy and use the existing helper.
  duplicate_block: extract the shared code into one definition and use it in each place.
  inefficient: do the work in one batch or one pass.
  dead_code: remove it.
  magic_value: extract it into a named constant.
  naming_drift: rename it to follow the code around it.
  over_abstraction: remove the abstraction until something needs it.
  tight_coupling: pass the dependency in as a parameter.

# In the diagram these stand over the words above.
diagram:
  legend: Legend
  state:
    {added: Added, modified: Modified, removed: Removed, external: External, datastore: Datastore,
     highlight: Check, unchanged: Unchanged}
  layer:
    {frontend: Frontend, api: API, domain: Domain, datastore: Datastore, external: External,
     code: Code, tests: Tests, docs: Docs, config: Configuration, other: Other, rest: Removed files}
  role:
    {source: code, migration: migrations, asset: assets, test: tests, config: configuration,
     docs: docs, locale: translations, lock: lock files, generated: generated, vendored: vendored,
     minified: minified, binary: binary, ignored: ignored}
  arrow: {came: green is new, went: dotted red is removed}
  table: "{name} table"
  page: "{path} page"
  library: "{name} (new library)"
  renamed: "was {path}"
  moved: "from {path}"
  more: "{items} +{count}"
  caption:
    space: " "
    key: "{items}."
    more_files: ["{count} more changed file is not shown.", "{count} more changed files are not shown."]
    highlight: "Check: unchanged code that calls a function whose signature changed (there may be more)."
    arrows: "Arrows are calls or uses: {items}."
    partial: Only part of the change is drawn.
    calls: Calls are in the order of the source; conditions are not shown.
    no_calls: No call into or out of the changed code was found.
    more_edges: ["{count} more arrow is left out.", "{count} more arrows are left out."]
    role: "{role} ({count})"
    left_out: "Not drawn: {items}."
