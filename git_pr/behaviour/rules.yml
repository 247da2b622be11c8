# What a kind of statement is worth, before `times` and `odds`.
facts:
  flag: 14
  flag_saying: 14
  flags_removed: 13
  routes_added: 12
  route_saying: 13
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
  variables_saying: 10
  settings: 10
  settings_saying: 10
  permissions: 10
  described: 9
  entry: 7.5
  value_changed: 8
  swapped: 7
  key_value: 6
  key_edited: 5
  keys_added: 4
  keys_under: 4
  keys_changed: 3
  keys_removed: 4
  dependencies_added: 8
  dependencies_removed: 7.5
  dependencies_updated: 4
  dependency_version: 7
  workflows: 6
  shows: 3.5
  explained: 2
  tested_saying: 3.6
  value_added: 4
  added: 3.2
  added_saying: 5
  added_which: 5
  removed: 4
  overloads_added: 3.6
  overload_taking: 6
  overloads_removed: 4
  renamed: 5
  overrides_other: 5
  renamed_public: 5.5
  renamed_many: 5
  moved: 4
  moved_as: 5
  moved_gaining: 4.4
  moved_to_new: 5
  documented: 3.6
  extracted: 4
  extracted_old: 3
  reworded: 2.6
  query_gains: 7
  query_loses: 6
  query_changed: 3.5
  string_gains: 3
  string_loses: 3
  text_gains: 3
  text_loses: 3
  text_replaced: 3.2
  line_replaced: 4.4
  text_names: 2.8
  restyled: 2.2
  files_added: 3
  files_removed: 3.5
  file_moved: 4
  file_replaced: 4
  folder_moved: 6
  changed: 1
  reworked: 1
  files_changed: 1
  layout: 1.2
  imports: 0.6
  tests: 0.5
  documents: 0.7
  translations: 0.6
  uncounted: 0.1

deeds:
  throws: 7
  raises: 7
  throws_saying: 8
  raises_saying: 8
  throws_some: 5
  rethrows: 6
  fails: 5
  fails_saying: 8
  exits: 8
  aborts: 8
  responds: 7
  responds_saying: 8
  asserts: 2.6
  returns: 4.4
  returns_early: 4.6
  returns_instead: 3.6
  skips: 4.6
  breaks: 4.6
  skips_instead: 6
  breaks_instead: 6
  catches: 6
  catches_all: 6
  catches_ignoring: 6
  catches_instead: 5
  logs: 3
  logs_more: 2.2
  reports: 7
  waits: 6
  logs_error: 3
  calls: 3.2
  calls_instead: 5.5
  calls_again: 4.5
  calls_new: 4
  uses_new: 4
  renders_more: 4
  renders_new: 4.6
  declares: 5
  declares_with: 5
  applies: 3.6
  sets: 2
  updates: 2
  modifies: 4
  sets_to: 3.2
  sets_instead: 3.4
  sets_other: 3.4
  passes: 4.2
  passes_instead: 3.4
  wraps: 3.6
  uses: 3
  uses_instead: 2.8
  uses_in: 2
  includes: 3.4
  adds_to: 3.2
  includes_in: 3.4
  renders: 4
  checks: 3
  checks_null: 5
  checks_result: 18
  writes_keys: 12
  compares: 3.6
  checks_instead: 3.8
  repeats: 6
  defaults_to: 8
  defaults: 8
  falls_back: 5
  requires_for: 5
  handles: 4.5
  runs_inside: 5
  runs_around: 4.4
  runs_before: 4.4
  runs: 3.4
  calls_each_pass: 6
  loops: 5.5
  calls_looping: 3.2
  runs_finally: 6
  locks: 5.5
  listens: 6
  calls_inside: 6
  retypes: 4.4
  has_methods: 3
  takes: 3
  takes_instead: 2.5
  marked: 4.8
  declared: 3.6
  declared_not: 3.6
  declared_instead: 4.8
  has_fields: 3.6
  has_properties: 3.6
  has_keys: 6
  has_members: 4.2
  extends: 3
  queries: 3

times:
  met: 8 # a fact of this weight is met by users or operators, and is never scaled down
  conditional: 1.25 # a condition that is new
  literal: 1.6 # one literal for another
  regrouped: 1.8 # a statement in which only brackets change, which is easily overlooked
  protecting: 6 # who may use a new route
  doubted: 1.6
  private: 0.7 # a definition that is not public
  passed_on: 0.5 # an argument that is only a variable
  unnamed: 0.7 # an argument that has no name
  wiring: 0.3 # a private field
  local: 0.6 # a value given to a local variable
  queued: 2 # an argument of a queued job
  limit: 1.5 # a new number that is named as a limit
  outward: 1.6 # a new definition that reaches an address or a table
  reason: 1.7 # a comment that says why

