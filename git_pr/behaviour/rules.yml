# What a statement weighs. What users and operators meet is heaviest. Under 2, it is told only
# where nothing else is.
facts:
  flag: 14
  flag_saying: 14
  routes_added: 12
  routes_removed: 12
  add_table: 12
  add_table_with: 12
  drop_table: 13
  rename_table: 12
  rebuild_table: 9
  add_column: 11
  add_reference: 11
  drop_column: 12
  rename_column: 11
  alter_column: 10
  add_index: 8
  add_index_on: 8
  drop_index: 8
  migrations: 8
  variables: 10
  keys_added: 4
  keys_under: 4
  keys_changed: 3
  keys_removed: 4
  key_value: 6
  key_edited: 5
  dependencies_added: 6
  dependencies_removed: 5
  dependencies_updated: 4
  dependency_version: 4
  value_changed: 8
  value_added: 4.5
  values_changed: 2.5
  added: 3.5
  workflows: 6
  changed_saying: 2.3
  mainly: 3
  tested: 3
  tested_saying: 3
  variables_saying: 10
  overload: 3.5
  reworded: 1.4
  route_saying: 13
  entry: 15
  added_saying: 6
  removed: 4
  renamed: 4
  moved: 4
  extracted: 5
  extracted_old: 4
  rewritten: 4
  changed: 1.5
  query_gains: 7
  query_loses: 6
  query_changed: 3
  text_gains: 3
  text_loses: 3
  text_replaced: 3.2
  text_names: 2.8
  files_added: 2.5
  files_removed: 3.5
  files_changed: 1.2
  file_moved: 3
  folder_moved: 6
  layout: 0.6
  tests: 0.5
  documents: 0.7
  translations: 0.6
  uncounted: 0.1

deeds:
  throws: 8
  errs_saying: 8
  raises: 8
  throws_saying: 8
  raises_saying: 8
  rethrows: 7
  fails: 7
  fails_saying: 8
  exits: 8
  aborts: 8
  asserts: 4
  returns: 5
  returns_early: 5
  returns_instead: 5.5
  skips: 5
  stops_loop: 4
  catches: 7
  catches_all: 7
  calls: 3.6
  extends: 3
  defines: 3.2
  recomputes: 1.9
  applies: 4.5
  runs: 3
  calls_instead: 4.5
  calls_before: 3
  calls_after: 3
  creates: 3
  logs: 1.8
  logs_error: 1.8
  sets: 3
  sets_to: 4.5
  sets_instead: 6
  sets_other: 5
  passes: 4.5
  passes_instead: 5.5
  wraps: 5
  uses: 5
  uses_instead: 3.6
  uses_in: 5
  includes: 3
  includes_in: 3
  renders: 4.5
  checks: 3
  checks_null: 5
  repeats: 6
  compares: 4.5
  defaults_to: 8
  falls_back: 5.5
  requires_for: 5.5
  requires: 5.5
  checks_first: 6
  checks_instead: 5
  handles: 5
  queries: 4
  runs_inside: 5
  moves_inside: 4.5
  takes: 3.2
  takes_instead: 2.5
  defaults: 8
  marked: 5
  has_fields: 4.5
  has_members: 4.5

times:
  conditional: 1.3 # it says when
  doubted: 1.5
  private: 0.6 # a new definition that is not public
  passed_on: 0.4 # an argument that is only a variable
  not_literal: 0.8 # one expression for another
  wiring: 0.3 # a private field
  bulk: 0.2 # added to 1 in the most changed definition, and less in the others
  one_line: 0.8
  accessor: 0.5 # a new getter or setter
  local: 0.5 # a value given to a local variable
  queued: 2 # an argument of a queued job
  wire: 1.6 # a field with a name on the wire
  stopped: 0.85
  one_only: 0.85
  echo: 1.5 # added to 1, at most, when the commit's subject has its words
  over_what_is_met: 0.3 # of what anything else weighs over 8, so that it seldom comes first
  repeated: 0.25 # added to 1 for each doubling of its places
  same_subject: 0.75 # for each statement already told about that subject
  same_kind: 0.85

most:
  files: 24 # whose statements are read, the largest first
  files_in_all: 120 # of code; with more, none is read
  definitions: 60
  changed_lines: 1500 # in those definitions together
  edited: 250 # changed lines of one
  lines: 600 # of a new definition
  effects: 8 # of one definition; with more, each says less about the whole

# Matched against a callee, such as `self.logger.info`.
logging: '(?:^|[.:>_$@])(?:s?log|logger|logging|logcat|console|timber|tracing|\w+logger)(?:\(\))?(?:$|[.:_-])|^(?:fmt\.|std[.:]+)?(?:e?print(?:ln|f)?|puts|warn|info|debug|trace|error|nslog|os_log)!?$|^system\.(?:out|err)'

