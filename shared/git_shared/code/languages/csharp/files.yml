dialects: [{name: csharp, grammar: csharp, suffixes: [.cs]}]
comments: slashes
