path: bill.rs
comment: //
locals: [total, each, guest]
code: |
  use crate::charge;

  const RETRIES: u8 = 3;

  pub fn share(total: u32, people: u32) -> Result<u32, Error> {
      if people == 0 && total > 0 {
          return Err(Error::new("nobody"));
      }
      let each = (total + 5) / people;
      for guest in guests() {
          if guest.pays {
              charge(guest, each);
          }
      }
      record(total, people)?;
      match each {
          1 => warn("little"),
          _ => {}
      }
      Ok(each * 100)
  }
edits:
  - ["    let each", "    if total > LIMIT {\n        panic!(\"much\");\n    }\n    let each", "guard came: if total > LIMIT"]
  - ["if guest.pays {\n            charge(guest, each);\n        }", "charge(guest, each);", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["people)?;", "people);", "call unwrapped: record(total, people)? -> record(total, people)"]
  - ["        _ =>", "        2 => skip(),\n        _ =>", "branch came: 2 =>"]
  - ["(total + 5) / people", "total + 5 / people", "value changed: (total + 5) / people -> total + 5 / people"]
  - ["Error::new", "Error::empty", 'call changed: Error::new("nobody") -> Error::empty("nobody")']
