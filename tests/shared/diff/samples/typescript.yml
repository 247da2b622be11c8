path: bill.tsx
comment: //
locals: [total, each, guest, error]
code: |
  import { charge } from "./charge.js";

  export const RETRIES = 3;

  export async function share(total: number, people: number, tip = 5) {
    if (people == 0 && total > 0) throw new RangeError("nobody");
    const each = (total + tip) / people;
    guests.forEach((guest) => {
      if (guest.pays) {
        charge(guest, each);
      }
    });
    try {
      await record(total, people);
    } catch (error) {
      throw new ExportError(error);
    }
    notify("done", { urgent: false });
    return <Bill sum={each * 100}><b>paid</b></Bill>;
  }
edits:
  - ["  const each", "  if (!tip) {\n    return null;\n  }\n  const each", "guard came: if (!tip)"]
  - ["if (guest.pays) {\n      charge(guest, each);\n    }", "if (guest.pays) charge(guest, each)"]
  - ["(guest) =>", "guest =>"]
  - ["if (guest.pays) {\n      charge(guest, each);\n    }", "charge(guest, each);", "conditional went: charge(guest, each) -> charge(guest, each)"]
  - ["urgent: false", "urgent: false, isPreview: true", "entry came: isPreview: true"]
  - ["await record", "record", "call unwrapped: await record(total, people) -> record(total, people)"]
  - ["throw new ExportError(error);", "log(error);", "throw went: throw new ExportError(error);", "call came: log(error)"]
  - ["<Bill sum", "<Bill final sum", "argument came: final"]
  - ["<b>paid</b>", "{each && <b>paid</b>}", "entry wrapped: <b>paid</b> -> each && <b>paid</b>"]
  - ["tip = 5", "tip = 6", "default changed: 5 -> 6"]
  - ["<b>paid</b>", "<i><b>paid</b></i>", "entry wrapped: <b>paid</b> -> <i><b>paid</b></i>"]
  - ["tip = 5", "tip = 5, { round = true }", "parameter came: round = true"]
  - ["    }\n  });", "    } else if (guest.owes) {\n      remind(guest);\n    }\n  });", "branch came: if (guest.owes)"]
