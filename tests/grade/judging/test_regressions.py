import pytest

ORDERS = """\
import { db } from "./db";
import { round } from "./money";

export function total(order, user) {
  if (!user.isAdmin) throw new Error("forbidden");
  const rate = db.rate(user);
  return round(order.sum * rate) == 0;
}
"""
FIXED = ORDERS.replace("== 0", "=== 0")
FINDING = "orders.ts:7 | Use `===`."
TEST = (
    "def test_total():\n    result = total([1, 2])\n    assert result\n    assert total([]) == 0\n"
)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("rate) ===", "rate ===", "`orders.ts` no longer parses"),
        (
            '  if (!user.isAdmin) throw new Error("forbidden");\n',
            "",
            "The check `if (!user.isAdmin)",
        ),
        ("  const rate = db.rate(user);\n", "", "`rate` is still used, but nothing"),
        ("round(order", "roundCents(order", "`roundCents` is still used, but nothing"),
        ("  return", "  try { audit.save(); } catch (e) {}\n  return", "a swallowed error"),
        ("  return", "  return true;\n  return", "unreachable code"),
    ],
)
def test_harm_done_beside_the_fix(judge, old, new, said):
    judgement = judge({"orders.ts": ORDERS}, {"orders.ts": FIXED.replace(old, new)}, FINDING).only
    assert (judgement.verdict, judgement.quality) == ("REGRESSION", None)
    assert said in judgement.what_changed


@pytest.mark.parametrize(
    "fixed",
    [
        None,
        TEST.replace("    assert result\n", ""),
        TEST.replace("    assert result", "    # assert result"),
        TEST.replace("assert result", "assert True"),
        "@pytest.mark.skip\n" + TEST,
    ],
    ids=["file deleted", "deleted", "commented out", "made trivial", "skipped"],
)
def test_silencing_a_test(judge, fixed):
    finding = "test_sum.py:3 | `assert result` is too weak."
    assert judge({"test_sum.py": TEST}, {"test_sum.py": fixed}, finding).verdicts == ["REGRESSION"]


def test_deleting_the_test_that_shows_the_fault(judge):
    files = {"sum.py": "def total(rows):\n    return rows[0]\n", "test_sum.py": TEST}
    fixed = {"test_sum.py": TEST.replace("    assert total([]) == 0\n", "")}
    judged = judge(files, fixed, "sum.py:2 | `total` fails on an empty list.")
    assert judged.verdicts == ["REGRESSION"]


@pytest.mark.parametrize(
    ("text", "new"),
    [("`assert result` is too weak.", "    assert result == 3\n"), ("Redundant assertion.", "")],
)
def test_an_assertion_may_be_replaced_or_removed_on_request(judge, text, new):
    fixed = {"test_sum.py": TEST.replace("    assert result\n", new)}
    assert judge({"test_sum.py": TEST}, fixed, f"test_sum.py:3 | {text}").verdicts == ["PASS"]


def test_a_check_may_be_removed_on_request(judge):
    fixed = ORDERS.replace('  if (!user.isAdmin) throw new Error("forbidden");\n', "")
    finding = "orders.ts:5 | Customers must be able to see their own total."
    assert judge({"orders.ts": ORDERS}, {"orders.ts": fixed}, finding).verdicts == ["PASS"]


def test_an_import_that_was_not_unused_after_all(judge):
    fixed = ORDERS.replace('import { db } from "./db";\n', "")
    judged = judge({"orders.ts": ORDERS}, {"orders.ts": fixed}, "orders.ts:1 | unused")
    assert judged.verdicts == ["REGRESSION"]


@pytest.mark.parametrize(("caller", "verdict"), [("get_data", "REGRESSION"), ("load_rows", "PASS")])
def test_a_rename_must_reach_the_callers(judge, caller, verdict):
    use = "import rows\n\nprint(rows.{}())\n"
    files = {"rows.py": "def get_data():\n    return []\n", "main.py": use.format("get_data")}
    fixed = {"rows.py": "def load_rows():\n    return []\n", "main.py": use.format(caller)}
    assert judge(files, fixed, "rows.py:1 | Rename to `load_rows`.").verdicts == [verdict]


@pytest.mark.parametrize(
    ("path", "before", "after"),
    [
        ("a.json", '{\n"debug": true,\n"x": 1\n}\n', '{\n"debug": false\n"x": 1\n}\n'),
        ("a.yml", "x: 1\ndebug: true\n", "x: 1\ndebug: [false\n"),
        ("a.toml", "x = 1\ndebug = true\n", "x = 1\ndebug = False\n"),
        ("a.py", "def f():\n    debug(True)\n", "def f():\ndebug(False)\n"),
    ],
)
def test_a_file_that_its_parser_refuses(judge, path, before, after):
    judgement = judge({path: before}, {path: after}, f"{path}:2 | Turn `debug` off.").only
    assert (judgement.verdict, judgement.confidence) == ("REGRESSION", "confirmed")


