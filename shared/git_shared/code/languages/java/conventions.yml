dots_read_fields: true
implicit_self: true
checks_types: true
confining_word: private
marks_overrides: true
fields_share_method_names: true
concurrency: '\bsubscribeOn(?=\()|\bsynchronized(?:Set|Map|List)?\b|\bCopyOnWriteArray\w+|\bThreadLocal(?=<)|\bvolatile(?= [\w<>.]+ \w)|\bCompletableFuture\.(?:\w+Async|allOf|anyOf)|\bExecutors\.\w+|(?i:executor)\w*\.(?:submit|execute|schedule\w*)\b(?!\(\))|\b(?:Reentrant\w*Lock|CountDownLatch|ConcurrentHashMap|ConcurrentLinked\w+|\w+BlockingQueue)\b|\.parallelStream\b'

found:
  names: '^(?:serialVersionUID|(?:read|write)Object|readResolve|writeReplace)$'
  plain_decorators: '^@(?:Deprecated|Nullable)\b'

packages:
  public_hosts: [repo.maven.apache.org, repo1.maven.org, plugins.gradle.org]
  registry_files: [settings.gradle, settings.gradle.kts]

tests:
  names: ['([A-Z]\w*?)(?:Tests?|TestCase|IT|Spec)', 'Test([A-Z]\w*)']
  cases: ['^[ \t]*@(?:Parameterized)?Test\b(?:[^{]|\{(?=[^{}\n]*\})){0,300}?\b(?:void|fun) (\w+)']
  runners:
    - {marker: build.sbt, all: sbt test}
    - {marker: mvnw, all: ./mvnw test, some: './mvnw test -Dtest={classes}', joined_by: ','}
    - {marker: gradlew, all: ./gradlew test, unless: commonMain}
    - {marker: gradlew, all: ./gradlew check}  # a multiplatform module has no task named `test`
    - {marker: pom.xml, all: mvn test, some: 'mvn test -Dtest={classes}', joined_by: ','}
    - {marker: settings.gradle, all: gradle test}
