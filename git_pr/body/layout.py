"""Refreshing the generated blocks of a body, and no other byte of it."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from git_pr.body import markers
from git_pr.body.markers import Marked
from git_pr.body.outline import Outline
from git_pr.body.placement import find_slots
from git_pr.description.blocks import BlockName


class Content(Struct, frozen=True):
    heading: str
    text: str


class Canvas(Struct, frozen=True):
    """A template or an existing body, and how to write on it."""

    outline: Outline
    language: str
    fill_sections: bool = True  # False keeps a person's own text in one piece
    force: bool = False  # replace even the blocks that a person edited
    summary: str = ""  # the author's own Markdown, which opens the overview

    def owns(self, block: Marked) -> bool:
        is_known = block.version == markers.VERSION and block.name in tuple(BlockName)
        return is_known and (self.force or not block.is_edited)

    @property
    def newline(self) -> str:
        crlf = sum(line.endswith("\r\n") for line in self.outline.lines)
        return "\r\n" if crlf * 2 >= len(self.outline.lines) > 0 else "\n"


def lay_out(canvas: Canvas, contents: Mapping[BlockName, Content]) -> str:
    """The body with exactly these blocks, besides any that are no longer ours to touch."""
    outline = canvas.outline
    if canvas.summary and BlockName.OVERVIEW not in contents:
        contents = {BlockName.OVERVIEW: Content("", ""), **contents}
    present = {block.name for block in outline.blocks}
    missing = [name for name in contents if name not in present]
    inserted: dict[int, list[str]] = {}
    for name, slot in find_slots(outline, missing, fill_sections=canvas.fill_sections).items():
        content = contents[name]
        text = _marked(canvas, name, content, slot.heading_level if content.heading else 0)
        inserted.setdefault(slot.line, []).append(text.replace("\n", canvas.newline))

    body = _Writer(canvas.newline)
    for start, piece in _pieces(canvas, contents):
        for text in inserted.get(start, ()):
            body.insert(text)
        if piece is None:
            body.leave_gap()
        else:
            body.copy(piece)
    return body.text()


def _pieces(
    canvas: Canvas, contents: Mapping[BlockName, Content]
) -> Iterator[tuple[int, str | None]]:
    """Each line or block of ours with its line number; None for a block that goes."""
    lines = canvas.outline.lines
    ours = {block.lines.start: block for block in canvas.outline.blocks if canvas.owns(block)}
    # Stray markers on either side of a block would pair up if it went, around a person's text.
    leftover = Content("", "") if canvas.outline.has_stray_markers else None
    number = 0
    while number < len(lines):
        if block := ours.get(number):
            content = contents.get(BlockName(block.name), leftover)
            yield number, _refreshed(canvas, block, content) if content else None
            number = block.lines.stop
        else:
            yield number, lines[number]
            number += 1
    yield number, ""


def _refreshed(canvas: Canvas, block: Marked, content: Content) -> str:
    old = canvas.outline.lines[block.lines.start : block.lines.stop]
    fresh = _marked(canvas, block.name, content, block.heading_level)
    new = markers.carry_ticks(block.text, fresh).split("\n")[:-1]
    if new == [line.rstrip("\r\n") for line in old]:
        return "".join(old)
    return _ending(old[0]).join(new) + _ending(old[-1])


def _marked(canvas: Canvas, name: str, content: Content, heading_level: int) -> str:
    summary = canvas.summary if name == BlockName.OVERVIEW else ""
    return markers.wrap(
        name, content.text, canvas.language, content.heading, heading_level, summary
    )


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


class _Writer:
    """Joins pieces, with one blank line wherever a block came or went."""

    def __init__(self, newline: str) -> None:
        self._newline = newline
        self._pieces: list[str] = []
        self._gap_due = False

    def insert(self, block: str) -> None:
        self.leave_gap()
        self.copy(block)
        self.leave_gap()

    def leave_gap(self) -> None:
        self._gap_due = True

    def copy(self, piece: str) -> None:
        if not piece:
            return
        gap_due, self._gap_due = self._gap_due, False
        follows_gap = not self._pieces or _is_blank(self._pieces[-1])
        if gap_due and follows_gap and _is_blank(piece):
            return
        if gap_due and self._pieces and not _ending(self._pieces[-1]):
            self._pieces[-1] += self._newline
        if gap_due and not follows_gap and not _is_blank(piece):
            self._pieces.append(self._newline)
        self._pieces.append(piece)

    def text(self) -> str:
        if self._gap_due and self._pieces and _is_blank(self._pieces[-1]):
            return "".join(self._pieces[:-1])
        return "".join(self._pieces)


def _is_blank(piece: str) -> bool:
    return piece in ("\n", "\r\n")
