"""The part of a changed file that a model is shown, and may therefore cite."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from git_shared.git.changes import Hunk
from git_shared.redaction import is_secret_file, redact
from git_shared.text import one_line, shorten, split_lines

_CONTEXT_LINES = 3
_FOCUS_LINES = 8
_LONGEST_LINE = 200
_LONGEST_LINE_READ = 4000


class Excerpt(Struct, frozen=True):
    path: str
    text: str
    lines: frozenset[int]  # of the new file
    added_lines: frozenset[int]


class _Row(NamedTuple):
    number: int  # in the new file; for a removed line, of the line that follows it
    mark: str
    code: str

    def __str__(self) -> str:
        number = "" if self.mark == "-" else self.number
        return f"{self.mark}{number}| {shorten(self.code, _LONGEST_LINE)}\n"


def excerpt_of(
    path: str,
    old: Sequence[str],
    new: Sequence[str],
    hunks: Sequence[Hunk],
    *,
    room: int,
    focus: Collection[int] = (),
) -> Excerpt:
    """At most `room` characters of the diff, nearest to the `focus` lines first. No secrets."""
    heading = f"File: {one_line(path)}\n"
    if is_secret_file(path):
        return Excerpt(path, f"{heading}(withheld)\n", frozenset(), frozenset())
    wanted = {n for line in focus for n in range(line - _FOCUS_LINES, line + _FOCUS_LINES + 1)}
    for hunk in hunks:
        wanted.update(range(hunk.new.start - _CONTEXT_LINES, hunk.new.stop + _CONTEXT_LINES))
    every_row = _rows(redacted_lines(path, old), redacted_lines(path, new), hunks)
    rows = [row for row in every_row if row.number in wanted]
    shown = _nearest(rows, focus, room - len(heading))
    return Excerpt(
        path,
        heading + "".join(map(str, shown)),
        frozenset(row.number for row in shown if row.mark != "-"),
        frozenset(row.number for row in shown if row.mark == "+"),
    )


def redacted_lines(path: str, lines: Sequence[str]) -> list[str]:
    """The whole file at once, since a private key spans lines."""
    text = redact("".join(f"{line[:_LONGEST_LINE_READ]}\n" for line in lines), path)
    return split_lines(text)


def _rows(old: Sequence[str], new: Sequence[str], hunks: Sequence[Hunk]) -> Iterator[_Row]:
    removed = {hunk.new.start: old[hunk.old.start - 1 : hunk.old.stop - 1] for hunk in hunks}
    added = {number for hunk in hunks for number in hunk.new}
    for number in range(1, len(new) + 2):
        yield from (_Row(number, "-", code) for code in removed.get(number, ()))
        if number <= len(new):
            yield _Row(number, "+" if number in added else " ", new[number - 1])


def _nearest(rows: Sequence[_Row], focus: Collection[int], room: int) -> list[_Row]:
    def distance(index: int) -> int:
        return min((abs(rows[index].number - line) for line in focus), default=0)

    kept = []
    for index in sorted(range(len(rows)), key=distance):
        room -= len(str(rows[index]))
        if room < 0:
            break
        kept.append(index)
    return [rows[index] for index in sorted(kept)]