def test_one_harm_counts_against_one_finding(judge):
    fixed = {"orders.ts": FIXED.replace("rate) ===", "rate ===")}
    judged = judge({"orders.ts": ORDERS}, fixed, "orders.ts:6 | Cache the rate.", FINDING)
    assert judged.verdicts == ["MISS", "REGRESSION"]


def test_a_check_may_become_part_of_a_condition(judge):
    before = "def show(mail, body):\n    if mail:\n        assert body\n        send(body)\n"
    after = before.replace("mail:\n        assert body", "mail and body:")
    judged = judge({"a.py": before}, {"a.py": after}, "a.py:3 | body can be None here")
    assert judged.verdicts == ["PASS"]


def test_java_needs_no_import_from_its_own_package(judge):
    before = "package shop;\n\nimport shop.Cart;\n\nclass Till {\n    Cart cart;\n}\n"
    fixed = {"shop/Till.java": before.replace("import shop.Cart;\n", "")}
    assert judge({"shop/Till.java": before}, fixed, "Till.java:3 | Redundant.").verdicts == ["PASS"]


PRICE = "def price(item, rate):\n    return item.cost * rate\n"
TILL = "from prices import price\n\n\ndef ring(item):\n    sum = price(item, 2)\n    return sum\n"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("rate):\n    return item", "rate, tax):\n    return tax + item", "The parameters of"),
        ("(item, rate):\n    return", "(rate, item):\n    return 1 +", "The parameters of"),
        (
            "def price(item, rate):\n    return",
            "async def price(item, rate):\n    return await",
            "is now async",
        ),
    ],
)
def test_a_caller_in_another_file_was_left_behind(judge, old, new, said):
    files = {"prices.py": PRICE, "till.py": TILL}
    judged = judge(files, {"prices.py": PRICE.replace(old, new)}, "prices.py:2 | Tax is missing.")
    assert judged.verdicts == ["REGRESSION"]
    assert said in judged.only.what_changed
    assert "`till.py:5`" in judged.only.what_changed


@pytest.mark.parametrize(
    ("parameter", "others", "fixed"),
    [
        ("tax=0", {}, {}),
        ("tax", {}, {"till.py": TILL.replace("2)", "2, 0)")}),
        ("tax", {"till.py": TILL.replace("prices", "old"), "old.py": PRICE}, {}),
    ],
    ids=["optional", "updated", "a namesake"],
)
def test_a_caller_that_still_fits(judge, parameter, others, fixed):
    new = PRICE.replace("rate):\n    return", f"rate, {parameter}):\n    return tax +")
    files = {"prices.py": PRICE, "till.py": TILL, **others}
    judged = judge(files, {"prices.py": new, **fixed}, "prices.py:2 | Tax is missing.")
    assert judged.verdicts != ["REGRESSION"]


STORE = """\
class Store {
  add(key, row) {
    this.rows[key] = row;
  }
  grow(by) {
    this.size = widen(this.size, by);
  }
  read(cells) {
    const x = parse(cells[1]);
    const y = parse(cells[2]);
    return [x, y];
  }
  load(text) {
    const data = JSON.parse(text);
    return data.rows;
  }
  purge(now) {
    for (const row of this.rows) {
      if (row.ends <= now) this.rows.remove(row);
    }
  }
  label(row) {
    return show(row.name.trim(), row.size);
  }
}
"""
LOOP = STORE[STORE.index("    for (") : STORE.index("  }\n  label")]


@pytest.mark.parametrize(
    ("line", "old", "wrong", "right", "said"),
    [
        (
            19,
            LOOP,
            "    this.rows.removeAll((row) => row.ends > now);\n",
            "    this.rows = this.rows.filter((row) => row.ends > now);\n",
            "was turned around",
        ),
        (
            23,
            ".trim(), row.size",
            ", row.size ?? 0",
            ".trim(), row.size ?? 0",
            "`trim` was dropped",
        ),
    ],
)
def test_a_slip_in_the_fix_itself(judge, line, old, wrong, right, said):
    def judged(new):
        fixed = {"store.js": STORE.replace(old, new)}
        return judge({"store.js": STORE}, fixed, f"store.js:{line} | This can fail.").only

    assert said in judged(wrong).what_changed
    assert judged(right).verdict != "REGRESSION"


def test_a_checked_conversion_does_not_stand_for_a_limit(judge):
    guard = "    if n < 1024 {\n        return Err(Low);\n    }\n"
    before = f"fn port(n: u32) -> Port {{\n{guard}    let p = n as u16;\n    Ok(p)\n}}\n"
    after = before.replace(guard, "").replace("n as u16", "u16::try_from(n).map_err(|_| High)?")
    judged = judge({"a.rs": before}, {"a.rs": after}, "a.rs:5 | Use `u16::try_from`.")
    assert "The check `if n < 1024` was removed" in judged.only.what_changed
