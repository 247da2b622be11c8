# What is never printed, and never sent to a model. Patterns are Python regular expressions.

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
  - '-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?s:.*?)(?:-----END [A-Z ]*-----|\Z)'
  - '\b(?:gh[pousr]_|github_pat_|glpat-|npm_|pypi-|hf_|dop_v1_|shpat_|whsec_)(?=[\w-]*[0-9A-Z])[\w-]{20,}'
  - '\b(?:[sr]k_(?:live|test)_|xox[abeprs]-|xapp-)[\w-]{8,}'
  - '\bsk-(?=[\w-]*[0-9A-Z])[\w-]{20,}'
  - '\b(?:AKIA|ASIA)[0-9A-Z]{16}\b|\bAIza[\w-]{30,}|\bSG\.[\w-]{16,}\.[\w-]{16,}'
  - '\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*'
  - '://[^\s:/@]{0,100}:(?P<value>[^\s/@${}<>]{1,200})@'
  - '\b(?:Bearer|Basic) (?P<value>(?=[\w.+/=~-]*[0-9=])[\w.+/=~-]{12,})'
  - '(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/(?P<value>[\w/-]{12,})'
  # A long quoted run that mixes both letter cases with digits is no word.
  - '["''](?P<value>(?=[\w+/=-]*[0-9][\w+/=-]*[0-9][\w+/=-]*[0-9])(?=[\w+/=-]*[a-z])(?=[\w+/=-]*[A-Z])[A-Za-z0-9+/=]{32,200})["'']'

# A literal given to a name that ends like this is a secret.
names: '(?:secret|passw(?:or)?d|passphrase|pwd|[_.-]pass|token|credentials?|(?:api|access|private|secret|signing|encryption|auth|license|master|app|client)[_.-]?key|key[_-]?base|salt|dsn)(?:[_-]?(?:value|prod|live|dev|test|\d+))?'
