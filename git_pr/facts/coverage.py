"""Which tests are about the changed code, the likeliest first."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import log
from posixpath import dirname

from msgspec import Struct

from git_pr.branch.importers import imports
from git_pr.branch.model import Branch
from git_pr.facts.hunks import size
from git_pr.facts.scope import is_edited
from git_pr.facts.test_files import TestFiles, holds_cases, stem_of, tested_name
from git_pr.facts.test_texts import names_change, namesakes, reaches_change
from git_pr.facts.ties import Tie, Ties, find_ties
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import family_of, folder_of
from git_shared.code.roles import Role
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.tables import Rules, Table


class _Rules(Rules):
    weights: dict[Tie, float]
    least_sum: float
    least_share: float
    most_related: int
    least_history: float
    least_commits: int
    most_named: int
    direct: dict[Tie, float]
    most_files: int
    most_read: int


_rules = Table(__file__, _Rules)


class Coverage(Struct, frozen=True):
    changed_tests: tuple[str, ...]
    own_tests: tuple[str, ...]  # those of them that hold a case, and are not just helpers
    other_tests: tuple[str, ...]  # unchanged, the likeliest first
    named_tests: tuple[str, ...]  # the few of those for which there is real evidence
    ties: Mapping[str, set[Tie]]  # by test

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "path": path,
                "changed": path in self.changed_tests,
                "reasons": [tie for tie in Tie if tie in self.ties.get(path, ())],
            }
            for path in (*self.changed_tests, *self.other_tests)
        ]


def index_tests(branch: Branch) -> TestFiles:
    changed = {
        file.path: "\n".join(file.new.lines)
        for file in branch.files
        if file.role is Role.TEST and file.new.exists and tested_name(file.path) is not None
    }
    return TestFiles(branch.tree, {family_of(file.path) for file in _tested(branch)}, changed)


def _tested(branch: Branch) -> list[FileDiff]:
    """The changed files whose tests are looked for."""
    present = (file for file in branch.files if file.new.exists)
    sources = [file for file in present if file.role is Role.SOURCE and folder_of(file.path)]
    sources = [file for file in sources if is_edited(file)] or sources
    return sorted(sources, key=size, reverse=True)[: _rules().most_files]


def find_coverage(branch: Branch, tests: TestFiles) -> Coverage:
    sources, changed = _tested(branch), tests.changed
    # The past is slow to search, and an author who changed tests has said which ones matter.
    old_paths = [file.change.old_path for file in sources if file.change.old_blob]
    earlier = branch.lookups.earlier_changes(old_paths) if tests.paths and not changed else []
    ties = {file.path: find_ties(file, branch, tests, earlier) for file in sources}

    doubted = [file for file in sources if not _is_tested(file, ties[file.path], changed)]
    alike = (test for file in doubted for test in namesakes(file, tests))
    likely = dict.fromkeys((*alike, *_ranked(doubted, ties, 0)))
    near = [test for test in likely if test not in changed][: _rules().most_read]
    named = [(test, file) for file in sources for test in _named_for(file, ties) - changed.keys()]
    wanted = list({*near, *(test for test, _ in named)})
    texts = {**(branch.lookups.texts(wanted) if wanted else {}), **changed}
    evident = {test for test, file in named if reaches_change(texts.get(test, ""), file)}
    for file in doubted:
        for test in (*near, *changed):
            text = texts.get(test, "")
            if tests.is_a_namesakes(test, file.path):
                continue  # the names in its text are the other file's
            is_meant = not tests.nearer_namesakes(test, file.path)
            if is_meant and family_of(test) == family_of(file.path) and imports(text, file.path):
                ties[file.path][test][Tie.IMPORT] = 1
            if names_change(test, text, file, branch):
                ties[file.path][test][Tie.USE] = 1
                evident.add(test)

    ranked = _ranked(sources, ties, _rules().least_sum)
    least = _rules().least_share * max(ranked.values(), default=0)
    others = [test for test, score in ranked.items() if score >= least and test not in changed]
    evident |= {
        test
        for file in sources
        for test, own in ties[file.path].items()
        if not changed
        if _exercises(test, file, own, branch)
        or _is_only_one(test, file, own, branch)
        or _follows(test, file, own, earlier)
    }
    evident -= {test for test in evident & texts.keys() if not holds_cases(test, texts[test])}
    changed_tests = tuple(sorted(changed, key=lambda test: -ranked.get(test, 0)))
    others = [test for test in ranked if test in others or test in evident - changed.keys()]
    others = others[: _rules().most_related]
    return Coverage(
        changed_tests,
        tuple(test for test in changed_tests if holds_cases(test, changed[test])),
        tuple(others),
        tuple([test for test in others if test in evident][: _rules().most_named]),
        {test: {tie for own in ties.values() for tie in own.get(test, ())} for test in ranked},
    )


def _ranked(files: Sequence[FileDiff], ties: Mapping[str, Ties], least: float) -> dict[str, float]:
    """Each test's score, the highest first. A file counts for more as more of it changed."""
    weights = _rules().weights
    scores: dict[str, float] = defaultdict(float)
    for file in files:
        for test, own in ties[file.path].items():
            if (total := sum(weights[tie] * strength for tie, strength in own.items())) >= least:
                scores[test] += total * log(2 + len(file.added) + len(file.removed))
    return dict(sorted(scores.items(), key=lambda pair: (-round(pair[1], 6), pair[0])))


