path: bill.c
comment: //
locals: [total, each, guest]
code: |
  #include <stdio.h>

  #define RETRIES 3

  static int fee = 7;

  int share(int total, int people) {
      struct guest_t *guest;
      if (people == 0 && total > 0) {
          puts("nobody");
          return -EINVAL;
      }
      int each = (total + 5) / people;
      TAILQ_FOREACH(guest, &guests, entry) {
          if (guest->pays) charge(guest, each);
      }
  #ifdef AUDIT
      record(total, people);
  #endif
      notify("done");
  out:
      release();
      return each * 100;
  }
edits:
  - ["    int each", "    if (owner == NULL) goto out;\n    int each", "guard came: if (owner == NULL)"]
  - ["if (guest->pays) charge", "charge", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["    notify(\"done\");\n", "#if VERBOSE\n    notify(\"done\");\n#endif\n", 'conditional came: notify("done") -> notify("done")']
  - ["#ifdef", "#ifndef", "branch changed: AUDIT -> !AUDIT"]
  - ["#endif", "#else\n    skip();\n#endif", "branch came: #else"]
  - ["    notify(\"done\");\n", "    notify(\"done\"\n#if LOUD\n, 1\n#endif\n);\n", "argument came: 1"]
  - ["int people", "int *people", "parameter changed: int people -> int *people"]
  - ["    release();\n", "    release();\n    free(guest);\n", "call came: free(guest)"]