# The odds that a reviewer is glad of a statement: `base`, times its weight and the change's lines to the next two powers,
# times each of the rest as far as it applies. They are fitted to rated statements: see docs/measurements.md.
odds:
  base: 0.072
  weight: 0.6
  size: -0.2
  share: 2.3 # it accounts for all the changed lines
  subject_words: 1.8 # it has all the words of the commits' subjects
  rare_words: 1.8 # it has one of them that no other statement has
  body_words: 1.5
  named: 1.4 # its definition's name has them
  code: 2.5 # it shows values and arguments, and not only a name
  met: 3.5 # users or operators meet it
  prose: 9 # it quotes a whole explanation
  condition: 1.5
  repeated: 1.35 # the edit is made in several places
  inner: 0.4 # it tells of the inside of something new
  # These two are chosen, and not fitted.
  elided: 0.3 # its code has gaps
  unexplained: 1.8 # the commits have no bodies
most:
  files: 24 # whose statements are read, the largest first
  files_in_all: 120 # of code; with more, none is read
  definitions: 60
  changed_lines: 1500 # in those definitions together
  edited: 250 # changed lines of one
  lines: 600 # of a new definition
  effects: 10 # of one definition; with more, nothing is said to replace anything
  lost: 2 # statements, beside new ones; with more, nothing is said to happen under a condition

# How a commit message speaks of a kind of deed or condition.
spoken:
  logs: log logging warn
  throws: throw error reject validate
  raises: raise error reject validate
  fails: error reject validate
  catches: catch crash exception
  writes: json output export
  listens: handle event listen
  skips: skip ignore
  returns: prevent guard
  defaults: default
  renders: show hide display
  removed: remove delete drop unused
  renamed: rename
  moved: move
  extracted: extract refactor
  is_null: null crash
  absent: null nil missing crash

# Words that tell no statement from another.
idle_words: >-
  the and for with from when that this not are was has have its into only also now but can all any use uses using used
  add adds added fix fixes fixed feat chore update updates make new get set self instead should will does than then
  returns return given which more support allow method function true false

# Matched against a callee, such as `self.logger.info`.
logging: '(?:^|[.:>_$@])(?:s?log|logger|logging|logcat|console|timber|tracing|trace(?=\.)|debug(?=\.)|\w+logger)(?:\(\))?(?:$|[.:-]|_(?:\w|debug|trace|info|warn\w*|err\w*|fatal)\b)|^(?:fmt\.|std[.:]+)?(?:e?print(?:ln|f)?|puts|warn|info|debug|trace|error|nslog|os_log)!?$|^system\.(?:out|err)|\.print(?:ln|f)$'

# Calls that say nothing about what a program is for, in lower case without underscores.
incidental: >-
  len length size count str string int int32 int64 uint uint32 uint64 double cgfloat memmove memset strlen float float64 bool boolean number list dict set tuple
  unlock runlock
  array object map filter reduce foreach each eachwithindex flatmap collect tolist toarray toset stream iter intoiter
  range enumerate zip sorted min max abs any all some ok err none get put add append push pushback pop insert extend
  keys values items entries first last find includes contains has indexof join split trim trimspace strip
  format formatargs sprintf errorf wrap wrapf tostring tos toi tosym toowned asref asstr cstr clone into from unwrap unwrapor expect
  unwrapordefault unwraporelse
  isinstance getattr hasattr type typeof sizeof make new vec super promise nexttick then catch finally bind apply call let also run
  isempty empty present blank nil isset equals valueof of listof arrayof setof mapof lower upper tolowercase touppercase tolower
  startswith endswith hasprefix hassuffix replace substring slice close free t tr translate gettext trans
  usestate useeffect usememo usecallback useref usetranslation ref computed preventdefault stoppropagation
  maperr okor okorelse andthen staticcast reinterpretcast constcast dynamiccast move forward tap json data value text
  arraymap arrayfilter arraymerge arrayvalues arraykeys inarray implode explode
  raise throw fail panic context background now error where select nameof configureawait throwifnull require private resolve

