path: Bill.cs
comment: //
locals: [total, each, guest, error]
code: |
  namespace Shop;

  public class Bill {
      const int Retries = 3;
      public int Fee { get; set; } = 7;
      public int Twice => Fee * 2;
      int Quarter() => Fee / 4;
      void Close() => Flush();

      [Audited]
      public async Task<int> Share(int total, int people) {
          if (people == 0 && total > 0) {
              throw new ArgumentException("nobody");
          }
          var each = (total + 5) / people;
          foreach (var guest in Guests()) {
              if (guest.Pays) Charge(guest, each);
          }
          try {
              await Record(total, people);
          } catch (IOException error) {
              throw new ExportError(error);
          }
          var owner = Find($"bill {each}");
          Notify("done");
          return each * 100;
      }
  }
edits:
  - ["        Notify(", "        if (owner is null) return 0;\n        Notify(", "guard came: if (owner is null)"]
  - ["{each}\");", "{each}\") ?? throw new Missing();", "guard came: owner == null"]
  - ["if (guest.Pays) Charge", "Charge", "conditional went: Charge(guest, each) -> Charge(guest, each)"]
  - ["    [Audited]\n", "", "decorator went: [Audited]"]
  - ["Notify(\"done\");", "using (Open()) { Notify(\"done\"); }", "scope wrapped: using (Open())"]
  - ["Notify(\"done\");", "lock (this) { Notify(\"done\"); }", "scope wrapped: lock (this)"]
  - ["=> Fee / 4;", "{ return Fee / 4; }"]
  - ["=> Flush();", "{ Flush(); }"]
  - ["\"done\")", "\"done\", urgent: true)", "argument came: urgent: true"]
  - ["        Notify(\"done\");\n", "#if DEBUG\n        Notify(\"done\");\n#endif\n", 'conditional came: Notify("done") -> Notify("done")']
  - ["        Notify(\"done\");\n", "#region Tell\n        Notify(\"done\");\n#endregion\n"]
