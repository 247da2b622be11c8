"""How comments and threads are printed."""

import re
from collections.abc import Iterator

from git_mai.reviewing.following import FollowedComment
from git_mai.reviewing.threads import Placed
from git_mai.views.look import Look
from git_mai.views.rows import cell
from git_mai.views.terminal import Paint
from git_shared.notes.model import Comment, Location, Thread
from git_shared.text import printable, shorten, split_lines

_CODE_LINES = 12
_CODE_WIDTH = 200
_REPLY_INDENT = "    "
_VERDICT_MARKS = {True: " ✅", False: " ❌", None: ""}


def thread_text(placed: Placed, look: Look, *, shows_code: bool = True, margin: int = 0) -> str:
    """Its first comment, followed by all the replies under it."""
    texts = []
    for comment, place in zip(placed.comments, placed.places, strict=True):
        is_first = comment is placed.thread.first
        state = state_text(placed.thread) if is_first else ""
        header = _header(comment, place, state, look)
        code = _code(place, look.paint) if place and (shows_code or not is_first) else ()
        body = look.prose(comment.body, margin + (0 if is_first else len(_REPLY_INDENT)))
        lines = [*code, *split_lines(body)]
        if not is_first:
            header, lines = f"  ↳ {header}", [line and _REPLY_INDENT + line for line in lines]
        texts.append("\n".join([header, *lines]))
    return "\n\n".join(texts)


def state_text(thread: Thread) -> str:
    settler = thread.settled_by and (cell(thread.settled_by.text("author")) or "anonymous")
    return f"({thread.state} by {settler})" if settler else ""


def place_text(
    comment: Comment, place: FollowedComment, paint: Paint = lambda _, text: text
) -> str:
    written = comment.deleted.location if comment.deleted else comment.location
    text = paint("cyan", where(place.location)) + " (deleted)" * bool(comment.deleted)
    if place.is_outdated:
        return text + paint("yellow", " (code changed since)")
    is_moved = written and place.location[:2] != written[:2]
    return f"{text} (was {where(written)})" if written and is_moved else text


def where(location: Location) -> str:
    path, line, end = location
    last = f"-{end}" if line and end and end > line else ""
    return cell(f"{path}:{line}{last}" if line else path)


def _header(comment: Comment, place: FollowedComment | None, state: str, look: Look) -> str:
    paint = look.paint
    when = cell(re.sub(r"(?<=:\d\d)\.\d+", "", comment.timestamp))
    header = look.signature(when, cell(comment.author) or "anonymous")
    header += _VERDICT_MARKS[comment.verdict]
    header += f" 📌 {place_text(comment, place, paint)}" if place else ""
    header += " (edited)" if comment.revisions else ""
    header += f" {paint('green', state)}" if state else ""
    return header + (paint("dim", f"  [{cell(comment.id)}]") if comment.id else "")


def _code(place: FollowedComment, paint: Paint) -> Iterator[str]:
    for number, line in enumerate(place.code[:_CODE_LINES], place.location.line or 1):
        yield paint("dim", f"{number:>6} │ ") + printable(shorten(line, _CODE_WIDTH))
    if len(place.code) > _CODE_LINES:
        yield paint("dim", f"{'…':>6} │ {len(place.code) - _CODE_LINES} more lines")