# Calls that say nothing about what a program is for, in lower case without underscores.
incidental: >-
  len length size count str string int int32 int64 uint float float64 bool boolean number list dict set tuple
  array object map filter reduce foreach each eachwithindex flatmap collect tolist toarray toset stream iter intoiter
  range enumerate zip sorted min max abs any all some ok err none get put add append push pushback pop insert extend
  keys values items entries first last find includes contains has indexof join split trim trimspace strip
  format formatargs sprintf errorf wrap wrapf tostring tos toi tosym toowned asref asstr cstr clone into from unwrap unwrapor expect
  isinstance getattr hasattr type typeof sizeof make new vec super then catch finally bind apply call let also run
  isempty empty present blank nil isset equals valueof of listof arrayof setof mapof lower upper tolowercase touppercase tolower
  startswith endswith hasprefix hassuffix replace substring slice close free t tr translate gettext trans
  usestate useeffect usememo usecallback useref usetranslation ref computed preventdefault stoppropagation
  maperr oklor okor andthen staticcast reinterpretcast constcast dynamiccast move forward tap json data value text
  context background now error where select nameof configureawait throwifnull require private resolve

# Names of what decides whether something may go on, and of what makes input or output safe.
checking: 'valid|verif|check|ensure|authori[sz]|authenticat|permi|allow|forbid|denied|admin|owner|csrf|login|(?:\b|_)can(?-i:[A-Z_])'
protecting: 'escap|saniti[sz]|purif|csrf|authori[sz]|authenticat|permission|login_?required|requires?_?(?:login|auth|admin|user)|verify|rate_?limit|throttle'
security_headers: 'content.security.policy|strict.transport.security|x.frame.options|x.content.type.options|content.disposition|referrer.policy|access.control.allow|cross.origin.\w+.policy|\bhttp_?only\b|\bsame_?site\b'
enclosing: 'transaction|atomic|(?<!b)lock|synchroni|retry|timeout|debounce'
queueing: '(?:perform_(?:later|async|in|at)|deliver_later|apply_async|\.delay|enqueue\w*|job[.:]+dispatch)$'

# A call that declares a flag named by its first string, a parser's test for one, and a mark that makes a field one.
declares_flag: '(?:[Ff]lags?(?:\(\)|[Ss]et)?\.(?:Bool|String|Int|Uint|Float|Duration|Count)\w*|\.long|[a-z]Flag)$'
compares_flag: '(?:\barg\w*(?:\[\w+\])?(?: ===? |, )|\bcase )"--([a-z][a-z0-9-]+)"'
marks_flag: '\b(?:arg|clap|structopt)\(.*\blong\b(?: *= *"(?P<name>[\w-]+)")?'

advisory: '\b(?:CVE-\d{4}-\d{4,}|GHSA(?:-[a-z0-9]{4}){3}|RUSTSEC-\d{4}-\d{4})\b'

# In a string: a URL or an absolute path; a query; and the parts of one that decide its rows.
address: '(?:https?://[\w.${}-]+|/[\w.-]+/[\w.-]+)[\w./${}%:-]*'
query: '\bselect\s[\s\S]*\bfrom\s|\binsert\s+into\s|\bupdate\s+\S+\s+set\s|\bdelete\s+from\s'
query_parts:
  - '\b(?:(?:left|right|full|cross)\s+(?:outer\s+)?)?(?:join|from)\s+[a-z_"][\w."]*'
  - '\b(?:limit|offset)\s+[\w$?:]+|\bselect\s+distinct\b|\bfor\s+update\b|\bon\s+conflict\b'
  - '\b(?:order|group)\s+by\s+[\w.]+(?:\s+(?:asc|desc))?'
  - '[\w.]+\s*(?:[<>!]?=|<>|[<>]|\s(?:not\s+)?i?like\s|\sis\s+(?:not\s+)?)\s*(?:[\w.$?:@%]+|''[^'']{0,20}''|\{+[\w:]+\}+)'

# A run of letters and digits that could be a key of any name, and a setting's value that cannot.
opaque: '(?=[\w+=-]{12})(?:[A-Za-z_+=-]*\d+(?!\d)){2}[\w+=-]*|(?=[A-Za-z]*\d{4})[A-Za-z0-9]{12,}|[A-Za-z]{40,}'
plain_value: '[~^>=<v-]{0,2}\d[\d._]{0,11}[A-Za-z%]{0,3}|[Tt]rue|[Ff]alse|[a-z]{2,12}(?:[-_:/@.](?:[a-z]{1,12}|v?\d{1,3})){0,5}'

# Functions that are named with their file.
vague_functions: setup init main handler index run data render mounted created action page default props options

# Files and folders whose name alone says little.
vague_names: >-
  index main mod lib __init__ page route layout views models utils util types readme migration up down show new edit
  config base default src app apps internal pkg cmd source sources java kotlin com org packages server core common
  shared components controllers services helpers js include impl web pages api v1 v2 v3 resources ui frontend backend model
  assets static public scripts view dist build javascript python
