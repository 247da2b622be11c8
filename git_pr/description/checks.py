"""What a reviewer is asked to check: first the doubts that a line raises, then the risks."""

from collections.abc import Iterator

from git_pr.behaviour.rules import rules
from git_pr.description import quoting
from git_pr.description.context import Context
from git_pr.description.factor_text import factor_checks
from git_shared.code.roles import Role

_MOST_DOUBTS = 4
_MOST_READ = 5000  # characters of each commit message


def reviewer_checks(context: Context) -> list[str]:
    return [*_line_checks(context), *factor_checks(context)]


def _line_checks(context: Context) -> list[str]:
    doubted = {
        (one.doubt, one.place.path): one for one in reversed(context.behaviours) if one.doubt
    }
    checks = [
        context.sentences.doubt(
            one.doubt,
            one.when.code
            if one.when and one.doubt.startswith("guard")
            else one.deeds[0].was or "".join(one.quoted[:1]),
            quoting.short_path(one.place.path, one.place.line),
        )
        for one in sorted(doubted.values(), key=lambda one: -one.weight)[:_MOST_DOUBTS]
    ]
    return [*_untested_advisory(context), *checks]


def _untested_advisory(context: Context) -> Iterator[str]:
    """An update of a library answers its advisory with no test of the project's own."""
    files = context.branch.files
    texts = (f"{one.subject} {one.body[:_MOST_READ]}" for one in context.branch.commits)
    cited = next(filter(None, map(rules().advisory.search, texts)), None)
    if not cited or _changes_tests(context) or context.facts.dependencies:
        return
    if any(file.role in (Role.SOURCE, Role.ASSET) for file in files):
        yield context.sentences.doubt("advisory", cited[0])


def _changes_tests(context: Context) -> bool:
    return any(
        file.role is Role.TEST or (file.after and file.change.added_lines & file.after.test_lines)
        for file in context.branch.files
    )
