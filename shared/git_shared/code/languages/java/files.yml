dialects: [{name: java, grammar: java, suffixes: [.java]}]
comments: slashes
