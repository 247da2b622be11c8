dialects: [{name: rust, grammar: rust, suffixes: [.rs]}]
comments: slashes
