# Besides those of java/: Ktor's client, Exposed and Room.
requests: ['(?i:client)\.(?:request|submitForm\w*|prepare(?:Get|Post|Request))$|^Fuel\.|\.http(?:Get|Post|Put|Delete)$']
models: ['@Entity\(\s*tableName = "(\w+)', '\bobject \w+ : \w*Table\("(\w+)']
deletes: ['\.deleteWhere$']
file_deletes: ['\.deleteRecursively$']
