dialects: [{name: swift, grammar: swift, suffixes: [.swift]}]
comments: slashes
