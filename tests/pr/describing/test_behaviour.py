"""Each edit in behaviour.yml gives its sentences, in both languages, and its checks."""

from pathlib import Path

import pytest
import yaml

from git_pr.description.factor_text import factor_checks

CASES = yaml.safe_load(Path(__file__).with_name("behaviour.yml").read_text(encoding="utf-8"))


def sides(case):
    """A line that starts with `-` is only before the change, and one with `+` only after."""

    def side(dropped):
        texts = {
            path: "".join(line[1:] or "\n" for line in text.splitlines(True) if line[0] != dropped)
            for path, text in case["files"].items()
        }
        return {path: text for path, text in texts.items() if text.strip()}

    return side("+"), side("-")


@pytest.mark.parametrize("name", CASES)
def test_an_edit_is_told_by_what_it_does(change, describe, name):
    case = CASES[name]
    english = change(*sides(case), case.get("message", "Change something"))
    for language, described in (("en", english), ("ja", describe("ja"))):
        assert described.summary.split("\n") == case[language]
    body = f"{english.notes}\n{english.scores}"
    asked = [line[2:] for line in body.split("\n") if line.endswith("?")]
    of_risks = factor_checks(english.composition.judged.context)
    assert [check for check in asked if check not in of_risks] == case.get("checks", [])


@pytest.mark.parametrize(
    "value", ["+".join("a" * 1200), "f(" * 400 + ")" * 400, "a" + ".b()" * 600]
)
def test_a_value_of_very_many_parts_is_not_quoted(change, value):
    text = "function total() {{\n  save({});\n  {}\n}}\n"
    after = {
        "a.js": text.format(value, f"if ({value}) return {value};"),
        "b.js": text.format(value, ""),
    }
    assert len(change({"a.js": text.format("1", "")}, after).summary) < 500


def test_a_catch_that_was_split_off_to_throw_is_told(change):
    old = (
        "class A {\n void Run() {\n  try { Go(); }\n  catch (Stop e) when (e.A || e.B) { }\n }\n}\n"
    )
    split = 'catch (Stop e) when (e.B) { throw new TimeoutException("Still running"); }'
    new = old.replace("catch (Stop e) when (e.A || e.B)", f"{split}\n  catch (Stop e) when (e.A)")
    assert "throws `TimeoutException`" in change({"A.cs": old}, {"A.cs": new}).summary
