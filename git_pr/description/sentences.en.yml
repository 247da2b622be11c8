# Statements about behaviour, in English. A pair is the singular and the plural of {what}.
# In square brackets stand a verb's forms, in the order of `forms`.
forms: one many

subject:
  inner: "{inner} in {name}"
  callback: "a callback in {name}"
  constructor: "the constructor of {name}"
  many: "{count} {nouns}, such as {name},"
  again: ["it", "they"]
  named: "{name}"
nouns: {function: functions, type: types, value: values, route: handlers, file: files, constructor: constructors, mixed: places}
default: "{name} (default {value})"
some: "{items}, among others"
linked: "{first} and {second}"
linked_list: "{first}, and {second}"
places: "{sentence} ({count} places)"
stop: "{sentence}."
space: " "

frame:
  now: "{subject} now {does}"
  now_when: "{subject} now {does} {when}"
  stopped: "{subject} no longer {does}"
  stopped_when: "{subject} no longer {does} {when}"
  only_when: "{subject} now {does} only {when}"
  one_only_when: "in one place, {subject} now {does} only {when}"
  also_when: "{subject} now also {does} {when}"
  even_when: "{subject} now {does} even {when}"
  always_when: "{subject} now always {does}; before, only {when}"
  regardless_when: "{subject} now {does} not only {when}"
  new: "adds {name}, which {does}"
  new_route: "adds the route {name}, which {does}"
  does_when: "{subject} {does} {when}"

when:
  holds: "when {code}"
  fails: "when {code} is false"
  empty: "when {code} is empty"
  filled: "when {code} is not empty"
  present: "when {code} is present"
  absent: "when {code} is absent"
  errs: "when {code} fails"
  case: "in the case {code}"
  caught: "on {code}"
  any_error: on an error
  each: "in each round of {code}"
  both: "{first} and {second}"
  opening: "when "
  either: "{first} or {second}"

deed:
  throws: "[throws|throw] {what}"
  raises: "[raises|raise] {what}"
  throws_saying: "[throws|throw] {what} ({to})"
  raises_saying: "[raises|raise] {what} ({to})"
  rethrows: "[rethrows|rethrow] the error"
  fails: "[returns|return] an error"
  fails_saying: "[fails|fail] with {what}"
  exits: "[exits|exit]"
  asserts: "[asserts|assert] {what}"
  returns: "[returns|return] {what}"
  returns_early: "[returns|return] early"
  returns_instead: "[returns|return] {what} instead of {was}"
  skips: "[skips|skip] an item"
  stops_loop: "[leaves|leave] the loop"
  catches: "[catches|catch] {what}"
  catches_all: "[catches|catch] errors"
  catches_instead: "[catches|catch] {what} instead of {was}"
  calls: "[calls|call] {what}"
  calls_instead: "[calls|call] {what} instead of {was}"
  calls_before: "[calls|call] {what} before {to}"
  calls_after: "[calls|call] {what} after {to}"
  creates: ["[creates|create] a {what}", "[creates|create] {what}"]
  logs: "[logs|log] {what}"
  sets: "[sets|set] {what}"
  sets_to: "[sets|set] {what} to {to}"
  sets_instead: "[sets|set] {what} to {to} instead of {was}"
  sets_other: "[sets|set] {what} instead of {was}"
  passes: "[passes|pass] {what} to {to}"
  passes_instead: "[passes|pass] {what} to {to} instead of {was}"
  wraps: "[passes|pass] {what} through {to}"
  uses: "[uses|use] {what}"
  uses_instead: "[uses|use] {what} instead of {was}"
  uses_in: "[uses|use] {what} instead of {was} in {to}"
  includes: "[includes|include] {what}"
  includes_in: "[includes|include] {what} in {to}"
  renders: "[renders|render] {what}"
  checks: "[checks|check] {what}"
  falls_back: "[falls|fall] back from {was} to {what}"
  requires_for: "[requires|require] {what} for {to}"
  requires: "[requires|require] {what}"
  checks_first: "[checks|check] {what} before {to}"
  checks_instead: "[checks|check] {what} instead of {was}"
  handles: "[handles|handle] {what}"
  queries: "[queries|query] {what}"
  runs_inside: "[does|do] some work inside {what}"
  moves_inside: "[runs|run] {what} inside {to}"
  takes: "[takes|take] {what}"
  takes_instead: "[takes|take] {what} instead of {was}"
  defaults: "[defaults|default] {what} to {to} instead of {was}"
  marked: "[carries|carry] {what}"
  has_fields: ["[has|have] the field {what}", "[has|have] the fields {what}"]
  has_members: "[includes|include] {what}"

