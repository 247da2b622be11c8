dialects: [{name: go, grammar: go, suffixes: [.go]}]
comments: slashes
manifests: {'go\.mod': go_mod}
