# What is never printed, and never sent to a model. Patterns are Python regular expressions.
# They are slow to compile and to search for, so a `form` is tried only on text that holds, in any
# letter case, one of the strings that it `needs`.

# Matched against the whole path, in any letter case.
secret_files:
  - '(^|/)\.env($|[.\-_]|rc$)|\.env$'
  - '\.(pem|key|p8|p12|pfx|jks|keystore|kdbx|gpg|asc|ppk|ovpn|tfvars|tfvars\.json|tfstate)$'
  - '(^|/)(id_(rsa|dsa|ecdsa|ed25519)|\.?netrc|\.npmrc|\.pypirc|\.pgpass|\.?htpasswd|kubeconfig)$'
  - '(^|/)\.(ssh|aws|kube|docker|gnupg)/|(^|/)\.git-credentials$'
  - '(^|[/._-])(secrets?|credentials?|passwords?|service-?account)([._-][^/]*)?\.(ya?ml|json|toml|ini|conf|cfg|txt|properties|xml|enc)$'
  - '(^|/)\.?(secrets|credentials)(/[^/.]+|/[^/]+\.(ya?ml|json|toml|txt|enc))?$'

# Values that are secrets wherever they stand. The group `value`, if any, is what is hidden.
tokens:
  - needs: [private key]
    form: '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?s:.*?)(?:-----END [A-Z ]*-----|\Z)'
  - needs: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, npm_, pypi-, hf_, dop_v1_, shpat_, whsec_]
    form: '\b(?:gh[pousr]_|github_pat_|glpat-|npm_|pypi-|hf_|dop_v1_|shpat_|whsec_)(?=[\w-]*[0-9A-Z])[\w-]{20,}'
  - needs: [k_live_, k_test_, xox, xapp-]
    form: '\b(?:[sr]k_(?:live|test)_|xox[abeprs]-|xapp-)[\w-]{8,}'
  - needs: [sk-]
    form: '\bsk-(?=[\w-]*[0-9A-Z])[\w-]{20,}'
  - needs: [akia, asia, aiza, sg.]
    form: '\b(?:AKIA|ASIA)[0-9A-Z]{16}\b|\bAIza[\w-]{30,}|\bSG\.[\w-]{16,}\.[\w-]{16,}'
  - needs: [eyj]
    form: '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
  - needs: ["://"]
    form: '://[^\s:/@]{0,100}:(?P<value>[^\s/@${}<>]{1,200})@'
  - needs: [bearer, basic]
    form: '\b(?:Bearer|Basic) (?P<value>(?=[\w.+/=~-]*[0-9=])[\w.+/=~-]{12,})'
  - needs: [hooks]
    form: '(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/(?P<value>[\w/-]{12,})'
  # A long quoted run that mixes both letter cases with digits is no word.
  - needs: &quotes ["\"", "'", "`"]
    form: '["''](?P<value>(?=[\w+/=-]*[0-9][\w+/=-]*[0-9][\w+/=-]*[0-9])(?=[\w+/=-]*[a-z])(?=[\w+/=-]*[A-Z])[A-Za-z0-9+/=]{32,200})["'']'

# A literal given to a name that ends like this is a secret.
names: '(?:secret|passw(?:or)?d|passphrase|pwd|[_.-]pass|token|credentials?|(?:api|access|private|secret|signing|encryption|auth|license|master|app|client)[_.-]?key|key[_-]?base|salt|dsn)(?:[_-]?(?:value|prod|live|dev|test|\d+))?'

# Every name above and below, and every command under `given`, holds one of these.
names_need: [secret, pass, pwd, token, credential, key, salt, dsn, identified by, curl, mysql, mariadb]

# Those of the names that can hardly mean anything else.
password_names: '(?:passw(?:or)?d|passphrase|requirepass|(?:client|app|api)[_.-]?secret|api[_.-]?key)'

