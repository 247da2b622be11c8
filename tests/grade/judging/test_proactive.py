import pytest

STATS = """\
def mean(values):
    return sum(values) / len(values)


def load(path):
    try:
        return open(path).read()
    except OSError:
        pass


def last(items):
    return items[len(items)]
"""
FILES = {"stats.py": STATS, "other.py": "LIMIT = 1\n"}
FINDING = "other.py:1 | Too low."
RETURN = "    return sum"


def proactive(judge, old, new, finding=FINDING, **more):
    fixed = {"stats.py": STATS.replace(old, new), **{f"{name}.py": more[name] for name in more}}
    return [fix.description for fix in judge(FILES, fixed, finding).proactive]


def test_a_guard(judge):
    found = proactive(judge, RETURN, f"    if not values:\n        return 0\n{RETURN}")
    assert found == ["The check `if not values:` was added in `mean`."]


def test_a_hazard_removed(judge):
    [found] = proactive(judge, "        pass", "        raise")
    assert found.endswith("which does away with a swallowed error.")


def test_a_correction_with_its_test(judge):
    test = "def test_last():\n    assert last([1, 2]) == 2\n"
    [found] = proactive(judge, "len(items)]", "-1]", test_stats=test)
    assert found.endswith("with a new test at `test_stats.py:1`.")


def test_what_a_finding_asked_for_is_not_proactive(judge):
    guard = f"    if not values:\n        return 0\n{RETURN}"
    assert proactive(judge, RETURN, guard, "stats.py:2 | Division by zero.") == []


@pytest.mark.parametrize(
    "padding",
    [
        "    # Fix: guard against errors.\n",
        "    print('fixed')\n",
        "    if False:\n        raise ValueError\n",
        "    if values is None:\n        pass\n",
        "    if values != values:\n        return 0\n",
        "    unused = 1\n    if unused > 2:\n        return 0\n",
        "    assert True\n",
    ],
)
def test_padding_earns_nothing(judge, padding):
    assert proactive(judge, RETURN, padding + RETURN) == []


def test_new_code_is_no_fix(judge):
    added = (
        "def safe(x):\n    if not x:\n        raise ValueError\n    return x.y + 1\n\n\ndef last"
    )
    assert proactive(judge, "def last", added) == []
