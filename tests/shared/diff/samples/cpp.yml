path: bill.cpp
comment: //
locals: [total, each, guest, error]
code: |
  #include "bill.h"

  namespace shop {

  constexpr int RETRIES = 3;

  class Table {
      int seats = 7;
  };

  int Bill::share(int total, int people) const {
      if (people == 0 && total > 0) {
          throw std::invalid_argument("nobody");
      }
      auto each = (total + 5) / people;
      for (auto& guest : guests()) {
          if (guest.pays) charge(guest, each);
      }
      try {
          record(total, people);
      } catch (const IOError& error) {
          throw ExportError(error);
      }
      notify("done");
      return each * 100;
  }

  }
edits:
  - ["    auto each", "    if (owner == nullptr) return 0;\n    auto each", "guard came: if (owner == nullptr)"]
  - ["if (guest.pays) charge", "charge", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["record(", "store->save(", "call changed: record(total, people) -> store->save(total, people)"]
  - ["int Bill", "long Bill", "declaration changed: int -> long"]
  - ["notify(\"done\");", "later([&] { notify(\"done\"); });", "call wrapped: later([&] { … ; })"]
  - ["int people", "const int& people", "parameter changed: int people -> const int& people"]