# Ways to give a name its value, in any letter case. NAME and PASSWORD stand for the names above;
# QUOTED is a string literal, and WORD an unquoted value that is no variable.
given:
  # = "x", ": "x", : string = "x", ") || "x", = String::from("x")
  - needs: *quotes
    form: 'NAME["'']?(?:\[\d*\]|\])?\)?\s{0,40}(?:: {0,40}&?[\w.| ]{1,30}?| string )?(?:[:=!?]==?|=>|<-|=|:(?!\n)|\|\|=?|\?\?|\?:| or )\s{0,40}(?:(?:String::from|new String|SecretStr|Some|\[\]byte)\()?QUOTED'
  - needs: *quotes
    form: 'NAME(?-i:(?<=[A-Z]))["''],\s*QUOTED' # getenv("API_KEY", "x")
  - needs: *quotes
    form: '\(\s*["''][\w.-]{0,60}PASSWORD["''],\s*(?:default\s*[=:]\s*)?QUOTED\s*\)' # put("db.password", "x")
  - needs: *quotes
    form: '(?:\b(?:set|with)\w{0,30}NAME|\.PASSWORD)\(\s*QUOTED' # setToken("x")
  - needs: *quotes
    form: '(?:PASSWORD|\bidentified by|#define \w{0,60}NAME)[ \t]+QUOTED' # Gradle, SQL, C
  - needs: ["</"]
    form: '<[\w.:-]{0,60}NAME(?:\s[^<>]{0,200})?(?<!/)>\s*(?:<!\[CDATA\[)?(?P<value>[^\s<${][^<]{0,4000}?)(?:\]\]>)?\s*</'
  - needs: [value=]
    form: '\b(?:name|key)=["''][\w.:-]{0,60}NAME["''](?:\s+value=QUOTED)' # <add key="Password" value="x"/>
  - needs: ["</"]
    form: '\b(?:name|key)=["''][\w.:-]{0,60}NAME["'']>(?P<value>[^\s<${][^<]{0,4000})</'
  - needs: [value]
    form: '\b(?:name|key)"?: *["'']?[\w.-]{0,60}NAME["'']?,?\s+"?value"?: *["'']?WORD' # Kubernetes
  - needs: ["|", ">"]
    form: 'NAME: *[|>][+-]?[ \t]*\n(?P<indent> +)(?P<value>\S.*(?:\n(?P=indent).*)*)' # a YAML block
  - needs: [env, arg, setx, requirepass]
    form: '(?:(?-i:\b(?:ENV|ARG)|\bsetenv|\bsetx) +\w{0,60}NAME|(?m:^)[ \t]*requirepass) +["'']?WORD'
  - needs: ["--"]
    form: '(?<![\w-])--[\w-]{0,60}NAME(?:=| +(?!(?:is|to|and|or|flags?|options?|for|with|when|in)\b))["'']?(?!-)WORD'
  - needs: ["="]
    form: '(?:[?&]|(?<=\w);|\s-D)[\w.-]{0,60}NAME=(?P<value>(?![$<{%\[=])[^\s&;#"''`)]{1,4000})' # a URL or connection string
  - needs: ["${"]
    form: '\$\{\w{0,60}NAME:[-=]?(?P<value>(?![$?+\[-])[^}\n]{1,4000})\}'
  - needs: [curl]
    form: '\bcurl\b.{0,200}? (?:-u|--user) ?["'']?[^\s:]{1,100}:WORD'
  - needs: [-p]
    form: '(?:\b(?:mysql\w*|mariadb)\b.{0,200}? (?-i:-p)|\bsshpass -p ?)["'']?WORD'

# In these files, unlike in code, whatever stands unquoted after the name is the value.
settings_files: '\.(ya?ml|ini|cfg|conf|cnf|config|properties|service|sh|bash|zsh|mk)(\.\w+)?$|(^|/)(\.\w+rc|makefile|dockerfile[^/]*)$'

# Unquoted, these are types and switches.
no_values: [string, str, text, bytes, number, bool, boolean, any, unknown, undefined, none, "null", nil, "true", "false", "yes", "no", required, optional, read, write, inherit]
