"""Feedback says only what was established, and nothing named or lost goes unseen."""

import pytest

VOUCHED = "tests the value in question before it is used"
TAKE = "def take(shelf, count):\n    shelf.left -= count\n    return shelf.left\n"
SHIP = "fun line(order: Order): String {\n    val to = order.to!!\n    return to.city\n}\n"
LOAD = (
    "package a\n\nfunc Load() error {\n\tfor rows.Next() {\n\t\tadd(rows)\n\t}\n\treturn nil\n}\n"
)
FIND = """def find
  rows = rows.where("town = '#{@town}'") if @town
  rows = rows.where("sort = '#{@sort}'") if @sort
  rows = rows.where(fee: @fee) if @fee
  rows.first
end
"""
RAW = "a.rb:2 | SQL injection: town and sort go straight into the query."
BOUND = [(f"\"{name} = '#{{@{name}}}'\"", f"{name}: @{name}") for name in ("town", "sort")]


@pytest.fixture
def judged(judge):
    def run(finding, code, *changes):
        path, fixed = finding.partition(":")[0], code
        for old, new in changes:
            assert old in fixed
            fixed = fixed.replace(old, new, 1)
        return judge({path: code}, {path: fixed}, finding).only

    return run


def test_a_copy_taken_earlier_does_not_excuse_a_late_check(judged):
    late = (
        "    had = shelf.left\n    shelf.left -= count\n    if count > had:\n        raise Short\n"
    )
    finding = "a.py:2 | What is left can be negative. Reject that."
    judgement = judged(finding, TAKE, ("    shelf.left -= count\n", late))
    assert judgement.verdict == "PARTIAL"
    assert "move it above" in judgement.feedback


@pytest.mark.parametrize(("mark", "said"), [("==", VOUCHED), ("!=", "the wrong way round")])
def test_a_check_of_a_member_that_is_copied_to_its_own_name(judged, mark, said):
    change = ("    val", f'    if (order.to {mark} null) return ""\n    val')
    assert said in judged("a.kt:2 | NPE on a pickup.", SHIP, change).feedback


@pytest.mark.parametrize(
    ("finding", "test"),
    [
        ("It is undefined behaviour to share `count`.", "not count"),
        ("Validate `count`.", "count % 3"),
    ],
)
def test_a_check_that_is_unasked_or_of_unknown_sense_is_not_vouched_for(judged, finding, test):
    change = ("    shelf", f"    if {test}:\n        raise Bad\n    shelf")
    assert "the syntax cannot show" in judged(f"a.py:2 | {finding}", TAKE, change).feedback


def test_a_recommended_check_is_not_ordered_above_on_a_guess(judged):
    finding = "a.go:4 | A broken read gives a nil error. Check `rows.Err()` and return it."
    change = ("\treturn", "\tif err := rows.Err(); err != nil {\n\t\treturn err\n\t}\n\treturn")
    assert judged(finding, LOAD, change).verdict == "PASS"


def test_two_values_named_in_plain_words(judged):
    assert "`sort` is as it was" in judged(RAW, FIND, BOUND[0]).feedback
    assert judged(RAW, FIND, *BOUND).verdict == "PASS"


def test_two_functions_named_in_plain_words(judged):
    code = "def one(url):\n    return get(url)\n\n\ndef two(link):\n    return get(link)\n"
    finding = "a.py:2 | one and two can hang. Add a `timeout`."
    assert "`two` is as it was" in judged(finding, code, ("t(url", "t(url, timeout=5")).feedback


def test_a_step_that_went_with_its_condition(judged):
    judgement = judged(RAW, FIND, *BOUND, ("  rows = rows.where(fee: @fee) if @fee\n", ""))
    assert judgement.verdict == "REGRESSION"


def test_a_call_that_went_with_an_uncited_block(judged):
    loop = "    for job in jobs:\n        if job.old:\n            jobs.remove(job)\n"
    loop += "            tell(job)\n"
    change = (loop, "    jobs[:] = [job for job in jobs if not job.old]\n")
    judgement = judged("a.py:4 | It skips every other one.", f"def sweep(jobs):\n{loop}", change)
    assert judgement.verdict == "REGRESSION"
    assert "tell(job)" in judgement.what_changed


def test_a_number_that_was_observed_does_not_move_the_finding(judged):
    code = (
        "class Link:\n    LIFE = 30\n\n    def __init__(self, minutes=LIFE):\n"
        "        self.ttl = minutes\n\n    def is_dead(self, age):\n        return age > self.ttl\n"
    )
    finding = "a.py:8 | links die after 30 seconds, not 30 minutes"
    assert judged(finding, code, ("= minutes\n", "= minutes * 60\n")).verdict == "PASS"


def test_a_conversion_does_not_make_the_same_program_a_fix(judged):
    code = "def pages(rows, size):\n    count = len(rows) // size\n    return count\n"
    change = ("count = len(rows)", "rows = list(rows)\n    total = len(rows)\n    count = total")
    assert judged("a.py:2 | The last rows cannot be reached.", code, change).verdict == "PARTIAL"
