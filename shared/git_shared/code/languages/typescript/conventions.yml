private_to_file: true
scripts_share_globals: true
barrels: '(?:^|/)index\.[cm]?[jt]sx?$'
views: [.tsx, .jsx, .vue, .svelte, .astro]
builtins: |-
  alert atob btoa cancelAnimationFrame clearImmediate clearInterval clearTimeout confirm decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape eval fetch getComputedStyle import isFinite
  isNaN matchMedia parseFloat parseInt prompt queueMicrotask requestAnimationFrame
  requestIdleCallback require setImmediate setInterval setTimeout structuredClone super
concurrency: '\bPromise\.(?:all|allSettled|race|any)\b|\bnew (?:Shared)?Worker\b|\bAtomics\.|\b(?:forkJoin|pLimit|pMap)\b(?=\()'
environment_reads: ['(?:process\.env|import\.meta\.env)(?:\.|\[["''])([A-Z][A-Z0-9_]+)']

found:
  files: '\.d\.ts$'
  folders: '(?:^|/)(?:\+(?:page|layout|server)|hooks\.(?:server|client))[\w.]*$'
  names: '^(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|generate(?:Metadata|StaticParams|Viewport)|get(?:ServerSide|Static)\w+|viewport|dynamic|revalidate|runtime|maxDuration|componentDid\w+|componentWill\w+|ng[A-Z]\w+|toJSON)$'
  plain_bases: '^Model$'

packages:
  public_hosts: [registry.npmjs.org, registry.yarnpkg.com]
  registry_files: [.npmrc, .yarnrc, .yarnrc.yml, bunfig.toml]
  resolving_locks: [package-lock.json, yarn.lock]
  are_imported_by_name: true

tests:
  names: ['(.+)[._-](?:test|spec|cy|e2e)', 'test_(.+)', '([A-Z]\w*?)(?:Tests?|Spec)', 'tests()']
  paths: '(?<![^/])(?:__tests__/[^/]+|test/[^/]+\.[cm]?[jt]s)$'
  cases: ['^[ \t]*(?:(?:it|test|specify)(?:\.each\(.*\)|\.\w+)?|\]\))\(\s*(["''`])(.+?)\1']
  runners:
    - &npm
      marker: package.json
      holds: '"test"\s*:\s*"(?!echo)'
      narrows: '"test"\s*:\s*"(?:[A-Z_]+=\S+ )*(?:jest|vitest|mocha|playwright test|react-scripts test)(?: run| --[\w=-]+)*"'
      needs: pnpm-lock.yaml
      all: pnpm test
      some: pnpm test {paths}
    - {<<: *npm, needs: yarn.lock, all: yarn test, some: 'yarn test {paths}'}
    - {<<: *npm, needs: bun.lock bun.lockb, all: bun run test, some: 'bun run test {paths}'}
    - {<<: *npm, needs: '', all: npm test, some: 'npm test -- {paths}'}
    - {marker: deno.json, all: deno test, some: 'deno test {paths}'}
