"""One name put for another throughout a change."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.rules import fact, stems
from git_pr.behaviour.subjects import subject_of
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version
from git_shared.git.changes import Hunk
from git_shared.place import Place

_LEAST_SWAPS = 3
_MOST_SWAPPED = 8  # names that leave one hunk, or enter it
_MOST_HUNKS = 400
_NEARLY_ALL = 0.75
_LARGEST_HUNK = 400  # its old lines times its new
_LONGEST_LINE = 400
_NAME = re.compile(r"((?:\b[a-z]\.(?=\w+\())?\b[A-Za-z_]\w*)([(<])?")


def of_swap(files: Sequence[FileDiff], said: Set[str]) -> Behaviour | None:
    """One name for another, in several places and nearly wherever either is touched."""
    hunks = [(file, one) for file in files for one in file.change.hunks]
    hunks = [each for each in hunks if 0 < len(each[1].old) * len(each[1].new) <= _LARGEST_HUNK]
    places: dict[tuple[str, str], list[tuple[FileDiff, Hunk]]] = {}
    touched: Counter[str] = Counter()
    for file, hunk in hunks if _LEAST_SWAPS <= len(hunks) <= _MOST_HUNKS else ():
        went, came = _swapped(file, hunk)
        touched.update((*went, *came))
        for pair in _pairs(went, came):
            places.setdefault(pair, []).append((file, hunk))
    regular = [
        pair
        for pair, each in places.items()
        if len(each) >= _NEARLY_ALL * max(map(touched.__getitem__, pair))
        and _is_shared(each, *pair)
    ]
    if not regular:
        return None
    pair = max(
        regular, key=lambda x: (len(stems(" ".join(x)) & said), len(places[x]), len(x[0] + x[1]))
    )
    was, now = (name.rstrip("(") for name in pair)
    if files[0].diff.renames.get(was) == now:
        return None
    first, *others = (Place(file.path, hunk.new.start) for file, hunk in places[pair])
    homes = (subject_of(file, file.new.source.enclosing(x.new.start)) for file, x in places[pair])
    subjects = dict.fromkeys(
        sorted(
            (x for x in homes if x.own_name.rpartition(".")[2] != now),
            key=lambda x: x.noun == "file",
        )
    )
    lines = sum(len(hunk.new) for _, hunk in places[pair])
    return fact(Deed("swapped", (now,), was=was), first, *subjects, lines=lines)._replace(
        repeats=tuple(others)
    )


def _pairs(went: Sequence[str], came: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Where several calls, or several other names, change at once, only their order pairs them."""
    for is_call in (True, False):
        old, new = ([x for x in side if x.endswith("(") == is_call] for side in (went, came))
        if len(old) == len(new):
            yield from zip(old, new, strict=True)


def _swapped(file: FileDiff, hunk: Hunk) -> tuple[list[str], list[str]]:
    old, new = _names(file.old, hunk.old), _names(file.new, hunk.new)
    went, came = [x for x in old if x not in new], [x for x in new if x not in old]
    is_even = abs(len(went) - len(came)) <= 1 and len(came) <= _MOST_SWAPPED
    return (went, came) if is_even else ([], [])


def _names(version: Version, lines: range) -> dict[str, None]:
    """A function's has its bracket, so that it is not paired with a variable's."""
    code = (
        at
        for at in version.within(lines)
        if not (version.is_import_at(at) or version.is_test_at(at))
    )
    found = (_NAME.finditer(version.source.bare_lines[at - 1][:_LONGEST_LINE]) for at in code)
    return dict.fromkeys(one[1] + "(" * bool(one[2]) for each in found for one in each)


def _is_shared(each: Sequence[tuple[FileDiff, Hunk]], was: str, now: str) -> bool:
    """Two functions, or two names that are alike: no keyword, and no local of one definition."""
    homes = {file.new.source.enclosing(hunk.new.start) or file for file, hunk in each}
    old, new = set(words_of(was)), set(words_of(now))
    is_kin = was.endswith("(") or bool(old & new)
    return len(homes) >= _LEAST_SWAPS and is_kin and max(len(old), len(new)) > 1
