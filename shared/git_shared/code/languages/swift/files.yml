dialects: [{name: swift, grammar: swift, suffixes: [.swift]}]
comments: slashes
manifests: {'Package\.swift': package, Podfile: pods}
roles:
  - {role: test, exact_pattern: '(?:^|/)\w+Tests/.*\.swift$'}
  - {role: migration, exact_pattern: '/Migrations/\w+\.swift$'}
  - {role: locale, suffixes: [.xcstrings, .stringsdict]}
  - {role: config, suffixes: [.pbxproj, .xcconfig, .xcscheme, .entitlements, .xctestplan], names: [package.swift, podfile], pattern: 'package@[\w.-]+\.swift$'}
