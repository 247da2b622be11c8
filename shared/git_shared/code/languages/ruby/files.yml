dialects: [{name: ruby, grammar: ruby, suffixes: [.rb, .rake, .ru, .jbuilder]}]
comments: hash
