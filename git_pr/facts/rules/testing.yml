# Languages whose tests can cover one another's code.
families:
  js: [.ts, .tsx, .mts, .cts, .js, .jsx, .mjs, .cjs, .vue, .svelte]
  python: [.py]
  go: [.go]
  rust: [.rs]
  jvm: [.java, .kt, .scala, .groovy]
  ruby: [.rb, .erb, .rake]
  php: [.php]
  elixir: [.ex, .exs]
  dart: [.dart]
  swift: [.swift]

# The name, without its suffix, of a file that holds tests. The group is what it tests.
test_names:
  - '(.+)[._-](?:test|spec|cy|e2e)'
  - 'test_(.+)'
  - '([A-Z]\w*?)(?:Tests?|IT|Spec)'
  - 'tests()'
# Where every file holds tests, whatever its name.
test_folders: '(?<![^/])(?:__tests__/[^/]+|tests/.+(?<!/mod)\.rs|test/[^/]+\.[cm]?[jt]s)$'
# Folders that say nothing about which code a test is for.
layout_folders: [src, lib, app, main, java, kotlin, test, tests, spec, __tests__, unit, cases]
# A source file that carries its own tests.
inline_tests: '#\[(?:cfg\(test\)|(?:tokio::)?test)\]'

# Files whose effect is checked by looking at a page.
visual_suffixes: [.html, .htm, .css, .scss, .sass, .less, .erb, .haml, .slim, .hbs, .ejs, .twig, .svg]

# The name of a test case, in the last group that matched.
case_names:
  - '^[ \t]*(?:it|test|specify|scenario)(?:\.\w+)?[ (]\s*(["''`])(.+?)\1'
  - '^[ \t]*(?:async )?def (test_\w+)'
  - '^func ((?:Test|Benchmark|Fuzz)\w+)'
  - '^[ \t]*(?:t\.Run\(|name:\s+)(")(.+?)",'
  - '^[ \t]*(?:@(?:Parameterized)?Test\b|#\[(?:tokio::)?test\])[^{]{0,300}?\b(?:void|fun|fn) (\w+)'

# A runner serves a file of its family if `marker` is in a folder above the file and matches
# `holds`, and `needs` is there or further up. The nearest folder wins, then the order here.
# `some` runs chosen tests, if the marker matches `narrows`: {paths}, {packages}, {modules}, {classes}.
runners:
  - &npm
    family: js
    marker: package.json
    holds: '"test"\s*:\s*"(?!echo)'
    narrows: '"test"\s*:\s*"(?:[A-Z_]+=\S+ )*(?:jest|vitest|mocha|playwright test|react-scripts test)(?: run| --[\w=-]+)*"'
    needs: pnpm-lock.yaml
    all: pnpm test
    some: pnpm test {paths}
  - {<<: *npm, needs: yarn.lock, all: yarn test, some: 'yarn test {paths}'}
  - {<<: *npm, needs: bun.lock bun.lockb, all: bun run test, some: 'bun run test {paths}'}
  - {<<: *npm, needs: '', all: npm test, some: 'npm test -- {paths}'}
  - {family: js, marker: deno.json, all: deno test, some: 'deno test {paths}'}
  - {family: python, marker: pyproject.toml, holds: pytest, needs: uv.lock, all: uv run pytest, some: 'uv run pytest {paths}'}
  - {family: python, marker: pyproject.toml, holds: pytest, needs: poetry.lock, all: poetry run pytest, some: 'poetry run pytest {paths}'}
  - &pytest {family: python, marker: pyproject.toml, holds: pytest, all: pytest, some: 'pytest {paths}'}
  - {<<: *pytest, marker: pytest.ini, holds: ''}
  - {<<: *pytest, marker: setup.cfg}
  - {<<: *pytest, marker: tox.ini}
  - {<<: *pytest, marker: requirements.txt}
  - {<<: *pytest, marker: requirements-dev.txt}
  - {<<: *pytest, marker: tests/conftest.py, holds: ''}
  - {family: python, marker: manage.py, all: python manage.py test, some: 'python manage.py test {modules}'}
  - {family: go, marker: go.mod, all: go test ./..., some: 'go test {packages}'}
  - {family: rust, marker: Cargo.toml, all: cargo test}
  - &rspec {family: ruby, marker: .rspec, all: bundle exec rspec, some: 'bundle exec rspec {paths}'}
  - {<<: *rspec, marker: spec/spec_helper.rb}
  - {family: ruby, marker: bin/rails, needs: test/test_helper.rb, all: bin/rails test, some: 'bin/rails test {paths}'}
  - {family: ruby, marker: bin/test, all: bin/test, some: 'bin/test {paths}'}
  - {family: ruby, marker: Rakefile, holds: 'TestTask|task :test', all: bundle exec rake test}
  - {family: jvm, marker: mvnw, all: ./mvnw test, some: './mvnw test -Dtest={classes}'}
  - {family: jvm, marker: gradlew, all: ./gradlew test}
  - {family: jvm, marker: pom.xml, all: mvn test, some: 'mvn test -Dtest={classes}'}
  - {family: jvm, marker: build.gradle, all: gradle test}
  - {family: php, marker: phpunit.xml, all: vendor/bin/phpunit}
  - {family: php, marker: phpunit.xml.dist, all: vendor/bin/phpunit}
  - {family: elixir, marker: mix.exs, all: mix test, some: 'mix test {paths}'}
  - {family: dart, marker: pubspec.yaml, holds: flutter_test, all: flutter test, some: 'flutter test {paths}'}
  - {family: swift, marker: Package.swift, all: swift test}

# A task at the top of the repository is the project's own way to run everything. It stands
# in for the runners at the top; one with a family, for that family's runners in any folder.
tasks:
  - {family: rust, marker: Cargo.toml, holds: '(?m)^\[workspace\]', all: cargo test --workspace}
  - {marker: Makefile, holds: '(?m)^test\s*:(?!=)', all: make test}
  - {marker: justfile, holds: '(?m)^test\b[^\n]*:(?!=)', all: just test}
