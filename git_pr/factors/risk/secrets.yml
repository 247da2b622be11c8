# Over words: the end of a name that holds a credential.
names: '^(?!credential id|enable|disable|has |use |is |allow|require|show|hide|invalid|missing|wrong |incorrect |no |err |error |(?:reset|change|forgot|update|set|confirm) (?:password|token)$|(?:get|clear|fetch|create|delete|remove|revoke|(?:re)?generate|list|add|edit|validate|verify|on|handle) ).*\b(?:secrets?|password|passwd|passphrase|pass|credentials?|dsn|apikey|salt|(?<!page )(?<!next )(?<!csrf )(?<!max )token|(?:\w*api|secret|private|access|signing|encryption|license|master|auth|app|client|service|account|ssh|hmac|deploy) keys?)(?: (?:file|id|base|hash))?$|^(?:api key|secret key) \w'
# Over words: a key that is read from the environment is a credential, unless it is one of these.
lookup_keys: '\b(?:cache|public|publishable|site|storage|partition|primary|sort|routing|idempotency|redis|header|project|object|prefix) key$'
environment: '(?i:env)\w*[.(\[:]'
# The group that matches is a setting's name.
settings:
  - '\bsecrets\.([A-Z]\w+)|^\s*- name: ([A-Z][A-Z\d_]+)$'
  - '\bRails\.application\.credentials\.dig\(:\w+, :(\w+)'
  - '(?<!["''])\b\w*?(?i:env|environ|credentials|secrets|config|setting|conf|cfg)\w*(?:\.get\w*|\.fetch|\.dig|::var)?(?:\.|[(\[]\s*["'':])([A-Za-z_][\w.]++)(?! =[^=>]|\()'
  - '\$\{([A-Z][A-Z\d_]+|[\w-]+\.[\w.-]+(?=[:}]))'
  - '\b(?:viper|koanf)\.\w*String\("([\w.]+)'
  - '\b([A-Z][A-Z\d_]+)(?=[\w, ]*\} = [\w.]*env\b)'
  - '(?<![\w.])([A-Z][A-Z\d]*(?:_[A-Z\d]+)+)["'']?\s*(?:[:=](?!=)|["''])'
# In files that define settings, any key will do.
setting_files: '(?i)(?:^|[/._-])(?:config|configuration|settings|options|env|environments?|application(?!\.(?:go|java|kt|cs|cpp|h|swift)$)|values|(?<![_-])keys)(?:[/._-]|$)'
keys: '^\s*(?:[a-z]+ )*["'']?([\w.-]+)["'']?(?:\s*[:=](?!=)|\s+\*?[sS]tring\b)'
# A page or a handler for the user's settings defines none.
screens: '(?i)(?:^|/)(?:views?|controllers?|pages|components|handlers?|screens?|ui)[/.]|(?:view|controller|screen|fragment|activity|routes?|urls)[./]'
provided: GITHUB_TOKEN GH_TOKEN
# A value with both letters and digits, or any word given to the name `secret`.
literal: '\b([\w-]{1,80})["'']?\s*(?::=|=>|[:=])\s*["''](?:(?=[^"'']{0,200}\d)(?=[^"'']{0,200}[A-Za-z])[\w+/=!@#%^&*-]{12,200}|(?<=\bsecret: ["''])[\w-]+)["'']'
placeholders: '(?i)example|dummy|change|your|xxxx|test|fake|sample'
