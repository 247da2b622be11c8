"""Python's runners are run here. The others' output in `recorded/` came from Go 1.26, cargo 1.95,
Jest 30 and Vitest 4, on a project with the same kinds of tests."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from git_grade.testing.junit import printed_reports, read_junit
from git_grade.testing.results import Case, Result, Run
from git_grade.testing.runners import plain_lines, read_output

RECORDED = Path(__file__).parent / "recorded"
TESTS = '''
    import unittest
    class Cart(unittest.TestCase):
        def test_sums(self):
            """It adds up."""
        def test_prints(self):
            print("working", flush=True)
        def test_empty(self):
            raise KeyError("a - b")
        @unittest.skip("later")
        def test_later(self): pass
        def test_each(self):
            for n in (1, 2, 3):
                with self.subTest(n=n):
                    self.assertEqual(n, 1)
'''


def run_of(output):
    junit = read_junit(printed_reports(output))
    return Run(1, {"junit": junit} if junit else read_output(plain_lines(output)))


def recorded(name):
    return run_of((RECORDED / f"{name}.txt").read_text())


def names(run, result):
    return [str(case) for case in run.named(result)]


def python(repo, command):
    done = subprocess.run(
        [sys.executable, "-m", *command.split()],
        cwd=repo.path,
        env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return run_of(done.stdout)


@pytest.mark.parametrize(
    ("command", "prefix", "is_verbose"),
    [
        ("unittest", "test_cart.Cart::", False),
        ("unittest -v", "test_cart.Cart::", True),
        ("pytest -q --color=yes", "test_cart.py::Cart::", False),
        ("pytest -v", "test_cart.py::Cart::", True),
        ("pytest -rA", "test_cart.py::Cart::", True),
    ],
)
def test_pythons_runners(repo, command, prefix, is_verbose):
    repo.write({"test_cart.py": TESTS})
    run = python(repo, command)
    assert names(run, Result.FAILED) == [f"{prefix}test_each", f"{prefix}test_empty"]
    passed = [f"{prefix}test_prints", f"{prefix}test_sums"]
    assert names(run, Result.PASSED) == passed * is_verbose
    assert [run.count(each) for each in Result] == [2, 2, 1]


@pytest.mark.parametrize("command", ["unittest", "pytest -q"])
def test_a_file_that_does_not_load_is_no_test(repo, command):
    repo.write({"test_cart.py": "import gone\n"})
    run = python(repo, command)
    assert [case.name for case in run.named(Result.FAILED)] == [""]
    assert [run.count(each) for each in Result] == [0, 0, 0]


@pytest.mark.parametrize("command", ["unittest -f", "pytest -qx"])
def test_a_test_that_never_had_its_turn_did_not_pass(repo, command):
    def run(first, second):
        cases = "".join(
            f"    def test_{name}(self): assert {value}\n"
            for name, value in [("a", "True"), ("b", first), ("c", second)]
        )
        repo.write({"test_x.py": f"import unittest\nclass X(unittest.TestCase):\n{cases}"})
        return python(repo, f"{command}")

    failing = run("True", "False")
    [case] = failing.named(Result.FAILED)
    assert not run("0", "True").passes(case, failing)
    assert run("1 == 1", "True").passes(case, failing)


GO = ["shop/cart::TestEach", "shop/cart::TestEach/two", "shop/cart::TestEmpty"]
GO_PASSED = ["shop/cart::TestEach/one_item", "shop/cart::TestSums", "shop/tax::TestEmpty"]
JS = ["cart.test.js::cart > average > is zero when empty"]
JS_PASSED = ["cart.test.js::cart > average > sums", "cart.test.js::top level", "tax.test.js::taxes"]
RUST_PASSED = [
    "shop::src/lib.rs - one",
    "shop::tests::panics",
    "shop::tests::sums",
    "tests/cart.rs::outside",
]


@pytest.mark.parametrize(
    ("name", "failed", "passed", "counts"),
    [
        ("go", GO, [], [0, 3, 0]),
        ("go-v", GO, GO_PASSED, [3, 3, 1]),
        ("go-json", GO, GO_PASSED, [3, 3, 1]),
        ("go-unloaded", ["shop/tax"], [], [0, 0, 0]),
        ("cargo", ["shop::tests::empty"], RUST_PASSED, [4, 1, 1]),
        ("cargo-q", ["tests::empty"], [], [2, 1, 1]),
        ("cargo-unloaded", ["shop"], [], [0, 0, 0]),
        ("jest", JS, [], [3, 1, 1]),
        ("jest-v", JS, JS_PASSED, [3, 1, 1]),
        ("jest-unloaded", ["gone.test.js"], [], [1, 0, 0]),
        (
            "jest-junit",
            ["cart average is zero when empty"],
            ["cart average sums", "taxes", "top level"],
            [3, 1, 1],
        ),
        ("vitest", JS, [], [3, 1, 1]),
        ("vitest-v", JS, JS_PASSED, [3, 1, 1]),
        ("vitest-junit", JS, JS_PASSED, [3, 1, 1]),
        ("vitest-unloaded", ["gone.test.js"], [], [1, 0, 0]),
    ],
)
def test_other_runners(name, failed, passed, counts):
    run = recorded(name)
    assert len(run.tallies) == 1
    assert names(run, Result.FAILED) == failed
    assert names(run, Result.PASSED) == passed
    assert [run.count(each) for each in Result] == counts


@pytest.mark.parametrize(
    ("ending", "command", "is_finished"),
    [("FAIL", "", True), ("FAIL", "go test -failfast", False), ("exit status 2", "", False)],
)
def test_quiet_go_vouches_only_for_a_package_that_ran_to_its_end(ending, command, is_finished):
    output = (RECORDED / "go.txt").read_text().replace("\nFAIL\n", f"\n{ending}\n", 1)
    run = Run(1, read_output(plain_lines(output), command))
    assert run.passes(Case("go test", "shop/tax", "TestEmpty"), run)
    assert run.passes(Case("go test", "shop/cart", "TestSums"), run) is is_finished


LINES = sorted({line for path in RECORDED.iterdir() for line in path.read_text().splitlines()})


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=9), max_size=30))
def test_no_output_makes_a_test_both_pass_and_fail(lines):
    run = run_of("\n".join(lines))
    assert not any(run.passes(case, run) for case in run.named(Result.FAILED))
