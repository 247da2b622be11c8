# The script of a Vue or Svelte file: TypeScript's rules, with these changed.
# A template spells what it uses in its own way: `<user-card>`, `v-focus`, `$store`.
checked_imports: null
route_files:
  - '(?:^|/)src/routes/(?P<path>(?:.*/)?)\+page\.svelte$'
  # Nuxt's pages. Those under src/, or with capitals, are listed by a router.
  - '(?<!src/)(?<![^/])pages/(?P<path>(?:[a-z_\[][^/]*?(?:/[a-z_\[][^/]*?)*?)??)/?(?:(?<=/)index)?\.vue$'
