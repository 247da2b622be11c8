# Folders that say nothing about which code a test is for.
layout_folders: [src, lib, app, main, java, kotlin, test, tests, spec, __tests__, unit, cases]

# Files whose effect is checked by looking at a page.
visual_suffixes: [.html, .htm, .css, .scss, .sass, .less, .erb, .haml, .slim, .hbs, .ejs, .twig, .svg,
                  .vue, .svelte, .jsx, .tsx]

# Browser tests, which the package's `test` script seldom runs.
run_apart: '(?:(?:^|/)(?:e2e|cypress|playwright)/.*|\.(?:cy|e2e)[\w.-]*)\.[cm]?[jt]sx?$'

# Mocha loads every file of `test/`, so such a file must be named beside the chosen ones.
loads_all: '"test"\s*:\s*"[^"]*\bmocha\b'
setup_file: '^test/[^/]*(?:setup|helper|bootstrap|common|global|hooks|init|env)[^/]*\.[cm]?js$'

# Code that the project at the top compiles and tests, if it has no runner of its own.
native_suffixes: [.c, .cc, .cpp, .h, .hpp]

# A module that the marker at the top lists is tested from there, with the modules that it needs.
modules:
  pom.xml: {listed: '<module>{}', all: ' -pl {} -am', some: ' -Dsurefire.failIfNoSpecifiedTests=false'}

# How a test case begins, besides each language's own `cases`.
any_case: '^[ \t]*(?:RSpec\.)?(?:describe|it|test|should)(?:\.\w+)?[ (]|\b(?:void|def|fun) test|#\[\w*(?:::)?test'

# A task at the top of the repository is the project's own way to run everything. It stands
# in for the runners at the top. Each language's own runners are in its conventions.yml.
tasks:
  - {marker: Makefile, holds: '(?m)^test\s*:(?!=)', all: make test}
  - {marker: justfile, holds: '(?m)^test\b[^\n]*:(?!=)', all: just test}
