dialects:
  - {name: typescript, grammar: typescript, suffixes: [.ts, .mts, .cts]}
  - {name: typescript, grammar: tsx, adds: [jsx], suffixes: [.tsx]}
  # TSX is a superset of JavaScript, so one set of rules serves both.
  - {name: javascript, grammar: tsx, adds: [jsx], suffixes: [.js, .jsx, .mjs, .cjs]}
  - &component
    name: vue
    grammar: typescript
    adds: [component]
    suffixes: [.vue]
    embedded: '(?ms)^[ \t]*<script\b(?![^>]{0,100}json)(?>(?:[^<>"]|"[^"]{0,500}")*)(?<!/)>(.*?)(?:</script>|\Z)'
    comments: markup
  - {<<: *component, name: svelte, suffixes: [.svelte]}
comments: slashes
unparsed: [.astro]
manifests: {'package\.json': npm}
