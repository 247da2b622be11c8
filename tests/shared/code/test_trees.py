from weakref import ref

import pytest

from git_shared.code import trees
from git_shared.code.reader import read_source

TEXT = "def pay(user, amount=1):\n    charge(user, amount)\n"


@pytest.fixture(autouse=True)
def _keep_one_tree(monkeypatch):
    monkeypatch.setattr(trees, "KEPT_CHARACTERS", 0)


def parse_others():
    for number in range(3):
        assert read_source(f"other{number}.py", "x = 1\n").symbols


def test_a_tree_that_was_let_go_still_gives_signatures_and_arguments():
    source = read_source("pay.py", TEXT)
    parse_others()  # so that no collection has seen the tree
    (symbol,), (call,), tree = source.symbols, source.calls, ref(source.syntax)
    parse_others()
    assert tree() is None
    assert symbol.signature == "pay(user, amount=1)"
    assert [argument.text for argument in call.arguments] == ["user", "amount"]


def test_a_node_that_is_held_stays_in_its_files_tree():
    source = read_source("pay.py", TEXT)
    *_, leaf = source.root.walk()
    parse_others()
    assert leaf in list(source.root.walk())


def test_calls_on_lines_are_those_whose_names_stand_there():
    source = read_source("a.js", "first();\nrows\n  .filter(keep(1))\n  .map(show);\n")
    assert [call.name for call in source.calls_on([3])] == ["filter", "keep"]
    assert [call.name for call in source.calls_on({1, 4, 9})] == ["first", "map"]
