dialects: [{name: java, grammar: java, suffixes: [.java]}]
comments: slashes
unparsed: [.kt, .scala, .groovy]
manifests: {'pom\.xml': maven, 'build\.gradle(?:\.kts)?': gradle}
