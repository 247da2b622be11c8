"""Reading a review back from its sheet. What cannot be placed is refused, and never dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from git_mai.reviewing import sheet
from git_mai.reviewing.batch import VERDICTS, Remark, Review, Version
from git_mai.reviewing.patch import PatchLine, Role
from git_mai.reviewing.quotes import Match, Quotes, key
from git_shared.errors import Failure
from git_shared.notes.model import OPEN, RESOLVED, WITHDRAWN, DeletedLines, Location
from git_shared.text import split_lines

_VERDICT = re.compile(r"\s*verdict\s*[:：]\s*(.*?)[\s.]*", re.IGNORECASE)
_NO_VERDICT = ("", "none", "nothing", "comment")
_LATER = ("later", "draft")
_STATES = {"/resolve": RESOLVED, "/withdraw": WITHDRAWN, "/reopen": OPEN}
_RANGE_START = "["
_CHANGED = "this quoted line was changed; put it back as it was, and type under it"
_LIKE_A_PATCH = re.compile(r">\s([-+\s\\]|@@\s|diff\s--git\s)")
_UNSHOWN = re.compile(r"> (index \w+\.\.\w+( \d+)?|(---|\+\+\+) (\"?[ab]/.*|/dev/null))")
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)")


class Mistake(Failure):
    def __init__(self, number: int, message: str) -> None:
        super().__init__(f"line {number}: {message}")


class Postponed(Exception):
    """The verdict says that it is not finished."""


class _Typed(NamedTuple):
    number: int
    text: str
    is_fenced: bool


@dataclass
class _Block:
    """A line of ours, and what was typed under it."""

    number: int = 0
    row: str = ""
    thread: str | None = None
    typed: list[_Typed] = field(default_factory=list)


def read_sheet(text: str, version: Version, lines: Sequence[PatchLine], blank: str) -> Review:
    """`blank` has the lines that we wrote, or would write now."""
    quotes = Quotes([line for line in lines if sheet.is_shown(line)])
    top, *blocks = _blocks(split_lines(text), quotes, set(map(key, split_lines(blank))))
    verdict, summary = _top(top.typed)
    quoted = [block for block in blocks if block.thread is None]
    matches = quotes.matches([block.row for block in quoted])
    if len(matches) < len(quoted):
        raise Mistake(quoted[len(matches)].number, "this quoted line is out of order; delete it")
    return Review(version, verdict, summary, list(_remarks(blocks, iter(matches), version)))


def _blocks(rows: Sequence[str], quotes: Quotes, ours: set[str]) -> list[_Block]:
    blocks = [_Block()]
    fence: tuple[int, str] | None = None
    is_own_quote = False
    for number, row in enumerate(rows, 1):
        is_blank_quote = row.rstrip() == ">"
        if fence:
            if row in quotes and not is_blank_quote:
                break
            closing = _FENCE.fullmatch(row.rstrip())
            fence = (
                None if closing and closing[1].startswith(fence[1]) and not closing[2] else fence
            )
            blocks[-1].typed.append(_Typed(number, row, is_fenced=True))
        elif (plain := row.replace("\xa0", " ")).startswith((sheet.HELP, sheet.THREAD)):
            if key(row) not in ours:
                raise Mistake(number, _CHANGED)
            if header := sheet.THREAD_HEADER.match(plain):
                blocks.append(_Block(number, row, thread=header[1]))
            elif plain.startswith(sheet.THREAD) and blocks[-1].thread is None:
                raise Mistake(number, "this line's thread has lost its header; delete the line")
        elif row in quotes and not (is_blank_quote and is_own_quote and _goes_on(rows, number)):
            blocks.append(_Block(number, row))
        elif not _UNSHOWN.fullmatch(row.rstrip()):
            if _LIKE_A_PATCH.match(row) and not is_blank_quote:
                raise Mistake(number, _CHANGED)
            opening = _FENCE.fullmatch(row)
            fence = (number, opening[1]) if opening else None
            blocks[-1].typed.append(_Typed(number, row, is_fenced=bool(opening)))
        is_own_quote = row.startswith(">") and [t.number for t in blocks[-1].typed[-1:]] == [number]
    if fence:
        raise Mistake(fence[0], f"close this {fence[1]} block, and take any > off the code in it")
    return blocks


def _goes_on(rows: Sequence[str], number: int) -> bool:
    """Whether a quotation of the writer's own continues in the next row."""
    row = rows[number] if number < len(rows) else ""
    return row.startswith("> ") and not _LIKE_A_PATCH.match(row)


