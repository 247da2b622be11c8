dialects: [{name: rust, grammar: rust, suffixes: [.rs]}]
comments: slashes
manifests: {'Cargo\.toml': cargo}
