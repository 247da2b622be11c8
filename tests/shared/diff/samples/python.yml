path: bill.py
comment: "#"
locals: [total, each, guest, error, out]
code: |
  import hashlib

  RETRIES = 3


  @audited
  def share(total, people, tip=5):
      if people == 0 and total > 0:
          raise ValueError("nobody")
      each = (total + tip) / people
      for guest in guests():
          if guest.pays:
              charge(guest, each)
      try:
          record(total, people)
      except OSError as error:
          raise ExportError(error)
      with open("log") as out:
          out.write(f"paid {each}")
      notify("done", urgent=False)
      return round(each * 100, 2)
edits:
  - ["    each =", "    if tip is None:\n        return 0\n    each =", "guard came: if tip is None:"]
  - ["    if people == 0 and total > 0:\n        raise ValueError(\"nobody\")\n", "", "guard went: if people == 0 and total > 0:"]
  - [" and total > 0", "", "guard changed: people == 0 and total > 0 -> people == 0"]
  - ["ValueError", "KeyError", 'call changed: ValueError("nobody") -> KeyError("nobody")']
  - ["if guest.pays:\n            charge", "charge", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["    notify(", "    if tip:\n        notify(", 'conditional came: notify("done", urgent=False) -> notify("done", urgent=False)']
  - ["if guest.pays:\n            charge", "if not guest.pays:\n            continue\n        charge"]
  - ["(total + tip)", "total + tip", "value changed: (total + tip) / people -> total + tip / people"]
  - ["(total + tip) / people", "((total + tip) / people)"]
  - ['"done"', "'done'"]
  - ["urgent=False", "urgent=True", "literal changed: False -> True"]
  - ["urgent=False", "urgent=False, retry=2", "argument came: retry=2"]
  - ["{each}", "{escape(each)}", "call wrapped: each -> escape(each)"]
  - ["raise ExportError(error)", "pass", "throw went: raise ExportError(error)", "statement came: pass"]
  - ["except OSError", "except Exception", "handler changed: except OSError as error: -> except Exception as error:"]
  - ["tip=5", "tip=10", "default changed: 5 -> 10"]
  - ["tip=5", "tip=5, fee=0", "parameter came: fee=0"]
  - ["@audited\n", "", "decorator went: @audited"]
  - ["RETRIES = 3", "RETRIES = 4", "literal changed: 3 -> 4"]
  - ["RETRIES = 3", "RETRIES = 3\nsetup()", "call came: setup()"]
  - ["record(total, people)", "saved = record(total, people)", "assignment wrapped: record(total, people) -> saved = record(total, people)"]
