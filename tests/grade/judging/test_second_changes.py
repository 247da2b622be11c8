"""What a fix changes or loses beside its work is named, and what follows from that work is not."""

import pytest

FARE = """\
function fare(trip, riders, stops, size) {
  if (riders == 0) return null;
  const base = round(trip.km * 0.4, 2);
  const late = trip.hour > 22 && trip.isNight;
  const code = tidy(riders);
  const total = base + trip.toll;
  trip.bill(total, late, code, stamp("dd-MM HH:mm"));
  return total;
}
"""
TOLL = ("trip.toll", "trip.toll / 100")
WRONG = "fare.js:6 | The bridge route costs a fortune."


def edited(code, *changes):
    for old, new in changes:
        assert old in code
        code = code.replace(old, new, 1)
    return code


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (", 2)", ")", "`2` was dropped"),
        (" * 0.4", "", "`* 0.4` was dropped"),
        ("> 22", "> 2", "takes `2` in place of `22`"),
        ("> 22", "< 22", "takes `<` in place of `>`"),
        ("&&", "||", "takes `||` in place of `&&`"),
        ("base +", "base -", "takes `-` in place of `+`"),
        ("dd-MM", "dd-mm", 'takes `"dd-mm HH:mm"` in place of `"dd-MM HH:mm"`'),
        ("trip.km", "trip.legs", "takes `legs` in place of `km`"),
        ("bill(total", "bill(base", "takes `base` in place of `total`"),
        (", late,", ", !late,", "takes `!late` in place of `late`"),
    ],
)
def test_a_slip_beside_the_fix(judge, old, new, said):
    judgement = judge({"fare.js": FARE}, {"fare.js": edited(FARE, TOLL, (old, new))}, WRONG).only
    assert judgement.verdict == "REGRESSION"
    assert said in judgement.what_changed


@pytest.mark.parametrize(
    ("changes", "finding"),
    [
        ([("base +", "base -")], WRONG),
        ([TOLL, ("> 22", "> 21")], f"{WRONG} And night starts after 21."),
        ([("hour > 22", "minutes() > 1320")], "fare.js:4 | Misses half past ten."),
        ([("0.4, 2", "0.5, 3")], "fare.js:3 | Too cheap."),
    ],
    ids=["the only change", "spoken of", "another unit", "retuned"],
)
def test_a_change_that_may_be_the_fix(judge, changes, finding):
    judged = judge({"fare.js": FARE}, {"fare.js": edited(FARE, *changes)}, finding)
    assert judged.verdicts != ["REGRESSION"]


def body(judge, before, after, finding, path="a.js"):
    """The judgement on one function, whose first statement is on line 2."""
    head = "fn f(rows: Rows, a: u32, b: u32)" if path == "a.rs" else "function f(rows, a, b)"
    old, new = ({path: f"{head} {{\n{code}\n}}\n"} for code in (before, after))
    return judge(old, new, f"{path}:{finding}").only


SWITCH = "switch (a) {\ncase 1:\n  pay(5);\ncase 2:\n  pay(2);\n  break;\ncase 3:\n  pay(9);\n}"
LEFT = SWITCH.replace("(5);", "(5);\n  break;")
SUM = "let sum = a;\nfor (const row of rows) {\n  sum.plus(row);\n}\nreturn sum;"
TAKE = "const at = rows.indexOf(a);\nrows.splice(at, 1);"
LOOP = "for (let i = 1; i <= rows.length; i++) use(rows[i]);"
TAKEN = "if (rows.taken[a]) return false;\nrows.seat(a);"
BOUND = "if (a >= SEATS) return false;\n"
RAW = "const text = fold(a);\nreturn find(text, b);"
GRID = "return fill(a, make(b));"


