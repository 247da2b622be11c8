# Which files are code. A language under `read` has its rules in languages/RULES.yml.
read:
  - {name: typescript, grammar: typescript, rules: typescript, suffixes: [.ts, .mts, .cts]}
  - {name: typescript, grammar: tsx, rules: tsx, suffixes: [.tsx]}
  # TSX is a superset of JavaScript, so one set of rules serves both.
  - {name: javascript, family: typescript, grammar: tsx, rules: tsx, suffixes: [.js, .jsx, .mjs, .cjs]}
  - {name: python, grammar: python, rules: python, suffixes: [.py, .pyi, .pyw]}
  - {name: go, grammar: go, rules: go, suffixes: [.go]}
  - {name: rust, grammar: rust, rules: rust, suffixes: [.rs]}
  - {name: java, grammar: java, rules: java, suffixes: [.java]}
  - {name: ruby, grammar: ruby, rules: ruby, suffixes: [.rb, .rake, .ru, .jbuilder]}

# Code that gets only the path and text factors.
unread: [
  .c, .h, .cc, .cpp, .cxx, .hpp, .hh, .cs, .fs, .vb, .m, .mm, .swift, .kt, .scala, .groovy, .clj,
  .cljs, .dart, .php, .pl, .pm, .lua, .r, .jl, .ex, .exs, .erl, .hs, .ml, .elm, .zig, .nim, .cr,
  .sol, .vue, .svelte, .astro, .coffee, .sh, .bash, .zsh, .fish, .ps1, .bat, .sql, .proto,
  .graphql, .gql, .prisma,
]

# How a comment starts in files that are not parsed; `#` in all others.
comment_marks:
  "//": [
    .c, .h, .cc, .cpp, .cxx, .hpp, .hh, .cs, .fs, .m, .mm, .swift, .kt, .kts, .scala, .groovy,
    .gradle, .dart, .php, .zig, .sol, .vue, .svelte, .astro, .proto, .prisma, .json, .jsonc, .css,
    .scss, .less, .ts, .tsx, .js, .jsx, .go, .rs, .java,
  ]
  "--": [.sql, .lua, .hs, .elm]

limits:
  characters: 1000000
  # Finding a node's column takes time in proportion to the length of its line.
  separators_in_a_line: 4000
