dialects: []
unparsed: [.ex, .exs]
comments: hash