@pytest.mark.parametrize(
    ("before", "finding", "right", "wrong", "said"),
    [
        (
            SWITCH,
            "4 | Pays twice.",
            LEFT,
            LEFT.replace("(2);\n  break;", "(2);"),
            "`break` was removed",
        ),
        (
            SUM,
            "4 | The result is thrown away.",
            SUM.replace("sum.plus", "sum = sum.plus"),
            SUM.replace("sum.plus", "sum = a.plus"),
            "now replaces what `sum` held",
        ),
        (
            "rows.votes[a] += 1;",
            "2 | Crashes on the first vote.",
            "if (!rows.votes) {\n  rows.votes = {};\n}\nrows.votes[a] += 1;",
            "rows.votes = {};\nrows.votes[a] += 1;",
            "now replaces what `votes` held",
        ),
        (
            TAKE,
            "3 | A stranger knocks out the last one.",
            TAKE.replace("\n", "\nif (at < 0) return;\n"),
            TAKE.replace("\n", "\nif (at <= 0) return;\n"),
            "takes position 0 for not found",
        ),
        (
            LOOP,
            "2 | Runs off the end.",
            LOOP.replace("1; i <=", "0; i <"),
            LOOP.replace("1; i <=", "2; i <"),
            "takes `2` in place of `1`",
        ),
        (
            TAKEN,
            "2 | Check that `a` is below `SEATS`.",
            BOUND + TAKEN,
            f"{BOUND}rows.seat(a);",
            "rows.taken",
        ),
        (
            "rows.markPaid(a);",
            "2 | Also runs for a failed payment.",
            "if (!b.ok) throw new Declined();\nrows.markPaid(a);",
            "if (!b.ok) throw new Declined();",
            "`rows.markPaid(a)` was removed",
        ),
        (
            RAW,
            "3 | Misses a match at the start.",
            RAW.replace("find", "contains"),
            "return contains(a, b);",
            "`fold(…)` was dropped",
        ),
        (
            GRID,
            "2 | Every row is the same.",
            "return times(a, () => make(b));",
            "return times(b, () => make(a));",
            "in place of `fill(a, make(b))`",
        ),
    ],
    ids=["exit", "sum", "field", "position", "start", "guard", "cited", "step", "exchange"],
)
def test_harm_to_what_worked(judge, before, finding, right, wrong, said):
    assert body(judge, before, right, finding).verdict != "REGRESSION"
    judgement = body(judge, before, wrong, finding)
    assert (judgement.verdict, said in judgement.what_changed) == ("REGRESSION", True)


def test_a_checked_conversion_does_not_refuse_a_zero(judge):
    before = "if a == 0 {\n    return Err(None);\n}\nlet n = a as u8;\nOk(n)"
    after = "let n = u8::try_from(a).map_err(|_| Many)?;\nOk(n)"
    judgement = body(judge, before, after, "5 | Use `u8::try_from`.", "a.rs")
    assert "The check `if a == 0` was removed" in judgement.what_changed


@pytest.mark.parametrize(
    ("after", "verdict"),
    [("rows.sort();\nrows.squeeze();", "PASS"), ("rows.squeeze();\nrows.sort();", "PARTIAL")],
)
def test_work_on_the_value_after_the_cited_statement(judge, after, verdict):
    assert body(judge, "rows.squeeze();", after, "2 | Only drops neighbours.").verdict == verdict


def test_a_pointer_to_a_copy_changes_nothing(judge):
    code = "package a\n\nfunc Shut(doors []Door) {\n\tfor _, d := range doors {\n\t\t%s\n\t}\n}\n"
    old, new = ({"a.go": code % x} for x in ("d.Open = false", "p := &d\n\t\tp.Open = false"))
    assert judge(old, new, "a.go:5 | Sets it on a copy.").verdicts == ["PARTIAL"]


def test_a_slip_that_touches_the_fix(judge):
    before = "const x = parse(rows[1]);\nconst y = parse(rows[2]);\nreturn [x, y];"
    after = before.replace("1])", "1], PLAIN)").replace("2])", "1], PLAIN)")
    judgement = body(judge, before, after, "2 | Pass `PLAIN` to both.")
    assert "takes `1` in place of `2`" in judgement.what_changed


def test_a_name_that_the_suggestion_keeps(judge):
    finding = "2 | Goes stale.\n```suggestion\nwatch([a, b]);\n```"
    judgement = body(judge, "watch([a]);", "watch([b]);", finding)
    assert judgement.verdict == "REGRESSION"
