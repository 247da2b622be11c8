"""What the template is told of a pull request."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from shlex import quote
from typing import NamedTuple

from git_mai.changes import known_span
from git_mai.page.files import files_of
from git_mai.readiness import Readiness
from git_mai.review import is_outdated
from git_mai.reviewing.following import FollowedComment
from git_mai.reviewing.rounds import rounds_of
from git_mai.reviewing.threads import Placed
from git_mai.views import readiness, reviews
from git_mai.views.discussion import place_text
from git_shared.notes.clock import NO_TIME, format_time
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.page.diff import GAP, Row, Shown, highlighted
from git_shared.page.document import document
from git_shared.text import shorten

_EXCERPT_LINES = 20
_EXCERPT_WIDTH = 500


class Status(NamedTuple):
    tone: str
    text: str
    url: str = ""


def page_of(
    pulls: PullRequests,
    pull: PullRequest,
    state: MergeState,
    ready: Readiness | None,
    threads: Sequence[Placed],
) -> str:
    span = known_span(state)
    files, elsewhere = files_of(pulls.repo, span, threads) if span else ([], list(threads))
    open_ones = {id(thread) for thread in pull.open_threads}
    numbers = {id(placed): number for number, placed in enumerate(threads, 1)}
    return document(
        pulls.repo,
        Path(__file__).with_suffix(".html"),
        pull.title,
        pull=pull,
        state=state,
        has_diff=bool(span),
        statuses=list(_statuses(pull, state, ready)),
        checks=list(_checks(pull, state, ready)),
        rounds=rounds_of(pulls, pull, state),
        files=files,
        threads=threads,
        elsewhere=elsewhere,
        anchor=lambda placed: f"thread-{numbers[id(placed)]}",
        is_open=lambda placed: id(placed.thread) in open_ones,
        when=_when,
        excerpt=_excerpt,
        place_text=place_text,
        round_text=reviews.outcome_text,
        quote=quote,
    )


def _statuses(pull: PullRequest, state: MergeState, ready: Readiness | None) -> Iterator[Status]:
    if ready is None:
        yield Status("done", "Merged") if state.merged else Status("soft", "Closed, not merged")
    elif ready.is_ready:
        yield Status("good", f"To merge: {readiness.summary(ready)}")
    else:
        tone = "bad" if ready.to_mend else "fair"
        yield Status(tone, f"Cannot land yet: {readiness.summary(ready)}")
    if (verdict := pull.verdict) is None:
        yield Status("soft", "No verdict yet" if ready else "No verdict was given")
    else:
        word, tone = ("Accepted", "good") if verdict.verdict else ("Changes requested", "bad")
        text = f"{word} by {verdict.author or 'anonymous'}"
        if is_outdated(verdict, state.head):
            why = "for another target" if verdict.is_for_other_target else "before the last change"
            tone, text = "fair", f"{text}, {why}"
        yield Status(tone, text)
    if ready and ready.approvers and ready.approvers != [verdict and verdict.author]:
        yield Status("good", f"Approved by {', '.join(ready.approvers)}")
    if ready and ready.below:
        yield Status("soft", f"Stacked on {', '.join(ready.below)}")
    if count := len(pull.open_threads):
        yield Status("fair", f"{count} open thread{'s' * (count != 1)}")


def _checks(pull: PullRequest, state: MergeState, ready: Readiness | None) -> Iterator[Status]:
    for check in pull.checks_on(state.head):
        url = check.url if check.url.lower().startswith(("https://", "http://")) else ""
        tone, result = ("good", "passed") if check.passed else ("bad", "failed")
        yield Status(tone, f"{check.name} {result}", url)
    for name in ready.awaited_checks if ready else ():
        yield Status("fair", f"{name} has not reported")


def _when(time: int) -> str:
    return "" if time == NO_TIME else f"{format_time(time)[:16].replace('T', ' ')} UTC"


def _excerpt(place: FollowedComment) -> list[Shown]:
    lines = enumerate(place.code[:_EXCERPT_LINES], place.location.line or 1)
    rows = [Row(" ", shorten(text, _EXCERPT_WIDTH), None, number) for number, text in lines]
    if rest := len(place.code[_EXCERPT_LINES:]):
        rows.append(Row(GAP, f"… {rest} more"))
    return highlighted(place.location.path, rows)
