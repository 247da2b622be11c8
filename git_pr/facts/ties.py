"""What ties a test to a changed file. Nothing is run."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from functools import cache
from math import sqrt

from git_pr.branch.importers import import_spellings, module_names
from git_pr.branch.model import Branch
from git_pr.facts.layout import plain_name
from git_pr.facts.test_files import TestFiles, home_of, stem_of, tested_name
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import family_of
from git_shared.code.source import Symbol, SymbolKind
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff

_HINT = 0.25  # a use this weak orders the tests, but names none and covers no file


class Tie(StrEnum):
    NAME = auto()  # it is named for the file, or for a changed definition
    IMPORT = auto()
    USE = auto()  # of a changed definition
    PACKAGE = auto()
    HISTORY = auto()  # they changed together before
    SUBJECT = auto()  # its name has words of the file's path and changed definitions


Ties = dict[str, dict[Tie, float]]  # by test, each from 0 to 1


def find_ties(
    file: FileDiff, branch: Branch, tests: TestFiles, earlier: Sequence[set[str]]
) -> Ties:
    named, importing = _named(file, tests), _importing(file, branch, tests)
    aware = importing | {test for test, strength in named.items() if strength == 1}
    found = {
        Tie.NAME: named,
        Tie.IMPORT: _shared(importing),
        Tie.USE: _using(file, branch, tests, aware),
        Tie.PACKAGE: _shared(tests.at_home.get(home_of(file.path), ())),
    }
    ties: Ties = defaultdict(dict)
    for tie, strengths in found.items():
        for test, strength in strengths.items():
            if strength and family_of(test) == family_of(file.path):
                ties[test][tie] = strength
    for test, strength in _changed_with(file, tests, earlier).items():
        ties[test][Tie.HISTORY] = strength
    names = [*module_names(file.path), *_symbol_names(file)]
    subject = _words(" ".join(names)) | _words(" ".join(map(plain_name, names)))
    for test, own in ties.items():
        if (words := _words(tested_name(test) or "")) & subject:
            own[Tie.SUBJECT] = len(words & subject) / len(words)
    return ties


def _shared(tests: Iterable[str]) -> dict[str, float]:
    """What holds for many tests says little of each."""
    tests = list(tests)
    return {test: 1 / sqrt(len(tests)) for test in tests}


def _importing(file: FileDiff, branch: Branch, tests: TestFiles) -> set[str]:
    """An import that a nearer file of the same name would answer to is that file's."""
    own = import_spellings([file.path]).keys()
    found = tests.paths.intersection(branch.surroundings.importing_tests.get(file.path, ()))
    nearer = {test: tests.nearer_namesakes(test, file.path) for test in found}
    return {test for test in found if own.isdisjoint(import_spellings(nearer[test]))}


def _symbols(file: FileDiff) -> list[Symbol]:
    return [symbol for change in file.symbols if (symbol := change.after or change.before)]


def _symbol_names(file: FileDiff) -> set[str]:
    return {name for one in _symbols(file) for name in (one.name, one.owner) if name}


def _named(file: FileDiff, tests: TestFiles) -> dict[str, float]:
    """In another package a name counts only as far as it is this one file's."""
    stem, home = stem_of(file.path), home_of(file.path)
    module = plain_name("".join(module_names(file.path)[-1:]))
    defined = set(map(plain_name, _symbol_names(file)))
    strengths: dict[str, float] = {}
    for name in {stem, module, "", *defined}:
        for test in tests.named.get(name, ()):
            if home_of(test) == home:
                strengths[test] = 1
            elif conventions_of(file.path).package_is_folder:
                continue
            elif name == stem:
                is_only = len(tests.namesakes[stem]) == 1 or test in tests.changed
                strengths[test] = 1 if is_only else _likeness(home, home_of(test))
            elif name and not tests.namesakes[name]:
                strengths[test] = 0.5 / len(tests.named[name])
    for test in tests.at_home.get(home, ()):  # `test_send_fax` for the class `Fax`
        if _words(" ".join(defined - {stem})) & _words(tested_name(test) or ""):
            strengths.setdefault(test, 0.5)
    for kind in home[:1] + home[-1:]:  # `carts_spec` for `controllers/carts_controller`
        if (short := stem.removesuffix(kind.removesuffix("s"))) not in (stem, ""):
            strengths = dict.fromkeys(tests.named.get(short, ()), 0.5) | strengths
    # The branch's own `PayOrderTest` for `PayOrderController`, where no `PayOrder` claims it.
    start = plain_name("".join(words_of(file.path.rpartition("/")[2].partition(".")[0])[:-1]))
    if start and not tests.namesakes[start]:
        own = (test for test in tests.named.get(start, ()) if test in tests.changed)
        strengths = dict.fromkeys(own, 0.5) | strengths
    return {
        test: strength
        for test, strength in strengths.items()
        if not tests.is_a_namesakes(test, file.path)
    }


def _likeness(one: Sequence[str], other: Sequence[str]) -> float:
    return len({*one} & {*other}) / len({*one, *other}) if one[-1:] == other[-1:] else 0


def _using(file: FileDiff, branch: Branch, tests: TestFiles, aware: set[str]) -> dict[str, float]:
    """A name that other files define too, or a single word, may mean something else.

    It is then only a hint, unless the test is `aware` of the file, by an import or by its name.
    """
    shares_scope = conventions_of(file.path).package_is_folder
    strengths: dict[str, float] = defaultdict(float)
    for symbol in _symbols(file):
        users = tests.paths.intersection(one.path for one in branch.mentions.get(symbol.name, ()))
        rivals = {one.path for one in branch.definitions.get(symbol.name, ())} | {file.path}
        is_distinct = symbol.is_public and len(words_of(symbol.name)) > 1
        is_clear = len(rivals) == 1 and (is_distinct or symbol.kind is SymbolKind.CLASS)
        for test, share in _shared(users).items():
            if test not in aware and tests.is_a_namesakes(test, file.path):
                continue
            is_near = home_of(test) == home_of(file.path)
            strength = 1 if is_near else share / len(rivals) * (1 if is_distinct else 0.3)
            if not (is_clear or test in aware or (is_near and shares_scope)):
                strength = min(strength, _HINT)
            strengths[test] = max(strengths[test], strength)
    return strengths


def _changed_with(
    file: FileDiff, tests: TestFiles, earlier: Sequence[set[str]]
) -> dict[str, float]:
    """A sweeping commit says little, and so does a single one."""
    shares: dict[str, float] = defaultdict(float)
    total = 1.0
    for paths in (paths for paths in earlier if file.change.old_path in paths):
        weight = min(1, 6 / len(paths))
        total += weight
        for test in paths & tests.paths:
            shares[test] += weight
    return {test: share / total for test, share in shares.items()}


@cache
def _words(text: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in words_of(text))