def _named_for(file: FileDiff, ties: Mapping[str, Ties]) -> set[str]:
    named = (test for test, own in ties[file.path].items() if own.get(Tie.NAME) == 1)
    return {test for test in named if stem_of(tested_name(test) or "") == stem_of(file.path)}


def _exercises(test: str, file: FileDiff, ties: Mapping[Tie, float], branch: Branch) -> bool:
    """It names a changed function that no other file defines, and no library is likely to."""
    shares_scope = Tie.PACKAGE in ties and conventions_of(test).package_is_folder
    is_near = shares_scope or Tie.IMPORT in ties or Tie.NAME in ties
    for symbol in (change.symbol for change in file.symbols if Tie.USE in ties):
        rivals = {one.path for one in branch.definitions.get(symbol.name, ())} - {file.path}
        is_own = len(words_of(symbol.name)) > (1 if is_near else 2)
        is_function = symbol.is_callable and not symbol.is_constructor
        if is_function and is_own and not rivals and test in _users(symbol.name, branch):
            return True
    return False


def _is_only_one(test: str, file: FileDiff, ties: Mapping[Tie, float], branch: Branch) -> bool:
    """The one test file that is compiled with it, whose own subject calls the changed code."""
    if ties.get(Tie.PACKAGE) != 1 or not conventions_of(test).package_is_folder:
        return False
    users = (path for change in file.symbols for path in _users(change.symbol.name, branch))
    stems = {stem_of(path) for path in users if dirname(path) == dirname(test)}
    return dirname(test) == dirname(file.path) and stem_of(tested_name(test) or "") in stems


def _follows(
    test: str, file: FileDiff, ties: Mapping[Tie, float], earlier: Sequence[set[str]]
) -> bool:
    """It changed in most of the commits that changed the file."""
    together = sum({test, file.change.old_path} <= paths for paths in earlier)
    return together >= _rules().least_commits and ties.get(Tie.HISTORY, 0) >= _rules().least_history


def _users(name: str, branch: Branch) -> set[str]:
    return {place.path for place in branch.mentions.get(name, ())}


def _is_tested(file: FileDiff, ties: Ties, changed: Mapping[str, str]) -> bool:
    """A test of the branch's own gets the benefit of the doubt."""
    if not (file.symbols if file.after else is_edited(file)):
        return True  # nothing changed that a test could call
    inline = conventions_of(file.path).tests.inline
    return bool(inline and inline.search("\n".join(file.new.lines))) or any(
        (test in changed and own.keys() & {Tie.NAME, Tie.USE, Tie.PACKAGE})
        or any(own.get(tie, -1) >= least for tie, least in _rules().direct.items())
        for test, own in ties.items()
    )
