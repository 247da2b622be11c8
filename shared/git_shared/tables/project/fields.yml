# A field at the first level of a struct, interface or type, by language. The group is its name.
go: '(\w+) +(?![=(])\S'
rust: '(?:pub(?:\(\w+\))? )?(\w+): '
typescript: '(?:(?:public|private|protected|readonly|declare) )*([\w$]+)[?!]?(?::| =) '
python: '(\w+)(?:: | = )'