# Keywords of a declaration that its callers notice.
modifiers: async suspend static synchronized abstract public protected internal private class struct record interface
# Names of what decides whether something may go on, and of what makes input or output safe.
checking: 'valid|verif|check|ensure|authori[sz]|authenticat|permi|allow|forbid|denied|admin|owner|csrf|login|(?:\b|_)can(?-i:[A-Z_])'
protecting: '(?<!un)escap|saniti[sz]|purif|csrf|authori[sz]|authenticat|permission|login_?required|requires?_?(?:login|auth|admin|user)|verify|rate_?limit|throttle'
security_headers: 'content.security.policy|strict.transport.security|x.frame.options|x.content.type.options|content.disposition|referrer.policy|cross.origin.\w+.policy|\bhttp_?only\b|\bsame_?site\b'
limiting: 'max(?!split|_?lines)|min(?:_|imum|(?-i:[A-Z]))|limit|timeout|retr|interval|threshold|ttl|delay|expir'
reporting: '^report|(?:err(?:or)?|warning|fatal|die)$'
enclosing: 'transaction|atomic|(?<!b)lock|synchroni|retry|timeout|debounce'
queueing: '(?:perform_(?:later|async|in|at)|deliver_later|apply_async|\.delay|enqueue\w*|job[.:]+dispatch)$'

# A call that declares a flag named by its first string, a parser's test for one, and a mark that makes a field one.
declares_flag: '(?:(?:[Ff]lags?(?:\(\)|[Ss]et)?|^fs)\.(?:Bool|String|Int|Uint|Float|Duration|Count)\w*|\.long|[a-z]Flag)$'
compares_flag: '(?:\barg\w*(?:\[\w+\])?(?: ===? |, )|\bcase )"--([a-z][a-z0-9-]+)"|\{ *"([a-z][a-z0-9-]+)", *(?:no|required|optional)_argument'
annotates_flag: '(?s)[\[@](?:Command|CommandLine\.)?Option\(.*?(?:LongName *= *"|"(?:-\w+\|)?--|''\w'', *")([a-z][\w-]+)'
marks_flag: '\b(?:arg|clap|structopt)\(.*\blong\b(?: *= *"(?P<name>[\w-]+)")?'

# A call that reads a setting by its key.
reads_setting: '(?:config|conf|settings|viper)\.get\w*$|get\w*(?:property|setting|config)$|^config$|configkey$'

# Files that hold markup, the words in them that users see, and a file of English translations.
markup: '\.(?:[jt]sx|vue|svelte|html?|erb|twig|blade\.php|hbs|tmpl|cshtml|razor)$|/values/[^/]+\.xml$'
shown_text:
  - '(?<![=-])>\s*([A-Z][A-Za-z][^<>{}()=;|&]{2,120}?)\s*</'
  - '(?<![:\w-])(?:label|title|placeholder|aria-label|alt)="([A-Z][^"{}<>]{3,120})"'
told_text: '(?:\b(?:Text|Button|Label|Toggle|trans|translate|gettext(?:_lazy)?|_{1,2}|tr?|msg|localize|NSLocalizedString|[Aa]lert|toast\.\w+)(?:\(\s*["''`]|`))([A-Z][a-z][^"''`{}<>\\\n]{2,120})["''`] ?[,)\n]'
english: '(?:^|[/._])en(?:[-_](?:US|us))?(?:/|\.\w+$)'

reasoning: '\b(?:because|since|so|otherwise|avoids?|prevents?|ensures?|must|need|needs|needed|would|workaround|to (?:allow|support|keep|eliminate|reduce))\b'
# The status of a response that refuses or fails.
status: '(?:[Ss]tatus(?:_?[Cc]ode)?|\.JSON|WriteHeader|\bhead|sendStatus)[(:= ]+(?P<number>[45]\d\d\b|:(?!ok|created|no_content|see_other|found|accepted|moved)[a-z_]+)|(?P<name>\b(?:http\.Status|HttpStatus\.|Status\.|status\.HTTP_|Response::HTTP_|StatusCode::)(?:[45]\d\d|Bad|BAD|Unauth|UNAUTH|Forb|FORB|Not_?F|NOT_F|Confl|CONFL|Unproc|UNPROC|TooM|TOO_M|Internal|INTERNAL)\w*)'

# Annotations that speak only to the compiler or a linter.
idle_marks: 'inline|derive|must_use|suppress|optin|override|allow\(|nonnull|nullable|serial'

permission: '<uses-permission\s[^>]*?name="[\w.]*?(\w+)"'

# Variables that any program may find set.
usual_variables: CI HOME PATH USER NODE_ENV RAILS_ENV RACK_ENV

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

# Words for a folder of programs that only show or try the product.
samples: sample samples example examples demo demos smoke tester playground

# Functions that are named with their file.
vague_functions: setup init main handler index run data render mounted created action page default props options

# Files and folders whose name alone says little.
vague_names: >-
  index main mod lib __init__ page route layout views models utils util types readme migration up down show new edit
  config base default src app apps internal pkg cmd source sources java kotlin com org packages server core common
  shared components controllers services helpers js include impl web pages api v1 v2 v3 resources ui frontend backend model
  assets static public scripts view dist build javascript python
