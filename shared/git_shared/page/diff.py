"""The rows of a diff, highlighted, with the changed part of an edited line marked."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from markupsafe import Markup

from git_shared.page.highlighting import Line, coloured, lexer_for, to_html

GAP = "@"
_LOOK_AHEAD = 4
_WORD = re.compile(r"\w+|\W", re.ASCII)


class Row(NamedTuple):
    sign: str  # "+", "-", " ", or GAP for a remark between lines
    text: str
    old: int | None = None
    new: int | None = None


class Shown(NamedTuple):
    row: Row
    html: Markup


def highlighted(
    path: str | None, rows: Sequence[Row], before: Sequence[str] = (), after: Sequence[str] = ()
) -> list[Shown]:
    """With no path, in no colours.

    Given the file's two versions, a hunk that begins inside a comment or a string is read rightly.
    """
    lines: dict[int, Line] = {}
    if lexer := path and lexer_for(path):
        for whole, sign in ((before, "-"), (after, "+")):
            if sign == "+" or any(row.sign == "-" for row in rows):
                for source, places in _stretches(rows, sign, whole):
                    found = coloured(source, lexer)
                    lines |= {at: found[number] for at, number in places.items()}
    marks = dict(_marks(rows))
    return [
        Shown(row, to_html(lines.get(at) or [("", row.text)], marks.get(at, range(0))))
        for at, row in enumerate(rows)
    ]


def _stretches(
    rows: Sequence[Row], sign: str, whole: Sequence[str]
) -> Iterator[tuple[Sequence[str], dict[int, int]]]:
    """The texts to read for one side, each with the place in it of every row that it holds."""
    own = [(at, row) for at, row in enumerate(rows) if row.sign in (sign, " ", GAP)]
    numbers = {at: n - 1 for at, row in own if (n := row.old if sign == "-" else row.new)}
    if numbers and all(n < len(whole) and whole[n] == rows[at].text for at, n in numbers.items()):
        yield whole[: max(numbers.values()) + 1], numbers
        return
    for is_gap, group in groupby(own, lambda each: each[1].sign == GAP):
        if not is_gap:
            hunk = list(group)
            yield [row.text for _, row in hunk], {at: n for n, (at, _) in enumerate(hunk)}


def _marks(rows: Sequence[Row]) -> Iterator[tuple[int, range]]:
    """What differs between a removed line and the next added one that is mostly the same."""
    runs = [list(run) for _, run in groupby(range(len(rows)), lambda at: rows[at].sign)]
    for gone, come in pairwise(runs):
        if (rows[gone[0]].sign, rows[come[0]].sign) != ("-", "+"):
            continue
        first = 0
        for old in gone:
            for place, new in enumerate(come[first : first + _LOOK_AHEAD], first):
                texts = rows[old].text, rows[new].text
                start, end = _shared_ends(*texts)
                differing = max(map(len, texts)) - start - end
                if 2 * differing < max(len(text.strip()) for text in texts):
                    yield from ((at, range(start, len(rows[at].text) - end)) for at in (old, new))
                    first = place + 1
                    break


def _shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters, in whole words, two lines share at the start and at the end."""
    one, other = _WORD.findall(old), _WORD.findall(new)
    start = _shared_start(one, other)
    end = _shared_start(one[len(start) :][::-1], other[len(start) :][::-1])
    return sum(map(len, start)), sum(map(len, end))


def _shared_start(one: Sequence[str], other: Sequence[str]) -> list[str]:
    pairs = zip(one, other, strict=False)
    return [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
