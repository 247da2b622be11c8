# The last words of a name that holds a credential, lower-cased and split by spaces.
names: >-
  (?x) \b (
    secrets? | password | passwd | passphrase | pass | pwd | credentials? | dsn | apikey | salt
    | (?<!page\ )(?<!next\ )(?<!csrf\ )(?<!cancellation\ )(?<!continuation\ ) token
    | (api|secret|private|access|signing|encryption|license|master|auth|app|client|service|account|ssh|hmac|deploy)\ keys?
  ) (\ (file|id|base|hash))? $

# A string given to a name.
assignment: '(?P<head>\b(?P<name>[\w-]{1,80})["'']?\s*(?::\s*[\w.\[\] |]{1,40}?)?\s*(?::=|=>|[:=])\s*[a-z]?)(?P<quote>["''`])(?P<value>.+?)(?P=quote)'

# Credentials that their issuers give a shape.
shapes:
  private_key: '-----BEGIN [A-Z ]*PRIVATE KEY-----'
  aws: '\b(?:AKIA|ASIA)[0-9A-Z]{16}\b'
  github: '\b(?:gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,})'
  gitlab: '\bglpat-[\w-]{20,}'
  slack: '\bxox[abpr]-[0-9]{8,}-[\w-]{10,}'
  stripe: '\b[sr]k_live_[A-Za-z0-9]{16,}'
  google: '\bAIza[\w-]{35}'
  model_provider: '\bsk-(?:[a-z]+-)?[A-Za-z0-9_-]{32,}'
  url_password: '(?<=://)[\w.-]+:[^\s:/@$%{<"'']{6,}(?=@[\w-]+\.)'
