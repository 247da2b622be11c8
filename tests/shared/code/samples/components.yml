- path: pages/bills/[id]/index.vue
  code: |
    <template><bill-card @click="pay(1)" /></template>
    <script setup lang="ts" generic="T extends Array<Bill>">
    import BillCard from "./BillCard.vue";
    function pay(count: number) { send(count); }
    </script>
  symbols: ['function pay(count: number)']
  calls: [send]
  routes: ['/bills/[id]']
  smells: []
- {path: src/pages/Bills.vue, code: "<template />\n", routes: []}
- {path: server/api/bills/index.post.ts, code: "export default handler;\n", routes: [POST /api/bills]}
- path: src/routes/(shop)/bills/+page.svelte
  tree: {src/lib/Card.svelte: ''}
  code: |
    <script context="module">export const FEE = 7;</script>
    <script>import Card from "$lib/Card.svelte";</script>
    <Card />
  symbols: [public constant FEE]
  imports: [$lib/Card.svelte Card src/lib/Card.svelte]
  routes: [/bills]
