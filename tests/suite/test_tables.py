"""Tables are read, and their patterns compiled, at a first use that may be rare."""

import gc
import importlib
import pkgutil
from pathlib import Path

import msgspec
import pytest

from git_shared.code.conventions import conventions_in
from git_shared.code.language import language_of
from git_shared.code.languages import folders, homes
from git_shared.code.outside import outside_in
from git_shared.tables import Pattern, Rules, Table, typed

PACKAGES = [importlib.import_module(f"git_{name}") for name in ("pr", "mai", "grade", "shared")]


@pytest.fixture(scope="module")
def tables():
    for package in PACKAGES:
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    for suffix in homes():
        language_of(f"file{suffix}")
    for folder in folders():
        conventions_in(folder)
        outside_in(folder)
    gc.unfreeze()  # a command that an earlier test ran in this process has hidden what was there
    return [one for one in gc.get_objects() if type(one) is Table]


def patterns_in(value):
    if isinstance(value, Pattern):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from patterns_in(msgspec.structs.astuple(value))
    elif isinstance(value, dict):
        yield from patterns_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from patterns_in(item)


def test_every_table_loads_and_every_pattern_compiles(tables):
    languages = [language_of(f"file{suffix}") for suffix in homes()]
    for pattern in patterns_in([*languages, *(table() for table in tables)]):
        assert pattern.compiled.pattern, "an empty pattern matches everything"


def test_every_table_has_a_reader(tables):
    shipped = {path for one in PACKAGES for path in Path(one.__path__[0]).rglob("*.yml")}
    assert not shipped - {table.path for table in tables}


def test_an_unknown_key_is_an_error():
    class Shape(Rules):
        name: Pattern

    assert typed({"name": ["a", "b"]}, Shape).name.fullmatch("b")
    with pytest.raises(msgspec.ValidationError, match="nmae"):
        typed({"name": "a", "nmae": "b"}, Shape)
