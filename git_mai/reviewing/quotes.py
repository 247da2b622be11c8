"""Which line of the patch each quoted line of a sheet is, after some were deleted."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from git_mai.reviewing.patch import PatchLine
from git_mai.reviewing.sheet import quoted


class Match(NamedTuple):
    line: PatchLine
    is_sure: bool  # otherwise the same text stands in several places that fit


class Quotes:
    def __init__(self, lines: Sequence[PatchLine]) -> None:
        self._lines = lines
        self._places: dict[str, list[int]] = {}
        for at, line in enumerate(lines):
            self._places.setdefault(key(quoted(line)), []).append(at)

    def __contains__(self, row: str) -> bool:
        return key(row) in self._places

    def matches(self, rows: Sequence[str]) -> list[Match]:
        """One for each row, up to the first that stands out of order."""
        options = [self._places[key(row)] for row in rows]
        earliest = [-1]
        for places in options:
            if places[-1] <= earliest[-1]:
                break
            earliest.append(places[bisect_right(places, earliest[-1])])
        del earliest[0]
        latest = [len(self._lines)]
        for places in reversed(options[: len(earliest)]):
            latest.append(places[bisect_left(places, latest[-1]) - 1])
        found: list[Match] = []
        for row, at in enumerate(earliest):
            follows_on = row > 0 and found[-1].is_sure and at == earliest[row - 1] + 1
            found.append(Match(self._lines[at], at == latest[-1 - row] or follows_on))
        return found


def key(row: str) -> str:
    """Editors trim the ends of lines, and turn one kind of space into another."""
    return (row[:3].replace("\xa0", " ") + "".join(row[3:].split())).rstrip()
