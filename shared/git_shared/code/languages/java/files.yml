dialects: [{name: java, grammar: java, suffixes: [.java]}]
comments: slashes
unparsed: [.scala, .groovy]
manifests: {'pom\.xml': maven, 'build\.gradle(?:\.kts)?': gradle}