fact:
  flag: ["adds the flag {what}", "adds the flags {what}"]
  routes_added: ["adds the route {what}", "adds the routes {what}"]
  routes_removed: ["removes the route {what}", "removes the routes {what}"]
  add_table: ["adds the table {what}", "adds the tables {what}"]
  add_table_with: "adds the table {to} with {what}"
  drop_table: ["drops the table {what}", "drops the tables {what}"]
  rename_table: "renames the table {what} to {to}"
  rebuild_table: ["rebuilds the table {what}", "rebuilds the tables {what}"]
  add_column: ["adds the column {what} to {to}", "adds the columns {what} to {to}"]
  add_reference: "adds a reference from {to} to {what}"
  drop_column: ["drops the column {what} from {to}", "drops the columns {what} from {to}"]
  rename_column: "renames the column {what} to {to}"
  alter_column: ["alters the column {what} of {to}", "alters the columns {what} of {to}"]
  add_index: "indexes the table {what}"
  add_index_on: "indexes {what} in {to}"
  drop_index: "drops from the indexes of {what}"
  migrations: ["adds the migration {what}", "adds the migrations {what}"]
  variables: ["reads the environment variable {what}", "reads the environment variables {what}"]
  keys_added: "adds {what} to {name}"
  keys_changed: "changes {what} in {name}"
  keys_removed: "removes {what} from {name}"
  key_value: "{what} in {name} is now {to} instead of {was}"
  key_edited: "{what} in {name} now has {to} instead of {was}"
  dependencies_added: ["adds the dependency {what}", "adds the dependencies {what}"]
  dependencies_removed: ["removes the dependency {what}", "removes the dependencies {what}"]
  dependencies_updated: ["updates the dependency {what}", "updates the dependencies {what}"]
  dependency_version: "updates {what} from {was} to {to}"
  value_changed: "{what} is now {to} instead of {was}"
  value_added: "defines {what} as {to}"
  values_changed: ["changes the value of {what}", "changes the values of {what}"]
  added: "adds {what}"
  reworded: "rewords a message in {name}"
  flag_saying: "adds the flag {what}: {words}"
  route_saying: "adds the route {what}: {words}"
  entry: "the change log says: {words}"
  added_saying: "adds {what}: {words}"
  removed: "removes {what}"
  renamed: "renames {what} to {to}"
  moved: "moves {what} to {to}"
  extracted: "extracts {what} from {name}"
  extracted_old: "moves code from {name} into {what}"
  rewritten: "rewrites {what}"
  changed: "changes {what}"
  query_gains: "the SQL in {name} gains {what}"
  query_loses: "the SQL in {name} loses {what}"
  query_changed: "changes the SQL in {name}"
  text_gains: "the text of {name} gains {what}"
  text_loses: "the text of {name} loses {what}"
  text_replaced: "in {name}, {was} becomes {what}"
  text_names: "a long string in {name} now has {what}"
  files_added: "adds {what}"
  files_removed: "deletes {what}"
  files_changed: "edits {what}"
  file_moved: "moves {what} to {to}"
  folder_moved: "moves files from {what} to {to}"
  layout: "changes only comments or layout in {what}"
  tests: "changes the tests in {what}"
  documents: "changes the documentation in {what}"
  translations: "changes the translations in {what}"
  uncounted: "changes {what}"

doubt:
  guard_removed: "{place}: the check on {code} is gone. Is that case impossible now, or handled elsewhere?"
  guard_loosened: "{place}: the guard now lets more through, depending on {code}. Is all of that safe?"
  swallowed: "{place}: an error is caught here and not passed on. Should the caller learn of the failure?"
  header: "{place}: {code} is gone. Do these responses still get that protection?"
  header_changed: "{place}: a security header or cookie setting changes. Is it as strict as before?"
  protection: "{place}: {code} is no longer applied. What protects this path now?"
  job: "{place}: the arguments of a queued job change. Will jobs queued before the deploy still run?"
  advisory: "The commits cite {code}, but no test changes. Can a test show that the hole is closed?"
