"""A fix passes only if the finding accounts for all of it."""

import pytest

CODE = """\
def ship(self, order, rate):
    weight = order.weight * 2
    if weight > self.limit:
        self.tags.add(order)
    self.total += order.price / rate
    return self.tags.has(order)
"""
VAGUE = "a.py:5 | we charge too little"
FIX = ("order.price / rate", "order.price * rate")


def judged(judge, finding, *changes, code=CODE):
    fixed = code
    for old, new in changes:
        assert old in fixed
        fixed = fixed.replace(old, new, 1)
    return judge({"a.py": code}, {"a.py": fixed}, finding).only


def assert_doubted(judgement, said):
    assert (judgement.verdict, judgement.confidence) == ("PARTIAL", "speculative")
    assert said in judgement.feedback
    assert not judgement.is_unfinished


def test_the_fix_alone_passes(judge):
    assert judged(judge, VAGUE, FIX).verdict == "PASS"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("weight > self", "weight >= self"), "`>` became `>=`"),
        (("* 2", "* 3"), "`2` became `3`"),
    ],
)
def test_a_second_change_withholds_the_pass(judge, change, said):
    code = CODE.removesuffix("    return self.tags.has(order)\n")
    assert_doubted(judged(judge, VAGUE, FIX, change, code=code), said)


def test_a_second_change_that_was_asked_for_is_no_doubt(judge):
    finding = f"{VAGUE}, and the weight counts 3 times"
    assert judged(judge, finding, FIX, ("* 2", "* 3")).verdict == "PASS"


def test_a_statement_that_went_with_the_fix(judge):
    code = "def sums(xs):\n    n = 0\n    for x in xs[1:]:\n        n += x\n        yield n\n"
    changes = ("xs[1:]", "xs"), ("        n += x\n", "")
    assert_doubted(judged(judge, "a.py:3 | skips the first", *changes, code=code), "`n += x` went")


def test_a_value_that_still_goes_bare_to_the_same_object(judge):
    finding = "a.py:6 | Lowercase before comparing."
    judgement = judged(judge, finding, ("has(order)", "has(order.lower())"))
    assert_doubted(judgement, "`self.tags.add(order)` is as it was")


def test_a_listed_function_that_is_untouched(judge):
    code = "def one(url):\n    return get(url)\n\n\ndef two(link):\n    return get(link)\n"
    finding = "a.py:2 | Neither `one` nor `two` gives up. Add a timeout to both."
    first, second = ((f"get({name})", f"get({name}, timeout=5)") for name in ("url", "link"))
    assert_doubted(judged(judge, finding, first, code=code), "`two` is as it was")
    assert judged(judge, finding, first, second, code=code).verdict == "PASS"


def test_a_new_name_that_nothing_reads(judge):
    code = "def menu(tabs):\n    for tab in tabs:\n        add(lambda: show(tab))\n"
    finding = "a.py:3 | The lambda looks `tab` up late. Bind it as a default argument."
    judgement = judged(judge, finding, ("lambda:", "lambda bound=tab:"), code=code)
    assert_doubted(judgement, "`bound` is new")


def test_advice_that_was_passed_over(judge):
    code = "def token():\n    return digest(clock.now())\n"
    finding = "a.py:2 | `clock.now()` can be guessed. `token_hex` cannot."
    judgement = judged(judge, finding, ("digest(", "scramble.twice("), code=code)
    assert judgement.verdict != "PASS"
