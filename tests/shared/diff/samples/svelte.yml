path: Bill.svelte
comment: //
locals: [total, each, guest]
code: |
  <script>
    export let retries = 3;
    $: doubled = retries * 2;

    function share(total, people) {
      if (people == 0 && total > 0) {
        throw new Error("nobody");
      }
      const each = (total + 5) / people;
      for (const guest of $guests) charge(guest, each);
      notify("done");
      return each;
    }
  </script>

  {#if doubled}<button on:click={share}>Pay</button>{/if}
edits:
  - ["    const each", "    if (!owner) return 0;\n    const each", "guard came: if (!owner)"]
  - ["Pay", "Share"]
