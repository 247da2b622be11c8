# Files with no grammar of ours, by extension. A language's folder wins over these lists.

# Programming languages. Their code is read as plain text, and the scores say so.
code: >-
  fs vb m mm scala groovy clj cljs dart pl pm lua r jl ex exs erl hs ml elm zig nim cr sol astro
  cshtml razor coffee sh bash zsh fish ps1 bat sql proto graphql gql prisma

# `files` may also hold whole names. A comment inside quotes is none.
comments:
  slashes:
    files: >-
      kts fs scala dart groovy gradle m mm proto prisma zig sol jsonc json5 json scss less
    pattern: (?<![:\w\\])//.*|/\*[\s\S]*?\*/
  slashes_or_hash:
    files: tf hcl
    pattern: (?<![:\w\\])//.*|/\*[\s\S]*?\*/|(?<!\S)#(?!\[).*
  block:
    files: css
    pattern: /\*[\s\S]*?\*/
  hash:
    files: >-
      sh bash zsh fish pl pm r jl ex exs cr nim coffee ps1 yml yaml toml cfg conf properties env
      example sample cmake mk graphql gql nix service tfvars gemspec dockerfile makefile
      gemfile procfile caddyfile gitignore dockerignore
    pattern: (?<!\S)#(?![!{]).*
  semicolon:
    files: ini clj cljs el lisp scm
    pattern: (?<!\S)[;#].*
  dashes:
    files: sql lua hs elm
    pattern: (?<!\S)--.*|/\*[\s\S]*?\*/
  markup:
    files: html htm xml svg astro erb jinja j2 twig hbs cshtml razor md csproj props plist
    pattern: <!--[\s\S]*?-->|<%#[\s\S]*?%>|\{\{--[\s\S]*?--\}\}|\{#\s[\s\S]*?#\}|(?<!\S)//\s.*|(?<!\S)/\*[\s\S]*?\*/
