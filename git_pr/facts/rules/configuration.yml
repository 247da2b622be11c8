# Files of settings, by a pattern for the end of their path.
formats:
  '\.json': json
  '\.ya?ml': yaml
  '\.toml': toml
  '\.env|(?:^|/)\.env\.[\w.-]+': dotenv
  '\.(?:properties|ini|cfg)': ini

# Code that reads an environment variable, besides each language's own. The one group is its name.
environment_reads:
  - '(?:[gG]etenv\(|\benv(?:\.?[a-z]+)?\()\s*["'']([A-Z][A-Z0-9_]+)["'']'
