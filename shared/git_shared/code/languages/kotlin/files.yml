dialects: [{name: kotlin, grammar: kotlin, suffixes: [.kt]}]
comments: slashes
family: java
manifests: {'[\w.-]+\.versions\.toml': catalog}
roles:
  - {role: test, pattern: '(?:^|/)src/(?:[a-z]+test|testfixtures)/'}
  - {role: migration, suffixes: [.sqm]}
  - {role: locale, pattern: '(?:/values-[a-z]{2,3}(?:-\w+)?|/moko-resources/[\w-]+)/(?:strings|plurals)\.xml$'}
