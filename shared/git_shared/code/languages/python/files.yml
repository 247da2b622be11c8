dialects: [{name: python, grammar: python, suffixes: [.py, .pyi, .pyw]}]
comments: hash
