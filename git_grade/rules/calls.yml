# What well-known calls do. A pattern matches a whole name in any case, less `_`, `!`, `?` and `$`.

checks: (?:assert|authori[sz]e|authenticate|validate|verify|ensure|check|must|precondition)\w*|require\w+|\w+required|preauthorize
# True where it is safe to go on, and true where it is not.
affirms: ok|found|any|(?:is)?(?:present|some|ok|valid\w*|allowed|authori[sz]ed|authenticated|admin|owner|finite|relativeto|success\w*|active|enabled|verified|member|loggedin|signedin|notempty|notblank|set)|(?:has|can|contains|includes?|exists?|trygetvalue|tryparse|verify|inarray|arraykeyexists)\w*|key|startswith|matches|fullmatch|ismatch|comparedigest|timingsafeequal|hashequals|securecompare
denies: (?:is)?(?:empty|blank|nil|null|none|nan|zero|err|expired|invalid|nullor\w+)
empties: (?:is)?(?:empty|blank|nil|null|none|nullor\w+)
ceilings: max\w*|\w*(?:max|limit)
measures: len|length|size|count|strlen|sizeof|indices|lastindex
# They give a position, or a negative number.
searches: (?:find)?index(?:of)?(?:first)?
# They stop the program if the value is absent.
forces: unwrap|expect|requirenotnull|checknotnull|requirenonnull|unwrapunchecked|fatalerror|preconditionfailure
# They give something else if the value is absent.
defaults: \w*ordefault|\w*orelse\w*|\w*ornull|(?:unwrap|ok|map)or\w*|maperr|flatmap|andthen|ifpresent|fetch|dig|get|try|ofnullable|presence|setdefault|checked\w+|saturating\w+|max|min|clamp
catches: catch|suppress|runcatching|onerror\w*
logs: (?:e?print|log(?!in|out|on|ic)|warn|debug|info|trace|puts|echo|writeline|nslog|perror|fprint)\w*|error|cerr|cout|clog|errorlog|exception|console
releases: (?:f|p|curl)?close\w*|dispose\w*|release\w*|\w*free(?!z)\w*|cancel|stop|shutdown|destroy|disconnect|unsubscribe|invalidate|clear(?:interval|timeout)|remove\w*(?:listener|observer)|off|abort|recycle|unlink|rmtree|removeall|rollback|revoke\w+url
locks: r?lock|acquire\w*|\w*mutexlock|wait(?:async|one)|enter\w*lock|synchronized?|withlock|lockguard|scopedlock|uniquelock
unlocks: r?unlock|release\w*|\w*mutexunlock|exit\w*lock
escapes: \w*(?:escape|sanit|quote|encode|purify|specialchars|entities|clean|safe)\w*|h|e|esc\w*|basename|filename|(?:parse|to)?(?:int|integer|float|number)|intval|toi|atoi
# They write their arguments into a text.
formats: s?n?printf|fprintf|format|formatted
spells: tos|tostring|str
# They change nothing, so to drop their result is to do nothing.
computes: err|ok|(?:checked|saturating)\w+|trim\w*|[lr]?strip\w*|(?:to)?(?:lower|upper)\w*|downcase|upcase|replace(?:all)?|g?sub|sorted|reversed|round|floor|ceil|abs|min|max|clamp|(?:deep)?copy(?:of)?|clone|dup|concat|slice|substring|normali[sz]e|resolve|realpath|abspath|equals?|filter|where|limit|map|plus\w*|(?:with|new|to|get)\w+|\w+(?:reader|writer)|startswith|hasprefix|unmodifiable\w+
asserts: (?:xct)?assert\w*|expect\w*|refute\w*|verify|should\w*|must\w+|raises|fatalf?|errorf?|fail\w*

# Calls, and named arguments with one value, that a fix must not bring in.
hazardous:
  eval: a call of eval
  breakpoint: a debugger stop
  pdb.set_trace: a debugger stop
  binding.pry: a debugger stop
  binding.irb: a debugger stop
  os.system: a shell command built from text
  shell=true: a shell command built from text
  verify=false: disabled certificate checks
  InsecureSkipVerify=true: disabled certificate checks
  rejectUnauthorized=false: disabled certificate checks

# One of a set has the fault of the others.
alike:
  - unwrap expect panic requirenotnull checknotnull unreachable
  - result wait getresult runblocking blockon
  - md5 sha1 md4 crc32
  - strcpy strcat sprintf gets stpcpy vsprintf
  - rand random randint mtrand uniqid nextint randrange
  - eval exec function instanceeval
  - innerhtml outerhtml insertadjacenthtml htmlsafe raw marksafe
  - system popen shellexec passthru execsync
  - pickle marshal unsafeload dill
