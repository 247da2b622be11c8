"""The few lines that a person would look at to check a verdict, as a unified diff."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from git_grade.explaining.phrases import without_values
from git_grade.fixes import Fixes
from git_grade.patch import Patch, Piece
from git_grade.verdicts import Judgement
from git_shared.code.languages import is_code
from git_shared.git.changes import Hunk
from git_shared.git.repository import Repository
from git_shared.place import Place
from git_shared.redaction import is_secret_file, redact
from git_shared.text import MEGABYTE, decode, one_line, printable, shorten, split_lines

_CONTEXT = 2
_MOST_LINES = 10  # on each side of a hunk
_LONGEST_LINE = 200
_DEFINITION = re.compile(r"\n\n(?=(?:def|class|func|fn|function|pub|export|static) \w)")


def with_hunks(
    repo: Repository, judgements: Sequence[Judgement], fixes: Mapping[str, Fixes]
) -> tuple[Judgement, ...]:
    about_secrets = [each for each in judgements if each.is_about_secret]
    guarded = {place.path for each in about_secrets for place in each.evidence}
    guarded |= {each.path for each in about_secrets if each.path}
    writers = {commit: _Writer(Patch(repo, own), guarded) for commit, own in fixes.items()}
    for commit, writer in writers.items():
        writer.load([each for each in judgements if each.finding.reviewed == commit])
    return tuple(
        replace(each, hunk=writers[each.finding.reviewed].hunk(each)) for each in judgements
    )


class _Writer:
    def __init__(self, patch: Patch, guarded: set[str]) -> None:
        self._patch = patch
        self._guarded = guarded  # files in which a reviewer saw a secret, whatever it looks like
        self._read: dict[tuple[str, str | None], list[str]] = {}

    def load(self, judgements: Sequence[Judgement]) -> None:
        paths = {place.path for each in judgements for place in each.evidence}
        paths |= {self._patch.path_now(self._patch.cited(each)[0]) for each in judgements}
        changed = [each for each in self._patch.fixes.changes if each.path in paths]
        blobs = [blob for each in changed for blob in (each.old_blob, each.new_blob)]
        self._patch.load([*blobs, *(self._name(path) for path in paths if path)])

    def _name(self, path: str) -> str:
        return f"{self._patch.fixes.after}:{path}"

    def hunk(self, judgement: Judgement) -> str:
        """The edit that decided it; with none, the cited code as it still stands."""
        shown = ((self._patch.at(place), place.line) for place in judgement.evidence)
        cited = [(piece, 0) for piece in self._patch.at_cited_lines(judgement)]
        for piece, line in (*shown, *cited):
            if piece:
                # Code that was moved makes sense only beside the place that it left.
                left = [one for one, _ in cited[:1] if not (one.hunk.new or piece.hunk.old)]
                apart = (one for one in left if abs(one.hunk.new.start - line) > 2 * _CONTEXT)
                return "\n".join(filter(None, (self._edit(one, line) for one in (*apart, piece))))
        spans = self._patch.cited(judgement)[1]
        if not judgement.evidence or not spans:
            return ""
        return self._standing(judgement.evidence[0], min(len(spans[0]), _MOST_LINES))

    def _standing(self, place: Place, size: int) -> str:
        lines = self._lines(place.path, self._name(place.path))
        span = range(max(1, place.line - _CONTEXT), place.line + size + _CONTEXT)
        rows = list(_rows(" ", lines, span))
        return _text(place.path, span.start, span.start, rows)

    def _edit(self, piece: Piece, line: int) -> str:
        """Hunks so close that their context meets are shown together, as git does."""
        change = piece.change
        old = self._lines(change.old_path, change.old_blob, piece.path)
        new = self._lines(piece.path, change.new_blob, change.old_path)
        if (change.old_blob and not old and piece.hunk.old) or (not new and piece.hunk.new):
            return ""
        hunks, first, last = _neighbourhood(change.hunks, piece.hunk)
        start = max(1, first, hunks[0].new.start - _CONTEXT)
        rows: list[str] = []
        at = start
        for hunk in hunks:
            rows += _rows(" ", new, range(at, hunk.new.start))
            rows += _cut("-", old, hunk.old, 0)
            rows += _cut("+", new, hunk.new, line)
            at = hunk.new.stop
        rows += _rows(" ", new, range(at, min(at + _CONTEXT, last or at + _CONTEXT)))
        return _text(piece.path, start + hunks[0].old.start - hunks[0].new.start, start, rows)

    def _lines(self, path: str, blob: str | None, alias: str = "") -> list[str]:
        """With secrets hidden; none if the file may not be quoted."""
        if (path, blob) not in self._read:
            data = self._patch.content(blob)
            is_closed = is_secret_file(path) or is_secret_file(alias) or len(data) > MEGABYTE
            text = "" if is_closed else decode(data) or ""
            lines = split_lines(_redacted("" if "\0" in text else text, path))
            if not self._guarded.isdisjoint((path, alias)):
                lines = [without_values(shorten(line, 2 * _LONGEST_LINE)) for line in lines]
            self._read[path, blob] = lines
        return self._read[path, blob]


def _redacted(text: str, path: str) -> str:
    """By definitions, since few hold a word that calls for the slow search, and most are twins."""
    is_divisible = is_code(path) and "PRIVATE KEY" not in text
    parts = _DEFINITION.split(text) if is_divisible else [text]
    return "\n\n".join(redact(part, path) for part in parts)


def _neighbourhood(hunks: Sequence[Hunk], own: Hunk) -> tuple[Sequence[Hunk], int, int]:
    """The hunk with a close one on either side, and the lines at which the others begin (or 0)."""
    low = bisect_left(hunks, own.new.start, key=lambda each: each.new.start)
    high = low + 1
    if low and _are_close(hunks[low - 1], own):
        low -= 1
    if high < len(hunks) and _are_close(own, hunks[high]):
        high += 1
    first = hunks[low - 1].new.stop if low else 0
    return hunks[low:high], first, hunks[high].new.start if high < len(hunks) else 0


def _are_close(one: Hunk, following: Hunk) -> bool:
    size = sum(len(each.old) + len(each.new) for each in (one, following))
    return following.new.start - one.new.stop <= _CONTEXT and size <= _MOST_LINES


def _rows(sign: str, lines: Sequence[str], span: range) -> Iterator[str]:
    for line in lines[span.start - 1 : span.stop - 1]:
        yield sign + printable(shorten(line.rstrip(), _LONGEST_LINE))


def _cut(sign: str, lines: Sequence[str], span: range, line: int) -> Iterator[str]:
    """Of a long run, the part around the line that matters."""
    if len(span) <= _MOST_LINES + 2:
        yield from _rows(sign, lines, span)
        return
    start = line - _MOST_LINES // 2 if line in span else span.start
    start = max(span.start, min(start, span.stop - _MOST_LINES))
    if start > span.start:
        yield f"{sign}… {start - span.start} more"
    yield from _rows(sign, lines, range(start, start + _MOST_LINES))
    if left := span.stop - start - _MOST_LINES:
        yield f"{sign}… {left} more"


def _text(path: str, old_start: int, new_start: int, rows: Sequence[str]) -> str:
    header = f"@@ -{old_start} +{new_start} @@ {one_line(path)}"
    return "\n".join([header, *rows]) if rows else ""
