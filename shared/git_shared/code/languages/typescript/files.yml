dialects:
  - {name: typescript, grammar: typescript, suffixes: [.ts, .mts, .cts]}
  - {name: typescript, grammar: tsx, adds: [jsx], suffixes: [.tsx]}
  # TSX is a superset of JavaScript, so one set of rules serves both.
  - {name: javascript, grammar: tsx, adds: [jsx], suffixes: [.js, .jsx, .mjs, .cjs]}
comments: slashes
unparsed: [.vue, .svelte, .astro]
manifests: {'package\.json': npm}
