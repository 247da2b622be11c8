dialects: [{name: kotlin, grammar: kotlin, suffixes: [.kt]}]
comments: slashes
family: java
