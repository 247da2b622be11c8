"""A likely fix is withheld if it stops halfway or works on something else."""


def judged(judge, finding, *changes, code):
    fixed = code
    for old, new in changes:
        assert old in fixed
        fixed = fixed.replace(old, new, 1)
    return judge({"a.py": code}, {"a.py": fixed}, finding).only


def assert_doubted(judgement, said):
    assert (judgement.verdict, judgement.confidence) == ("PARTIAL", "speculative")
    assert said in judgement.feedback
    assert not judgement.is_unfinished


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


def test_a_new_parameter_that_the_callee_ignores(judge):
    code = "def slot(day):\n    return f'd{day}'\n\n\ndef f(shop, day):\n    get(slot(day))\n"
    finding = "a.py:6 | Shops share one entry. Put `shop.id` in the key."
    changes = [("get(slot(day", "get(slot(shop.id, day"), ("def slot(", "def slot(owner, ")]
    assert_doubted(judged(judge, finding, *changes, code=code), "`owner` is new")
    assert judged(judge, finding, *changes, ("'d", "'{owner}d"), code=code).verdict == "PASS"


def test_one_of_several_like_statements(judge):
    code = (
        "def sizes(row):\n    wide = int(row[1])\n    high = int(row[2])\n    return wide, high\n"
    )
    finding = "a.py:2 | Both sizes lose their fraction."
    first, second = ((f"int(row[{at}", f"float(row[{at}") for at in (1, 2))
    assert_doubted(judged(judge, finding, first, code=code), "`high = int(row[2])` is as it was")
    assert judged(judge, finding, first, second, code=code).verdict == "PASS"


def test_half_of_the_advice(judge):
    code = "from sums import *\ndef take(stock, count):\n    return stock - count\n"
    finding = "a.py:3 | Use `checked_sub` and return `TooFew`."
    judgement = judged(judge, finding, ("stock - count", "checked_sub(stock, count)"), code=code)
    assert judgement.verdict == "PARTIAL"
    assert "TooFew" in judgement.feedback
