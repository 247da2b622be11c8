"""The reviewer notes: a reading order, and what the analysis could not see."""

from collections.abc import Iterator, Sequence

from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.factor_text import factor_name
from git_pr.description.markup import bullets, folded, paragraphs
from git_pr.description.reading_order import ReadingOrder, reading_order
from git_pr.facts.hunks import size
from git_pr.settings import FILE_NAME
from git_shared.code.roles import Role
from git_shared.confidence import Confidence
from git_shared.diff.model import FileDiff

_MOST_STOPS = 5
_LEAST_LINES = 50  # of code that is worth putting in order
_MOST_NAMES = 5


def write_notes(context: Context, checks: Sequence[str]) -> tuple[str, ...]:
    """The renditions, fullest first. `checks` belong here when no score section carries them."""
    words = context.words
    order = _stops(context, reading_order(context))
    numbered = "\n".join(f"{number}. {stop}" for number, stop in enumerate(order, start=1))
    reading = paragraphs(words.say("notes.order"), numbered) if order else ""
    to_check = paragraphs(words.say("notes.checks"), bullets(checks)) if checks else ""
    limits = list(_limits(context))
    remarks = folded(words.say("notes.limits"), bullets(limits)) if limits else ""
    return paragraphs(reading, to_check, remarks), paragraphs(to_check, remarks)


def _stops(context: Context, order: ReadingOrder) -> list[str]:
    words, migrations, code, risks = context.words, order.migrations, order.code, order.risks
    stops = [words.say("notes.migrations", paths=_some(context, migrations))] * bool(migrations)
    shown = code[: _MOST_STOPS + (len(code) == _MOST_STOPS + 1)]
    stops += (_stop(context, file, risks.get(file.path, [])) for file in shown)
    if len(stops) < 2 or (sum(map(size, code)) < _LEAST_LINES and not migrations):
        return []
    if 0 < len(order.tests) <= 2 and len(code) == len(shown):
        stops.append(words.say("notes.tests", paths=_some(context, order.tests)))
    return stops


def _some(context: Context, paths: Sequence[str]) -> str:
    return context.words.row(map(quoting.short_path, paths), 2)


def _stop(context: Context, file: FileDiff, risks: Sequence[str]) -> str:
    words = context.words
    reasons = [
        factor_name(context, factor)
        for factor in context.factors
        if factor.id in risks
        if any(
            x.path == file.path and x.confidence is Confidence.CONFIRMED for x in factor.evidence
        )
    ]
    path = quoting.path(file.path)
    return f"{path} — {words.say('list.semicolon').join(reasons)}" if reasons else path


def _limits(context: Context) -> Iterator[str]:
    words, branch = context.words, context.branch
    tests = {file.path for file in branch.files if file.role is Role.TEST}
    for key, paths in (
        ("unread", branch.unread),
        ("cut_short", branch.cut_short),
        ("broken", context.broken),
    ):
        if paths := [path for path in paths if path not in tests]:
            shown = words.row(map(quoting.path, paths), _MOST_NAMES)
            yield words.say(f"notes.{key}", paths=shown, count=len(paths))
    if not branch.is_tree_searched:
        yield words.say("notes.unsearched")
    if any(file.path == FILE_NAME for file in branch.files):
        yield words.say("notes.settings", path=quoting.path(FILE_NAME))
