# Manifests, by a pattern for the end of their path.
manifests:
  'package\.json': npm
  'composer\.json': composer
  'pyproject\.toml': pyproject
  'Pipfile': pipfile
  '(?:[\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(?:txt|in)': requirements
  'go\.mod': go
  'Cargo\.toml': cargo
  'Gemfile|[\w.-]+\.gemspec': bundler
  'pom\.xml': maven
  'build\.gradle(?:\.kts)?': gradle
  '\.github/(?:workflows/[^/]+|actions/.+/action)\.ya?ml': actions

# The keys under which a manifest lists dependencies. They are not reported again as settings.
dependency_keys: '(?i)(?:^|\.)(?:[\w-]*dependencies|dependency-groups|require(?:-dev)?|(?:dev-)?packages)(?:\.|$)'

# The ecosystems whose libraries are imported by their own names, and the languages that do so.
families: {npm: js, pypi: python, go: go, cargo: rust}
# What stands before a library's name on a line that uses it.
import_before_name: '["'']|\b(?:from|use|crate) +|\bimport (?:[\w. ]+, *)*|(?=\w+::)'

# Files beside or above a manifest that can send an ecosystem to another registry.
registry_files:
  npm: [.npmrc, .yarnrc, .yarnrc.yml, bunfig.toml]
  pypi: [pip.conf, uv.toml]
  cargo: [.cargo/config.toml, .cargo/config]
  maven: [settings.gradle, settings.gradle.kts]

# Lock files that record where each package was fetched from.
resolving_locks:
  npm: [package-lock.json, yarn.lock]

public_hosts:
  - registry.npmjs.org
  - registry.yarnpkg.com
  - pypi.org
  - pypi.python.org
  - rubygems.org
  - crates.io
  - index.crates.io
  - packagist.org
  - repo.packagist.org
  - repo.maven.apache.org
  - repo1.maven.org
  - plugins.gradle.org

# A Go module's name is its address. One on any other host may be a company's own.
public_go_hosts:
  - github.com
  - golang.org
  - google.golang.org
  - cloud.google.com
  - gopkg.in
  - go.uber.org
  - go.opentelemetry.io
  - go.etcd.io
  - go.mongodb.org
  - gorm.io
  - k8s.io
  - sigs.k8s.io
  - modernc.org
