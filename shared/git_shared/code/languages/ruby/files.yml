dialects: [{name: ruby, grammar: ruby, suffixes: [.rb, .rake, .ru, .jbuilder]}]
comments: hash
unparsed: [.erb]
manifests: {'Gemfile|[\w.-]+\.gemspec': bundler}
