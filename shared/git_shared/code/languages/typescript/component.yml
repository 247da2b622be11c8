# The script of a Vue or Svelte file: TypeScript's rules, with these changed.
# A template spells what it uses in its own way: `<user-card>`, `v-focus`, `$store`.
checked_imports: null
