"""The list: one row for each pull request."""

from collections.abc import Sequence

from git_mai.listing import Filter
from git_mai.views.terminal import Paint
from git_shared.notes.model import Levels, Summary, Verdict
from git_shared.text import one_line

_STATUS_WIDTH = 11
_BADGES = ("🔍", "🧹")  # as in the description that git pr writes
_LEVEL_STYLES = {"Low": "green", "Medium": "yellow", "High": "red", "Critical": "red"}


def list_text(summaries: Sequence[Summary], wanted: Filter, paint: Paint) -> str:
    if not summaries:
        return "No open PRs." if wanted in (Filter(), Filter("open")) else "No PRs match."
    return "\n".join(_row(summary, paint) for summary in summaries)


def status_text(status: str, is_open: bool, paint: Paint, width: int = 0) -> str:
    return f"[{paint('green' if is_open else 'dim', cell(status).ljust(width))}]"


def levels_text(levels: Levels, labels: tuple[str, str], paint: Paint) -> list[str]:
    return [
        f"{label} {paint(_LEVEL_STYLES.get(level, 'bold'), cell(level))}"
        for label, level in zip(labels, levels, strict=True)
        if level
    ]


def verdict_text(verdict: Verdict, paint: Paint) -> str:
    style, text = ("green", "✅ accepted") if verdict.accepts else ("red", "❌ changes requested")
    return paint(style, text) + (paint("yellow", " (outdated)") if verdict.is_outdated else "")


def cell(text: str) -> str:
    """`one_line`, but quick for the usual text that needs nothing done."""
    return text if text.isprintable() else one_line(text)


def _row(summary: Summary, paint: Paint) -> str:
    status = status_text(summary.status, summary.is_open, paint, _STATUS_WIDTH)
    merged = paint("magenta", " ✓ merged") if summary.merged else ""
    scores = levels_text(summary.levels, _BADGES, paint) if any(summary.levels) else None
    levels = f"  {' '.join(scores)}" if scores else ""
    verdict = f"  {verdict_text(summary.verdict, paint)}" if summary.verdict else ""
    return (
        f"{paint('yellow', cell(summary.id))} {status} "
        f"{cell(summary.source)} → {cell(summary.target)}{merged}  {cell(summary.title)}{levels}"
        f"{verdict}"
    )
