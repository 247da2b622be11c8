"""What `show` prints."""

import re
from collections.abc import Iterator, Sequence

from git_mai.places import Place
from git_mai.readiness import Readiness
from git_mai.review import is_outdated
from git_mai.views import readiness
from git_mai.views.rows import cell, levels_text, status_text
from git_mai.views.terminal import Paint
from git_shared.notes.clock import NO_TIME, format_time
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import Comment, Location, PullRequest
from git_shared.text import printable, shorten, split_lines

_LEVEL_NAMES = ("🔍 Review Attention:", "🧹 Cleanup Burden:")
_CODE_LINES = 12
_CODE_WIDTH = 200
_REPLY_INDENT = "    "
_VERDICT_MARKS = {True: " ✅", False: " ❌", None: ""}
_PATCH_STYLES = {
    "diff ": "bold",
    "+++ ": "bold",
    "--- ": "bold",
    "@@": "cyan",
    "+": "green",
    "-": "red",
}
_BLOCK_MARKER = re.compile(r"(?m)^<!-- git-pr:(begin|end) [\w =:.-]* -->$\n{0,2}")
# Lines of a user's text that would pass for ours.
_LOOKALIKE = re.compile(
    r"[\W_]*?(\*\*[^*]*\d[^*]*\*\*\s+\(|## (Comments|Diff|Full Diff)\s*$|review: [✅❌⏳])"
)


def show_text(
    pull: PullRequest,
    state: MergeState,
    ready: Readiness | None,
    places: Sequence[Place | None],
    stat: str | None,
    patch: str | None,
    paint: Paint,
) -> str:
    sections = ["\n".join(_head(pull, state, ready, paint))]
    if stat:
        sections.append(f"{paint('bold', '## Diff')}\n{printable(stat).rstrip()}")
    if pull.body:
        sections.append(_prose(pull.body))
    if pull.comments:
        sections += [paint("bold", "## Comments"), *_threads(pull.comments, places, paint)]
    if patch:
        sections.append("\n".join([paint("bold", "## Full Diff"), *_patch(patch, paint)]))
    return "\n\n".join(sections)


def _head(
    pull: PullRequest, state: MergeState, ready: Readiness | None, paint: Paint
) -> Iterator[str]:
    status = status_text(pull.status, pull.is_open, paint)
    yield f"{paint('yellow', cell(pull.id))} {status} {paint('bold', cell(pull.title))}"
    merged = paint("magenta", "  ✓ merged") if state.merged else ""
    yield f"  {cell(pull.source)} → {cell(pull.target)}{merged}"
    if pull.reviewer:
        yield f"  reviewer: {cell(pull.reviewer)}"
    if pull.labels:
        yield f"  tags: {cell(', '.join(pull.labels))}"
    if any(pull.levels):
        yield f"  levels: {', '.join(levels_text(pull.levels, _LEVEL_NAMES, paint))}"
    yield f"  review: {_review(pull, state, paint)}"
    yield from readiness.lines(pull, ready, paint)
    if pull.creation.time != NO_TIME:
        yield f"  created: {format_time(pull.creation.time)[:16].replace('T', ' ')}"
    if pull.author:
        yield f"  author: {cell(pull.author)}"
    if not (state.base and state.head):
        yield f"  diff: not available (see: git mai pr diff {cell(pull.id)})"


def _review(pull: PullRequest, state: MergeState, paint: Paint) -> str:
    verdict = pull.verdict
    if verdict is None:
        return "⏳ pending"
    text = (
        paint("green", "✅ accepted") if verdict.verdict else paint("red", "❌ changes requested")
    )
    if not is_outdated(verdict, state.head):
        return text
    remark = "outdated: the branch has changed since" if verdict.verdict else "new commits since"
    remark = "outdated: it was for another target" if verdict.is_for_other_target else remark
    return f"{text} {paint('yellow', f'({remark})')}"


def _threads(
    comments: Sequence[Comment], places: Sequence[Place | None], paint: Paint
) -> Iterator[str]:
    """Each comment in time order, followed by all the replies under it."""
    threads: dict[int, list[str]] = {}
    roots: dict[str, int] = {}
    for at, (comment, place) in enumerate(zip(comments, places, strict=True)):
        root = roots.get(comment.parent, at)
        if comment.id:
            roots[comment.id] = root
        lines = _comment(comment, place, paint)
        if root != at:
            first, *rest = lines
            lines = [f"  ↳ {first}", *(line and _REPLY_INDENT + line for line in rest)]
        threads.setdefault(root, []).append("\n".join(lines))
    return (text for thread in threads.values() for text in thread)


def _comment(comment: Comment, place: Place | None, paint: Paint) -> list[str]:
    when = cell(re.sub(r"(?<=:\d\d)\.\d+", "", comment.timestamp))
    header = paint("bold", f"**{when}** ({cell(comment.author) or 'anonymous'})")
    header += _VERDICT_MARKS[comment.verdict]
    if place and comment.location:
        header += f" 📌 {paint('cyan', _where(place.location))}"
        if place.is_outdated:
            header += paint("yellow", " (code changed since)")
        elif place.location[:2] != comment.location[:2]:
            header += f" (was {_where(comment.location)})"
    header += " (edited)" if comment.revisions else ""
    header += paint("dim", f"  [{cell(comment.id)}]") if comment.id else ""
    return [header, *(_code(place, paint) if place else ()), *split_lines(_prose(comment.body))]


def _where(location: Location) -> str:
    path, line, end = location
    last = f"-{end}" if line and end and end > line else ""
    return cell(f"{path}:{line}{last}" if line else path)


def _code(place: Place, paint: Paint) -> Iterator[str]:
    for number, line in enumerate(place.code[:_CODE_LINES], place.location.line or 1):
        yield paint("dim", f"{number:>6} │ ") + printable(shorten(line, _CODE_WIDTH))
    if len(place.code) > _CODE_LINES:
        yield paint("dim", f"{'…':>6} │ {len(place.code) - _CODE_LINES} more lines")


def _prose(text: str) -> str:
    lines = _BLOCK_MARKER.sub("", printable(text)).rstrip("\n").splitlines()
    return "\n".join(
        f"> {line}" if _LOOKALIKE.match(line[:_CODE_WIDTH]) else line for line in lines
    )


def _patch(patch: str, paint: Paint) -> Iterator[str]:
    for line in split_lines(printable(patch)):
        style = next(
            (style for start, style in _PATCH_STYLES.items() if line.startswith(start)), ""
        )
        yield paint(style, line) if style else line
