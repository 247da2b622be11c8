# Its test runners are those of java/.
implicit_self: true
shares_names: folder
checks_types: true
confining_word: private
marks_overrides: true
view_functions: '^@Composable'
concurrency: '\b(?:async|supervisorScope|withLock|withPermit|thread|flatMapMerge|subscribeOn)(?= ?[({])|\bawaitAll\b|\bGlobalScope\.\w+|\bsynchronized(?=\()|@(?:Synchronized|Volatile)\b|\bConcurrentHashMap\b|\bExecutors\.\w+'
environment_reads: ['System\.getenv\(\s*"([A-Z][A-Z0-9_]+)"']

found:
  names: '^(?:main|serialVersionUID|CREATOR|invoke|[gs]etValue|component\d)$'
  plain_decorators: '^@(?:Deprecated|Composable|Suppress|OptIn|Stable|Immutable)\b'

packages:
  public_hosts: [repo.maven.apache.org, repo1.maven.org, plugins.gradle.org, maven.google.com]
  registry_files: [settings.gradle, settings.gradle.kts]

tests:
  names: '([A-Z]\w*?)(?:Tests?|IT|Spec)'
  cases:
    - '^[ \t]*@(?:Parameterized)?Test\b(?:[^{]|\{(?=[^{}\n]*\})){0,300}?\bfun (?:`([^`]+)`|(\w+))'
    - '^[ \t]*(?:it|test|should)\("(.+?)"\) \{'
