"""What `show` prints."""

from collections.abc import Iterator, Mapping, Sequence

from git_mai.readiness import Readiness
from git_mai.review import is_outdated
from git_mai.reviewing.patch import PatchLine, Role
from git_mai.reviewing.threads import Placed, inline
from git_mai.views import readiness
from git_mai.views.discussion import thread_text
from git_mai.views.look import Look
from git_mai.views.rows import cell, levels_text, status_text
from git_mai.views.terminal import Paint
from git_shared.notes.clock import NO_TIME, format_time
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import PullRequest
from git_shared.text import printable, split_lines

_LEVEL_NAMES = ("🔍 Review Attention:", "🧹 Cleanup Burden:")
_LONG_DESCRIPTION_LINES = 15
_INLINE_MARGIN = "    ┃"
_PATCH_STYLES = {"@": "cyan", "+": "green", "-": "red"}


def show_text(
    pull: PullRequest,
    state: MergeState,
    ready: Readiness | None,
    threads: Sequence[Placed],
    stat: str | None,
    patch: Sequence[PatchLine],
    look: Look,
) -> str:
    sections = ["\n".join(_head(pull, state, ready, look.paint))]
    if stat:
        sections.append(f"{look.heading('Diff')}\n{printable(stat).rstrip()}")
    under = inline(threads, patch)
    comments = [thread_text(placed, look) for placed in under.get(None, ())]
    comments = [look.heading("Comments"), *comments] if comments else []
    body = [look.prose(pull.body)] if pull.body else []
    if comments and body and body[0].count("\n") >= _LONG_DESCRIPTION_LINES:
        sections += [*comments, look.heading("Description"), *body]
    else:
        sections += [*body, *comments]
    if patch:
        sections.append("\n".join([look.heading("Full Diff"), *_patch(patch, under, look)]))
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


def _patch(
    patch: Sequence[PatchLine], under: Mapping[int | None, Sequence[Placed]], look: Look
) -> Iterator[str]:
    paint, margin = look.paint, len(_INLINE_MARGIN) + 1
    for at, line in enumerate(patch):
        text = printable(line.text.removesuffix("\r"))
        style = "bold" if line.role is Role.FILE else _PATCH_STYLES.get(text[:1])
        yield paint(style, text) if style else text
        texts = [
            thread_text(t, look, shows_code=line.role is Role.FILE, margin=margin)
            for t in under.get(at, ())
        ]
        for row in split_lines("\n\n".join(texts)):
            yield paint("yellow", _INLINE_MARGIN) + (row and f" {row}")
