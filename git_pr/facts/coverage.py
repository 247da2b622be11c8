"""Which tests are about the changed code. Nothing is run: names and references are the evidence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from posixpath import dirname

from git_pr.branch.model import Branch, ChangedFile
from git_pr.facts import rules
from git_pr.facts.layout import plain_name
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import family_of, folder_of
from git_shared.code.roles import Role
from git_shared.git.changes import Status

_COMPOUND_NAME = re.compile(r"[a-z0-9](?:_[a-z]|[A-Z])")
_MOST_TEST_FILES = 10  # a name that more of them use is everyday vocabulary


@dataclass(frozen=True)
class Coverage:
    changed_tests: tuple[str, ...]
    other_tests: tuple[str, ...]  # unchanged, but named for changed code or naming it
    untested: tuple[ChangedFile, ...]


def find_coverage(branch: Branch) -> Coverage:
    present = [file for file in branch.files if file.change.status is not Status.REMOVED]
    changed = [f.path for f in present if f.role is Role.TEST and tested_name(f.path) is not None]
    sources = [file for file in present if file.role is Role.SOURCE and _changes_behaviour(file)]
    tests, namesakes = _index(branch.tree, sources)
    named: list[str] = []
    naming: list[str] = []
    untested = []
    for file in sources:
        by_name = list(_named_for(file, tests, namesakes, changed))
        by_reference = list(_naming(file, branch))
        named += by_name
        naming += by_reference
        if not by_name and not by_reference and not _has_own_tests(file):
            untested.append(file)
    others = dict.fromkeys(path for path in (*named, *naming) if path not in changed)
    return Coverage(tuple(changed), tuple(others), tuple(untested))


@cache
def tested_name(path: str) -> str | None:
    """What the file's name says that it tests, or None if it holds no tests."""
    tests = conventions_of(path).tests
    stem = path.rpartition("/")[2].rpartition(".")[0]
    if match := tests.names and tests.names.fullmatch(stem):
        return match[match.lastindex or 0]
    return stem if tests.paths and tests.paths.search(path) else None


def case_names(path: str, text: str) -> dict[str, None]:
    """The names of the test cases that the text begins, in their order."""
    matches = (m for each in conventions_of(path).tests.cases for m in each.finditer(text))
    return dict.fromkeys(m[m.lastindex or 0] for m in sorted(matches, key=lambda m: m.start()))


def _changes_behaviour(file: ChangedFile) -> bool:
    return bool(file.symbols) if file.after else bool(folder_of(file.path) and file.change.hunks)


def _has_own_tests(file: ChangedFile) -> bool:
    inline = conventions_of(file.path).tests.inline
    return bool(inline and inline.search("\n".join(file.new_lines)))


def _stem(path: str) -> str:
    return plain_name(path.rpartition("/")[2].partition(".")[0])


def _symbol_names(file: ChangedFile) -> set[str]:
    return {symbol.name for change in file.symbols if (symbol := change.after or change.before)}


def _index(
    tree: Mapping[str, str], sources: list[ChangedFile]
) -> tuple[dict[str, list[str]], Counter[str]]:
    """Test files by what they are named for, and how many other files have each name."""
    families = {family_of(file.path) for file in sources}
    tests: dict[str, list[str]] = {}
    namesakes: Counter[str] = Counter()
    for path in tree if sources else ():
        if family_of(path) not in families:
            continue
        if (name := tested_name(path)) is not None:
            tests.setdefault(_stem(name), []).append(path)
        else:
            namesakes[_stem(path)] += 1
    return tests, namesakes


def _named_for(
    file: ChangedFile, tests: Mapping[str, list[str]], namesakes: Counter[str], changed: list[str]
) -> Iterator[str]:
    stem, home = _stem(file.path), _home(file.path)
    for name in dict.fromkeys([stem, "", *sorted(map(plain_name, _symbol_names(file)))]):
        for test in tests.get(name, ()):
            is_for_it = name == stem and (namesakes[stem] == 1 or test in changed)
            if family_of(test) == family_of(file.path) and (is_for_it or _home(test) == home):
                yield test


@cache
def _home(path: str) -> tuple[str, ...]:
    layout = rules.testing().layout_folders
    return tuple(folder for folder in dirname(path).split("/") if folder and folder not in layout)


def _naming(file: ChangedFile, branch: Branch) -> Iterator[str]:
    """Tests that use a changed definition's name, where it can hardly mean anything else."""
    home, kind = _home(file.path), family_of(file.path)
    for change in file.symbols:
        if (symbol := change.after) is None:
            continue
        paths = dict.fromkeys(place.path for place in branch.mentions.get(symbol.name, ()))
        tests = [
            path for path in paths if family_of(path) == kind and tested_name(path) is not None
        ]
        is_distinct = symbol.is_public and _COMPOUND_NAME.search(symbol.name)
        if is_distinct and len(tests) <= _MOST_TEST_FILES:
            yield from tests
        else:
            yield from (test for test in tests if _home(test) == home)
