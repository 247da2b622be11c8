"""The fixes as git's own hunks, and which of them each verdict is about."""

import io
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from git_grade.fixes import Fixes
from git_grade.verdicts import Judgement
from git_shared.git.changes import FileChange, Hunk, changes_between
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.place import Place


@dataclass(frozen=True)
class Piece:
    """One hunk of one file."""

    path: str
    hunk: Hunk
    change: FileChange = field(compare=False)


class Patch:
    def __init__(self, repo: Repository, fixes: Fixes) -> None:
        self.repo, self.fixes = repo, fixes
        self._contents: dict[str, bytes] = {}
        self.pieces = {
            change.path: [Piece(change.path, hunk, change) for hunk in change.hunks]
            for change in fixes.changes
            if not change.is_submodule
        }
        self._renamed = {change.old_path: change.path for change in fixes.changes}

    def load(self, names: Iterable[str | None]) -> None:
        """Read these blobs in one go."""
        missing = [name for name in names if name and name not in self._contents]
        self._contents |= dict.fromkeys(missing, b"") | read_blobs(self.repo, missing)

    def content(self, name: str | None) -> bytes:
        self.load([name])
        return self._contents.get(name or "", b"")

    def cited(self, judgement: Judgement) -> tuple[str, list[range]]:
        """The file and lines that it cites first, as they were just before the fixes."""
        locations = judgement.finding.locations
        path, spans = judgement.path or "", list(locations[0].lines if locations else ())
        if drift := self._drift.get(path):
            starts = (_followed(span.start, drift.hunks) for span in spans)
            pairs = zip(starts, spans, strict=True)
            return drift.path, [range(start, start + len(span)) for start, span in pairs]
        return path, spans

    def path_now(self, old_path: str) -> str:
        return self._renamed.get(old_path, old_path)

    def at_cited_lines(self, judgement: Judgement) -> list[Piece]:
        path, spans = self.cited(judgement)
        pieces = self.pieces.get(self.path_now(path), ())
        found: list[Piece] = []
        for span in spans:
            first = bisect_right(pieces, span.start, key=lambda one: one.hunk.old.stop)
            last = bisect_left(pieces, span.stop, key=lambda one: one.hunk.old.start)
            found += (one for one in pieces[first:last] if one.hunk.old)
        return found

    def at(self, place: Place) -> Piece | None:
        """The hunk that wrote the line, or else one that removed lines just beside it."""
        pieces = self.pieces.get(place.path, [])
        first = bisect_left(pieces, place.line, key=lambda one: one.hunk.new.stop)
        pieces = pieces[first : first + 2]
        writing = (one for one in pieces if place.line in one.hunk.new)
        beside = (place.line, place.line + 1)
        removing = (one for one in pieces if not one.hunk.new and one.hunk.new.start in beside)
        return next(writing, None) or next(removing, None)

    def without(self, change: FileChange, hunks: Sequence[Hunk]) -> bytes:
        """The file after the fixes, with these hunks undone."""
        old, new = (
            io.BytesIO(self.content(blob)).readlines()
            for blob in (change.old_blob, change.new_blob)
        )
        for hunk in sorted(hunks, key=lambda each: -each.new.start):
            restored = old[hunk.old.start - 1 : hunk.old.stop - 1]
            new[hunk.new.start - 1 : hunk.new.stop - 1] = restored
        return b"".join(new)

    @cached_property
    def _drift(self) -> dict[str, FileChange]:
        """What a rebase or a merge changed under the review."""
        reviewed, before = self.fixes.reviewed, self.fixes.before
        changes = changes_between(self.repo, reviewed, before) if reviewed != before else ()
        return {change.old_path: change for change in changes}


def overlap(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)


def _followed(line: int, hunks: Sequence[Hunk]) -> int:
    return line + sum(len(each.new) - len(each.old) for each in hunks if each.old.stop <= line)
