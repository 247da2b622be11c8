import os
import signal
import subprocess
import time
from textwrap import dedent

import pytest

from tests.grade.shop import edit, flags, verdicts

CART = """
    def share(total, people):
        return total / people


    def tip(total):
        rate = _rate()
        return total * rate


    def _rate():
        return 2


    def label(name):
        title = name.strip()

        return title.upper()


    def unit():
        return "EUR"
"""
SHARE = "`cart.py:2` — Nobody at the table makes this blow up"
TIP = "`cart.py:7` — Guests are overcharged"
GUARD = ("total / people", "total / max(people, 1)")
UNITTEST = "python -m unittest"


def suite(**checks):
    cases = "".join(f"    def test_{name}(self): assert {code}\n" for name, code in checks.items())
    return {"test_cart.py": f"import unittest, cart\nclass T(unittest.TestCase):\n{cases}"}


OLD = {"unit": "cart.unit() == 'EUR'", "half": "cart.share(5, 2) == 2.5"}


@pytest.fixture
def grade(repo, tmp_path):
    """Commits the edits and tests as the fix, and grades it against the findings."""
    repo.commit("Start", {"cart.py": CART} | suite(**OLD))
    (tmp_path / "scratch").mkdir()
    repo.env["TMPDIR"] = str(tmp_path / "scratch")

    def run(findings, edits, checks, *options, command=UNITTEST):
        for old, new in edits:
            edit(repo, "cart.py", old, new)
        repo.commit("Fix", suite(**OLD | checks))
        items = "".join(f"{n}. {text}\n" for n, text in enumerate(findings, 1))
        (tmp_path / "review.md").write_text(f"## Must Fix\n\n{items}")
        where = ("--report", tmp_path / "review.md", "--since", "HEAD~")
        return repo.run("grade", *where, *(options or ["--json"]), "--test", command)

    return run


