dialects: []
unparsed: [.swift]
comments: slashes
