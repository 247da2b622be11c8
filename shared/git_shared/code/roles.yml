# What a file is for. Paths are compared in lower case, and the first entry that fits decides.
# An entry fits by a file's suffix, its name, a folder above it, or a pattern in its path.
# One marked `unless_code` never fits a file in a programming language.
roles:
  - role: lock
    suffixes: [.lock, .lockb, .lockfile]
    names: [package-lock.json, npm-shrinkwrap.json, pnpm-lock.yaml, go.sum, go.work.sum,
            packages.lock.json, package.resolved, .terraform.lock.hcl]
  - role: vendored
    folders: [node_modules, bower_components, third_party, third-party, thirdparty, vendored,
              _vendor, site-packages, .yarn]
    names: [gradlew, gradlew.bat, mvnw, mvnw.cmd]
    pattern: '^(?:[^/]+/)?vendor/|/(?:static|assets|public|js|javascripts?|lib)/vendor/|^pods/'
  - role: binary
    suffixes: [.png, .jpg, .jpeg, .gif, .webp, .avif, .ico, .icns, .bmp, .tiff, .psd, .pdf, .zip,
               .gz, .tgz, .bz2, .xz, .zst, .7z, .tar, .jar, .war, .class, .so, .dylib, .dll, .exe,
               .a, .o, .wasm, .pyc, .woff, .woff2, .ttf, .otf, .eot, .mp3, .mp4, .mov, .webm, .wav,
               .ogg, .sqlite, .sqlite3, .mmdb, .mo, .bin, .xlsx, .docx, .pptx, .parquet]
  - role: minified
    pattern: '[.-](?:min|bundle)\.(?:js|mjs|css)$|\.(?:js|css)\.map$'
  - role: generated
    suffixes: [.snap]
    folders: [__generated__, __snapshots__, .sqlx]
    pattern: '\.pb(?:\.gw)?\.(?:go|cc|h)$|_pb2(?:_grpc)?\.pyi?$|[._](?:generated|gen|designer)\.\w+$|zz_generated|\.(?:g|freezed)\.dart$|^dist/|/meta/\d+_snapshot\.json$'
  - role: source # what a gem ships, as `lib/rack/test/utils.rb`
    pattern: '^lib/(?:[^/]+/)+tests?/(?!test_)[^/]+(?<!_test)(?<!_spec)\.rb$'
  - role: test # `spec/` may also hold a specification, or be a package of the product
    folders: [test, tests, tst, javatests, __tests__, __mocks__, testdata, test_data, test-data, fixtures,
              __fixtures__, datafixtures, e2e, cypress, mocks, testutil, testutils, test_utils, test-utils,
              testhelpers, test-helpers, test_helpers, benches, integration-tests, integration_tests, api_tests]
    names: [conftest.py, tests.py, test.py, tests.rs, test.rs]
    pattern: '(?:[._-](?:test|tests|spec|e2e-spec|mock)|\.(?:cy|stories|bench))\.(?!ya?ml$|json$|md$)\w+$|(?:^|/)(?:test|mock)_[^/]*\.(?:py|rb|go)$|(?:^|/)spec/(?![^/]*\.(?:json|ya?ml)$|.*\.(?:md|proto|go|rs|py|java|kt|cs)$)|\.tests?/|\w-tests/|^bench(?:marks?)?/|^t/[^/]+\.t$|(?:^|/)(?:tests[_-]\w+|test[_-](?:e2e|unit|integration)|(?:e2e|unit|ui|functional|acceptance)[_-]?tests?)/|(?:^|/)src/(?:android|common|jvm|integration|shared)test/|(?:^|/)src/(?:android)?test\w+/(?:java|kotlin)/'
  - role: docs
    suffixes: [.md, .mdx, .markdown, .rst, .adoc, .asciidoc, .rdoc, .scdoc, .scd, .org, .tex, ".1", ".5", ".7", ".8"]
  - role: docs
    unless_code: true
    pattern: '(?:^|(?<!bin)(?<!scripts)/)(?:readme|license|licence|copying|notice|authors|contributors|changelog|changes|history|news(?=$))(?:[.-][^/]*)?$(?<!\.xml)|(?:^|/)release[_-]?notes/'
  - role: migration
    pattern: '(?:^|/)(?:db/(?:post_)?migrate|db/changelog|db/migration|alembic/versions|drizzle|flyway|liquibase)/(?:.*/)?[^/]+\.(?:rb|sql|py|xml|ya?ml|java|kt)$|migrations?/(?:.*/)?(?:v?\d|m\d|version\d)[^/]*(?:/[^/]+)?\.\w+$|migrations?/(?:.*/)?[^/]+\.sql$|migrations/versions/\w+\.py$|(?:^|/)v\d[\d._]*__\w+\.sql$|\.(?:up|down)\.sql$|changelog[^/]*\.(?:xml|sql)$'
  - role: locale
    suffixes: [.po, .pot, .xlf, .xliff, .arb, .strings, .ftl]
    pattern: '(?:^|/)(?:locales?|i18n|l10n|langs?|translations?)/(?:.*/)?(?:[a-z]{2}(?:[_-][a-z]{2,4})?(?:/[\w-]+)?\.(?:[jt]s|php)|\w+_[a-z]{2}(?:_[A-Z]{2})?\.ts|[^/]+\.(?:json|ya?ml|toml|ini|properties))$|(?:^|/)messages(?:_\w+)?\.properties$|/messages/[a-z]{2}(?:-\w+)?\.json$'
  - role: docs
    pattern: '^(?:docs?|documentation|examples?|docs_src)/'
  - role: config
    suffixes: [.json, .jsonc, .json5, .yml, .yaml, .toml, .ini, .cfg, .conf, .properties, .xml, .tf,
               .tfvars, .hcl, .gradle, .kts, .gemspec, .mod, .env, .nix, .service, .mk, .cmake,
               .csproj, .plist, .hjson, .dockerfile]
    names: [makefile, gnumakefile, justfile, gemfile, rakefile, procfile, pipfile, caddyfile,
            jenkinsfile, vagrantfile, codeowners, meson_options.txt]
    pattern: '(?:^|/)(?:\.[^/]+|(?:docker|container)file[^/]*|requirements[^/]*\.(?:txt|in)|requirements/[^/]+\.txt)$|(?:^|/)(?!app\.)[\w-]+\.config\.[cm]?[jt]s$(?<!auth\.config\.ts)|\.(?:env|ya?ml|conf|toml|json|ini)\.(?:example|sample|template|dist)$'
  - role: asset
    pattern: '(?:^|/)(?:templates?|views|res|resources|assets)/.*\.txt$'
  - role: docs
    suffixes: [.txt]

# A comment among a file's first lines that says a tool wrote it.
generated_mark: '(?i)^\W*(?:code generated .* do not edit|(?<=<)auto-?generated\b|@generated\b|(?:this (?:file|code) (?:is|was|has been) )?(?:auto-?generated|automatically generated|generated)\b.*\bdo not (?:edit|modify))'
generated_mark_within: 600 # characters
minified:
  suffixes: [.js, .mjs, .cjs, .css]
  mean_line_length: 300
  least_length: 2000