def _top(typed: Sequence[_Typed]) -> tuple[bool | None, str]:
    """The verdict follows `Verdict:`, or is alone on the first line."""
    said = ""
    rest: list[_Typed] = []
    for line in typed:
        labelled = None if line.is_fenced else _VERDICT.fullmatch(line.text)
        word = (labelled[1] if labelled else line.text.strip(" .")).lower()
        is_first = not said and not any(earlier.text.strip() for earlier in rest)
        if (labelled and not said) or (is_first and word in VERDICTS):
            if word in _LATER:
                raise Postponed
            if word not in (*VERDICTS, *_NO_VERDICT):
                raise Mistake(line.number, f"'{word}' is no verdict; write accept or reject")
            said = word
        elif labelled and word in VERDICTS and VERDICTS[word] != VERDICTS.get(said):
            raise Mistake(line.number, "this is a second verdict; keep one")
        elif not (labelled and not word):
            rest.append(line)
    _refuse_commands(rest)
    return VERDICTS.get(said), _text(rest)


def _remarks(blocks: Sequence[_Block], matches: Iterator[Match], read: Version) -> Iterator[Remark]:
    opened: int | None = None  # the number of the line that opened a range
    covered: list[Match] = []
    for block in blocks:
        _refuse_verdicts(block.typed)
        typed = [
            line for line in block.typed if line.is_fenced or line.text.strip() != _RANGE_START
        ]
        if block.thread is not None:
            yield from _reply(block.thread, typed)
        else:
            covered = [*(covered if opened else ()), next(matches)]
            _refuse_commands(typed)
            if body := _text(typed):
                yield _comment(body, covered, opened or block.number, read)
                opened = None
        for line in (line for line in block.typed if line not in typed):
            if opened or any(later.text.strip() for later in typed if later.number > line.number):
                raise Mistake(opened or line.number, "put [ above the first line of a range")
            opened, covered = line.number, []
    if opened:
        raise Mistake(opened, "no comment ends the range that starts here")


def _reply(thread: str, typed: Sequence[_Typed]) -> Iterator[Remark]:
    commands = [line for line in typed if _state(line)]
    body = _text([line for line in typed if line not in commands])
    if thread == "-" and (body or commands):
        raise Mistake(typed[0].number, "this comment has no id to answer; type above it")
    if body or commands:
        yield Remark(body, reply_to=thread, thread_state=_state(commands[-1]) if commands else "")


def _comment(body: str, covered: Sequence[Match], number: int, read: Version) -> Remark:
    if not all(match.is_sure for match in (covered[0], covered[-1])):
        raise Mistake(number, "several lines read like this one; keep those from its @@ line on")
    lines = [match.line for match in covered]
    last = lines[-1]
    if last.path != lines[0].path:
        raise Mistake(number, "a range cannot go on into another file")
    if last.role is Role.HUNK and len(lines) == 1:
        return Remark(body, _span(last.path, [last.new, last.last]))
    code = [line for line in lines if line.role is Role.CODE]
    if code and not any(line.new for line in code):
        deleted = DeletedLines(read.base, _span(last.old_path, [line.old for line in code]))
        return Remark(body, Location(last.path), deleted)
    return Remark(body, _span(last.path, [line.new for line in code]))


def _span(path: str, numbers: Sequence[int | None]) -> Location:
    known = [number for number in numbers if number] or [0]
    return Location(path, known[0] or None, known[-1] if known[-1] != known[0] else None)


def _state(line: _Typed) -> str:
    return "" if line.is_fenced else _STATES.get(line.text.strip().lower(), "")


def _refuse_commands(typed: Sequence[_Typed]) -> None:
    for line in filter(_state, typed):
        raise Mistake(line.number, f"{line.text.strip()} belongs under a thread")


def _refuse_verdicts(typed: Sequence[_Typed]) -> None:
    """Stored as a comment, a rejection would block nothing."""
    for line in typed:
        labelled = None if line.is_fenced else _VERDICT.fullmatch(line.text)
        if labelled and labelled[1].lower() in (*VERDICTS, *_LATER):
            raise Mistake(line.number, "the verdict belongs on the first line")


def _text(typed: Sequence[_Typed]) -> str:
    """Without the blank lines around it. A first line keeps its indent: it may be code."""
    return re.sub(r"\A\s*\n", "", "\n".join(line.text for line in typed).rstrip())
