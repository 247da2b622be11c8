path: Bill.java
comment: //
locals: [total, each, guest, error]
code: |
  package shop;

  public class Bill {
      static final int RETRIES = 3;
      private int fee = 7;

      @Audited
      public int share(int total, int people) {
          if (people == 0 && total > 0) {
              throw new IllegalArgumentException("nobody");
          }
          int each = (total + 5) / people;
          for (Guest guest : guests()) {
              if (guest.pays) charge(guest, each);
          }
          try {
              record(total, people);
          } catch (IOException error) {
              throw new ExportError(error);
          }
          notify("done");
          return each * 100;
      }
  }
edits:
  - ["        int each", "        if (owner == null) return 0;\n        int each", "guard came: if (owner == null)"]
  - ["if (guest.pays) charge", "charge", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["    @Audited\n", "", "decorator went: @Audited"]
  - ["notify(\"done\");", "synchronized (this) { notify(\"done\"); }", "scope wrapped: synchronized (this)"]
  - ["notify(\"done\");", "try { notify(\"done\"); } catch (Exception e) { }", "handler came: catch (Exception e)"]
  - ["record(", "store.save(", "call changed: record(total, people) -> store.save(total, people)"]
  - ["public int share", "public long share", "declaration changed: int -> long"]
  - ["        notify(\"done\");\n", "", 'call went: notify("done")']
