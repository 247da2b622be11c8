path: Bill.vue
comment: //
locals: [total, each, guest]
code: |
  <template>
    <p :title="pageTitle">{{ share(sum,count) }}</p>
  </template>

  <script setup lang='ts'>
  const RETRIES = 3;

  function share(total: number, people: number) {
    if (people == 0 && total > 0) {
      throw new Error("nobody");
    }
    const each = (total + 5) / people;
    for (const guest of guests()) charge(guest, each);
    notify("done");
    return each * 100;
  }
  </script>
edits:
  - ["  const each", "  if (!owner) return 0;\n  const each", "guard came: if (!owner)"]
  - ["<p :title", "<p hidden :title"]
