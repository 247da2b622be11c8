dialects: [{name: csharp, grammar: csharp, suffixes: [.cs]}]
comments: slashes
unparsed: [.cshtml, .razor]
manifests: {'[^/]+\.(?:csproj|props)': nuget}
roles:
  - {role: generated, pattern: '(?:\.designer|\.g|modelsnapshot)\.cs$'}
  - {role: test, pattern: '\.(?:unit|integration|functional)tests?/|tests?/(?:.*/)?\w+tests?\.cs$', exact_pattern: '(?:^|/)[\w.]+Tests(?:\.\w+)*/.*\.cs$'}
  - {role: locale, suffixes: [.resx]}
  - {role: config, suffixes: [.props, .targets, .sln, .slnx, .nuspec, .config]}
