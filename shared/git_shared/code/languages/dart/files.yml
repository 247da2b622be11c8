dialects: []
unparsed: [.dart]
comments: slashes
