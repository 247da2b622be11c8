# Files of settings, by a pattern for the end of their path.
formats:
  '\.json': json
  '\.ya?ml': yaml
  '\.toml': toml
  '\.env|(?:^|/)\.env\.[\w.-]+': dotenv
  '\.(?:properties|ini|cfg)': ini

# A setting's value is never shown, unless its key matches this and the value is a version number.
version_keys: '(?:^|\.)version$'

# Code that reads an environment variable. The one group is its name.
environment_reads:
  - '(?:process\.env|import\.meta\.env)(?:\.|\[["''])([A-Z][A-Z0-9_]+)'
  - '(?:environ(?:\.get\(|\[)|[gG]etenv\(|LookupEnv\(|ENV(?:\.fetch\(|\[)|env::var(?:_os)?\(|\benv(?:\.?[a-z]+)?\()\s*["'']([A-Z][A-Z0-9_]+)["'']'