def proofs(result):
    return [each["tests"] for each in result.json["findings"]]


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (UNITTEST, "test_cart.T::test_none"),
        ("pytest -q", "test_cart.py::T::test_none"),
        ("pytest --junitxml=out/report.xml >/dev/null", "test_cart.T::test_none"),
    ],
)
def test_a_test_that_the_fix_mends_proves_it(repo, grade, command, name):
    repo.env["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    result = grade([SHARE, TIP], [GUARD], {"none": "cart.share(4, 0) == 4"}, command=command)
    assert verdicts(result) == ["PASS", "MISS"]
    assert result.json["findings"][0]["confidence"] == "confirmed"
    assert proofs(result) == [[name], []]
    assert [run["failed"] for run in result.json["tests"]["runs"]] == [0, 0, 1]
    assert "running the tests at the head" in result.stderr


def test_a_test_of_other_code_proves_nothing(grade):
    edits = [("total / people", "total / (people + 0)"), ('"EUR"', '"EUR" if 1 else ""')]
    edits += [("title.upper()", "title.lower()")]
    result = grade([SHARE], edits, {"label": "cart.share(1, 1) and cart.label('A') == 'a'"})
    assert proofs(result) == [[]]


def test_a_test_that_passed_anyway_proves_nothing(grade):
    assert proofs(grade([SHARE], [GUARD], {"two": "cart.share(4, 2) == 2"})) == [[]]


def test_a_test_that_reads_the_source_proves_nothing(grade):
    assert proofs(grade([SHARE], [GUARD], {"text": "'max' in open('cart.py').read()"})) == [[]]


def test_a_fix_that_stops_the_tests_from_loading_is_a_regression(grade):
    result = grade([SHARE], [("total / people", "total / (people")], {})
    assert proofs(result) == [["test_cart"]]
    assert verdicts(result) == ["REGRESSION"]


def test_a_rebase_moves_the_cited_lines_and_brings_no_regression(repo, grade):
    repo.branch("feat")
    edit(repo, "cart.py", "return 2", "return 3")
    reviewed = repo.commit("Work")
    repo.git("switch", "-q", "main")
    edit(repo, "cart.py", "def share", "# One\n# Two\n# Three\n# Four\ndef share")
    edit(repo, "cart.py", "EUR", "USD")
    repo.commit("Break a test on the base")
    repo.git("rebase", "-q", "main", "feat")
    options = ("--json", "--since", reviewed, "--base", "main")
    result = grade([SHARE], [GUARD], {"none": "cart.share(4, 0) == 4"}, *options)
    assert proofs(result) == [["test_cart.T::test_none"]]
    assert (verdicts(result), flags(result)) == (["PASS"], [])


def test_two_findings_in_one_function_are_told_apart(grade):
    findings = ["`cart.py:15` — Dots stay on the name", "`cart.py:17` — It shouts"]
    edits = [("strip()", "strip('. ')"), ("upper()", "title()")]
    result = grade(findings, edits, {"dots": "'.' not in cart.label('a.')"})
    assert proofs(result) == [["test_cart.T::test_dots"], []]


def test_a_new_helper_that_is_tested_alone_proves_nothing(grade):
    helper = ("total / people\n", "total / +people\ndef safe(n):\n    return n or 1\n")
    assert proofs(grade([SHARE], [helper], {"safe": "cart.safe(0) == 1"})) == [[]]


@pytest.mark.parametrize(("check", "is_shown"), [("tip(9) == 9", True), ("_rate() == 1", False)])
def test_a_fix_in_a_callee_counts_if_the_test_calls_the_cited_code(grade, check, is_shown):
    result = grade([TIP], [("return 2", "return 1")], {"tip": f"cart.{check}"})
    assert proofs(result) == [["test_cart.T::test_tip"] * is_shown]
    assert (result.json["findings"][0]["confidence"] == "confirmed") is is_shown


def test_a_test_that_the_fix_breaks_is_a_regression(grade):
    wrong = ("total / people", "total // max(people, 1)")
    result = grade([SHARE, TIP], [wrong], {"none": "cart.share(4, 0) == 4"})
    assert verdicts(result) == ["REGRESSION", "MISS"]
    assert proofs(result) == [["test_cart.T::test_half"], []]


def test_a_break_elsewhere_is_flagged_and_blames_no_finding(grade):
    result = grade([SHARE], [GUARD, ("EUR", "USD")], {"none": "cart.share(4, 0) == 4"})
    assert verdicts(result) == ["PASS"]
    assert ("broken_tests", None) in flags(result)
    assert result.json["score"] == 90


def test_a_flaky_test_is_no_regression(grade, tmp_path):
    first_time = f"not __import__('os').system('test -e {tmp_path}/x || ! touch {tmp_path}/x')"
    result = grade([SHARE], [GUARD], {"flaky": first_time})
    assert result.json["tests"]["failing"] == ["test_cart.T::test_flaky"]
    assert "REGRESSION" not in verdicts(result)
    assert not flags(result)


def test_the_card_tells_of_each_run_and_of_a_test_that_was_turned_off(grade):
    off = {"unit": "self.skipTest('no')", "none": "cart.share(4, 0) == 4"}
    card = grade([SHARE], [GUARD], off, "--offline", command=f"{UNITTEST} -v").stdout
    assert "`test_cart.T::test_none` fails without this change and passes with it." in card
    assert "with the fix's tests: 1 passed, 1 failed, 1 skipped." in card
    assert "no longer run: `test_cart.T::test_unit`" in card


@pytest.mark.parametrize(
    ("command", "remark"),
    [
        ("grep -q max cart.py", "No test could be told from another"),
        ("no-such-runner", "status 127"),
        ("sleep 60", "stopped at the time limit of 1 s"),
    ],
)
def test_what_cannot_be_read_claims_nothing(grade, command, remark):
    result = grade([SHARE], [GUARD], {}, "--json", "--test-timeout", "1", command=command)
    assert proofs(result) == [[]]
    assert remark in result.json["tests"]["remarks"][0]
    assert "the tests showed nothing" in result.stderr


def test_the_repository_is_left_as_it_was(repo, grade, tmp_path):
    def state():
        return {path: path.read_bytes() for path in repo.path.rglob("*") if path.is_file()}

    grade([SHARE], [GUARD], {"none": "cart.share(4, 0) == 4"}, command="true")
    repo.write({"cart.py": "unsaved work\n", "node_modules/left-pad/index.js": ""})
    before = state()
    command = f"{UNITTEST}; ls ../node_modules/left-pad && git init -q && git add -A && rm -r *"
    where = ("--report", tmp_path / "review.md", "--since", "HEAD~", "--json")
    result = repo.run("grade", *where, "--test", command, env={"GIT_DIR": ".git"})
    assert proofs(result) == [["test_cart.T::test_none"]]
    assert [run["status"] for run in result.json["tests"]["runs"]] == [0, 0, 0]
    assert state() == before
    assert not list((tmp_path / "scratch").iterdir())


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_tests_and_removes_the_copies(repo, grade, tmp_path, ending):
    grade([SHARE], [GUARD], {}, command="true")
    os.mkfifo(pipe := tmp_path / "alive")
    where = ("--report", tmp_path / "review.md", "--since", "HEAD~")
    with (
        subprocess.Popen(
            ["git-grade", *where, "--test", f"sleep 600 >{pipe} & wait"],
            cwd=repo.path,
            env=os.environ | repo.env,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as child,
        pipe.open() as alive,
    ):
        time.sleep(0.1)
        child.send_signal(ending)
        assert alive.read() == ""  # it returns once `sleep` is gone
    assert child.returncode == 128 + ending
    assert not list((tmp_path / "scratch").iterdir())


def test_git_config_names_the_command_but_does_not_run_it(repo, grade, tmp_path):
    assert "grade.testCommand" in grade([SHARE], [GUARD], {}, command="").stderr
    repo.git("config", "grade.testCommand", UNITTEST)
    where = ("--report", tmp_path / "review.md", "--since", "HEAD~", "--json")
    assert repo.run("grade", *where).json["tests"] is None
    assert repo.run("grade", *where, "--test").json["tests"]["command"] == UNITTEST


def test_tests_beside_the_code_are_laid_over_the_reviewed_code(repo, tmp_path):
    code = "fn one() -> i32 {\n    0\n}\n\nfn two() {}\n"
    tests = dedent("""
        #[cfg(test)]
        mod tests {
            #[test]
            fn is_one() { assert_eq!(super::one(), 1); }
        }
    """)
    repo.commit("Start", {"lib.rs": code})
    repo.commit("Fix", {"lib.rs": code.replace("0", "1") + tests})
    (tmp_path / "review.md").write_text("## Must Fix\n\n1. `lib.rs:2` — It is off by one\n")
    command = f"cat lib.rs >{tmp_path}/last; echo 'test a ... ok'"
    repo.git("grade", "--report", tmp_path / "review.md", "--since", "HEAD~", "--test", command)
    assert (tmp_path / "last").read_text() == code + tests
