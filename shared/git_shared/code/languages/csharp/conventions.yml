implicit_self: true
shares_names: tree
checks_types: true
injected_types: '^I(?!Enumerable|List|Collection|ReadOnly|Dictionary|Set\b)[A-Z][a-z]|Logger\b|DbContext$'
views: [.cshtml, .razor]
concurrency: '\bParallel\.(?:For\w*|Invoke)|\bTask\.(?:WhenAll|WhenAny|Run|Factory\.StartNew)\b|\block(?= ?\()|\b(?:SemaphoreSlim|ReaderWriterLockSlim|Interlocked|Concurrent(?:Dictionary|Queue|Bag))\b|\.AsParallel\b'
environment_reads: ['GetEnvironmentVariable\(\s*"([A-Z][A-Z0-9_]+)"']

found:
  folders: '(?:Controller|Hub|Middleware|Startup|\.cshtml|\.razor|\.xaml)\.cs$'
  names: '^(?:Main|Dispose(?:Async)?|Deconstruct|Get(?:Async)?Enumerator|ShouldSerialize\w+|\W+|Awake|Start|(?:Fixed|Late)?Update)$'
  plain_decorators: '^\[(?:Obsolete|Pure)\b'

packages:
  public_hosts: [api.nuget.org, www.nuget.org]
  registry_files: [nuget.config, NuGet.config, NuGet.Config]

tests:
  names: '([A-Z]\w*?|)(?:Tests?|Fixture|Specs?|Facts)'
  cases: ['^[ \t]*\[(?:Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod)\b(?>(?:.*\n\s*\[)*)[^{;]{0,300}?\b(?:void|Task) (\w+)']
  runners:
    # `dotnet test` does not run the projects of the old format, which have a packages.config.
    - &dotnet {marker: '*.sln', unless: packages.config, all: dotnet test, some: 'dotnet test --filter {classes}', joined_by: '|'}
    - {<<: *dotnet, marker: '*.slnx'}
