"""The tree's test files, by what their names and places say that they test."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from posixpath import basename, commonpath, dirname

from git_pr.facts import rules
from git_pr.facts.layout import plain_name
from git_shared.code.conventions import conventions_of
from git_shared.code.languages import suffixes_in
from git_shared.diff.model import FileDiff


class TestFiles:
    """Those in the given families of languages."""

    def __init__(
        self, tree: Iterable[str], families: Collection[str], changed: Mapping[str, str]
    ) -> None:
        self.changed = changed  # the texts of those that the branch changes
        self.paths: set[str] = set()
        self.named: dict[str, list[str]] = defaultdict(list)  # by the stem of what they test
        self.at_home: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self.namesakes: dict[str, list[str]] = defaultdict(list)  # the other files, by stem
        suffixes = suffixes_in(families)
        for path in (path for path in tree if path.lower().endswith(suffixes)):
            if (name := tested_name(path)) is None:
                self.namesakes[stem_of(path)].append(path)
                continue
            self.paths.add(path)
            self.named[stem_of(name)].append(path)
            self.at_home[home_of(path)].append(path)

    def nearer_namesakes(self, test: str, path: str) -> list[str]:
        """The files of the same name that lie nearer to the test."""
        alike = (one for one in self.namesakes[stem_of(path)] if basename(one) == basename(path))
        own = _nearness(test, path)
        return [one for one in alike if _nearness(test, one) > own]

    def is_a_namesakes(self, test: str, path: str) -> bool:
        """Whether it bears the file's name, but for a nearer file of that name."""
        is_alike = stem_of(tested_name(test) or "") == stem_of(path)
        return is_alike and bool(self.nearer_namesakes(test, path))


def _nearness(test: str, path: str) -> tuple[float, int]:
    one, other = set(home_of(test)), set(home_of(path))
    return len(one & other) / len(one | other) if one | other else 1, len(commonpath((test, path)))


@cache
def tested_name(path: str) -> str | None:
    """What the file's name says that it tests, or None if it holds no tests."""
    tests = conventions_of(path).tests
    stem = path.rpartition("/")[2].rpartition(".")[0]
    if match := tests.names and (
        tests.names.fullmatch(stem) or tests.names.fullmatch(stem.partition(".")[0])
    ):
        return match[match.lastindex or 0]
    return stem if tests.paths and tests.paths.search(path) else None


def case_names(path: str, text: str) -> dict[str, None]:
    """The names of the test cases that the text begins, in their order."""
    matches = (m for each in conventions_of(path).tests.cases for m in each.finditer(text))
    return dict.fromkeys(m[m.lastindex or 0] for m in sorted(matches, key=lambda m: m.start()))


@cache
def cases_changed(file: FileDiff) -> tuple[list[str], list[str]]:
    """Those that came and those that went, but not one that was renamed or moved."""
    tests = [one for one in file.diff.files if one.role is file.role]
    before, after = (case_names(file.path, side.text) for side in (file.old, file.new))
    went = [name for name in before if name not in after]
    came = [name for name in after if name not in before]
    renamed = set(_renamed(file, went, came))
    went, came = ([name for name in names if name not in renamed] for names in (went, came))
    went = [name for name in went if name.isidentifier() or name not in file.new.text]
    return (
        [x for x in came if not any(x in one.old.text and x not in one.new.text for one in tests)],
        [x for x in went if not any(x in one.new.text and x not in one.old.text for one in tests)],
    )


def _renamed(file: FileDiff, went: list[str], came: list[str]) -> Iterator[str]:
    """Both names, where one run of lines takes a case out and puts another in."""
    for hunk in file.change.hunks if went and came else ():
        old, new = (
            [name for name in names if any(name in side.lines[at - 1] for at in side.within(lines))]
            for names, side, lines in ((went, file.old, hunk.old), (came, file.new, hunk.new))
        )
        yield from (*old, *new) if old and new else ()


def holds_cases(path: str, text: str) -> bool:
    """A helper may be named and placed as a test is, and a build tag keeps a test from running."""
    tests = conventions_of(path).tests
    is_off = tests.switched_off and tests.switched_off.match(text)
    return not is_off and any(one.search(text) for one in (*tests.cases, rules.testing().any_case))


def stem_of(path: str) -> str:
    return plain_name(path.rpartition("/")[2].partition(".")[0])


def home_of(path: str) -> tuple[str, ...]:
    """Its package: the same for `src/shop/cart.py` and `tests/shop/test_cart.py`."""
    return _home(dirname(path))


@cache
def _home(folder: str) -> tuple[str, ...]:
    layout = rules.testing().layout_folders
    names = (
        name.removesuffix(".tests").removesuffix(".test") for name in folder.lower().split("/")
    )
    return tuple(name for name in names if name and name not in layout)
