dialects: [{name: python, grammar: python, suffixes: [.py, .pyi, .pyw]}]
comments: hash
manifests:
  'pyproject\.toml': pyproject
  'Pipfile': pipfile
  '(?:[\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(?:txt|in)': requirements
