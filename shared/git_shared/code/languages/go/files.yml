dialects: [{name: go, grammar: go, suffixes: [.go]}]
comments: slashes
