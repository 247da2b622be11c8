"""The files of the diff as the page shows them: highlighted, folded if large, with threads."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from git_mai import changes
from git_mai.reviewing.patch import PatchLine, Role, patch_lines
from git_mai.reviewing.threads import Placed, inline
from git_shared.code.classifier import Classifier
from git_shared.git.changes import FileChange
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.page.diff import GAP, Row, Shown, highlighted
from git_shared.text import MEGABYTE, decode, shorten, split_lines

_FOLDED_ABOVE = 400  # rows of one file
_LONGEST_LINE = 5000
# What a page can afford, which goes to the smallest files first.
_SHOWN_ROWS = 50_000
_COLOURED_CHARACTERS = 1_000_000
_LEADING_LINES = 6000  # read only to colour the hunks after them rightly


class File(NamedTuple):
    change: FileChange
    rows: Sequence[Shown]
    threads: Mapping[int | None, Sequence[Placed]]  # by row; under None, those on no row
    remarks: Sequence[str]
    folded_as: str  # why it starts folded, if it does
    is_left_out: bool

    @property
    def all_threads(self) -> list[Placed]:
        return [placed for threads in self.threads.values() for placed in threads]


def files_of(
    repo: Repository, span: changes.Span, threads: Sequence[Placed]
) -> tuple[list[File], list[Placed]]:
    """Also the threads that are on none of them."""
    lines = patch_lines(repo, span)
    under = inline(threads, lines)
    changed = {change.path: change for change in changes.files(repo, span)}
    places = {path: list(own) for path, own in groupby(range(len(lines)), lambda n: lines[n].path)}
    rows = {path: dict(_rows(lines, own)) for path, own in places.items()}
    classifier = Classifier.at(repo, span.old, changed)
    roles = {path: classifier.role_of_change(change) for path, change in changed.items()}
    shown = _afforded({path: len(own) for path, own in rows.items()}, _SHOWN_ROWS)
    counted = [path for path in shown if path in roles and roles[path].is_counted]
    sizes = {path: sum(len(row.text) for row in rows[path].values()) for path in counted}
    coloured = _afforded(sizes, _COLOURED_CHARACTERS)
    versions = _versions(repo, {path: (changed[path], rows[path]) for path in coloured})
    files = []
    for path in sorted(changed, key=lambda path: path.rpartition("/")[::2]):  # folder by folder
        change = changed[path]
        own = rows[path] if path in shown else {}
        positions = {at: position for position, at in enumerate(own)}
        by_row: dict[int | None, list[Placed]] = {}
        for at in filter(under.__contains__, places.get(path, ())):
            by_row.setdefault(positions.get(at), []).extend(under.pop(at))
        before, after = versions.get(path, ((), ()))
        readable = [_readable(row, before, after) for row in own.values()]
        reason = "" if roles[path].is_counted else str(roles[path])
        reason = reason or ("large" if len(own) > _FOLDED_ABOVE else "")
        files.append(
            File(
                change,
                highlighted(path if path in coloured else None, readable, before, after),
                by_row,
                list(_remarks([lines[at] for at in places.get(path, ())], change)),
                reason if own else "",
                is_left_out=bool(rows.get(path)) and not own,
            )
        )
    return files, [placed for rest in under.values() for placed in rest]


def _afforded(costs: Mapping[str, int], budget: int) -> set[str]:
    paths = set()
    for path in sorted(costs, key=lambda path: (costs[path], path)):
        if (budget := budget - costs[path]) >= 0:
            paths.add(path)
    return paths


def _rows(lines: Sequence[PatchLine], own: Sequence[int]) -> Iterator[tuple[int, Row]]:
    for at in own:
        line = lines[at]
        text = shorten(line.text.removesuffix("\r"), _LONGEST_LINE)
        if line.role is Role.HUNK or text.startswith("\\"):
            yield at, Row(GAP, text.removeprefix("\\ "))
        elif line.role is Role.CODE:
            yield at, Row(text[:1] or " ", text[1:], line.old, line.new)


def _versions(
    repo: Repository, files: Mapping[str, tuple[FileChange, Mapping[int, Row]]]
) -> dict[str, tuple[Sequence[str], Sequence[str]]]:
    costs = {
        path: 0
        if any("\ufffd" in row.text for row in rows.values())
        else change.hunks[-1].new.stop * (1 + bool(change.deletions)) - change.additions
        for path, (change, rows) in files.items()
        if change.hunks and not change.is_submodule
    }
    chosen = [files[path][0] for path in _afforded(costs, _LEADING_LINES)]
    blobs = read_blobs(repo, (b for c in chosen for b in (c.old_blob, c.new_blob) if b))
    small = {name: data for name, data in blobs.items() if len(data) <= MEGABYTE}
    texts = {name: split_lines(decode(data) or "") for name, data in small.items()}
    return {
        c.path: (texts.get(c.old_blob or "", ()), texts.get(c.new_blob or "", ())) for c in chosen
    }


def _readable(row: Row, before: Sequence[str], after: Sequence[str]) -> Row:
    """A patch is read as UTF-8, but the file itself in its own encoding."""
    lines, number = (after, row.new) if row.new else (before, row.old)
    if "\ufffd" in row.text and number and number <= len(lines):
        return row._replace(text=shorten(lines[number - 1], _LONGEST_LINE))
    return row


def _remarks(lines: Sequence[PatchLine], change: FileChange) -> Iterator[str]:
    """What changed that the rows cannot show."""
    header = [line.text for line in lines if line.role is Role.FILE]
    modes = [text.split()[-1] for text in header if text.startswith(("old mode", "new mode"))]
    code = [line.text for line in lines if line.role is Role.CODE]
    had_cr, has_cr = (any(t[0] == sign and t[-1] == "\r" for t in code if t) for sign in "-+")
    if modes:
        yield f"Its mode changed from {' to '.join(modes)}."
    if change.is_symlink:
        yield "A symbolic link."
    if change.additions and change.deletions and had_cr != has_cr:
        yield f"Line ends changed from {'CRLF to LF' if had_cr else 'LF to CRLF'}."
    if change.is_binary:
        yield "A binary file."
    elif not code and not modes:
        yield "Renamed, with no other change." if change.path != change.old_path else "It is empty."
