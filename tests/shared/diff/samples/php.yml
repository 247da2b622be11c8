path: Bill.php
comment: //
locals: [total, each, guest, error]
code: |
  <?php
  namespace Shop;

  class Bill {
      const RETRIES = 3;
      private int $fee = 7;

      #[Audited]
      public function share(int $total, int $people): int {
          if ($people == 0 && $total > 0) {
              throw new EmptyTable("nobody");
          }
          $each = ($total + 5) / $people;
          foreach ($this->guests() as $guest) {
              if ($guest->pays) charge($guest, $each);
          }
          try {
              Ledger::record($total, $people);
          } catch (IOError $error) {
              throw new ExportError($error);
          }
          $this->log("paid {$each} of $total", ['level' => 2]);
          notify("done");
          return $each * 100;
      }
  }
edits:
  - ["        $each = (", "        if ($owner === null): return 0; endif;\n        $each = (", "guard came: if ($owner === null)"]
  - ["if ($guest->pays) charge($guest, $each);", "if ($guest->pays): charge($guest, $each); endif;"]
  - ["$guest) {\n            if ($guest->pays) charge($guest, $each);\n        }", "$guest):\n if ($guest->pays) charge($guest, $each);\n endforeach;"]
  - ["if ($guest->pays) charge", "charge", "conditional went: charge($guest, $each) -> charge($guest, $each)"]
  - ["    #[Audited]\n", "", "decorator went: #[Audited]"]
  - ["/ $people;", "/ $people ?? throw new Odd();", "guard came: $each == null"]
  - ["Ledger::record", "Ledger::save", "call changed: Ledger::record($total, $people) -> Ledger::save($total, $people)"]
  - ["int $people)", "int $people = 1)", "default came: 1"]
  - ["int $total", "int &$total", "parameter changed: int $total -> int &$total"]
  - ["\"done\"", "'done'"]
