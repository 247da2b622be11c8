"""Which pull requests a list holds."""

from typing import NamedTuple

from git_mai.lifecycle import close_merged
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes.fold import AUTO_CLOSE_BODY
from git_shared.notes.merge_state import merge_states
from git_shared.notes.model import CLOSED, Summary
from git_shared.notes.pulls import PullRequests

STATES = ("open", "closed", "merged", "all")


class Filter(NamedTuple):
    state: str = "all"
    reviewer: str | None = None
    labels: tuple[str, ...] = ()

    def admits(self, summary: Summary) -> bool:
        return self._admits_state(summary) and self._admits_names(summary)

    def _admits_state(self, summary: Summary) -> bool:
        if self.state == "merged":
            return bool(summary.merged)
        return self.state in ("all", "open" if summary.is_open else CLOSED)

    def _admits_names(self, summary: Summary) -> bool:
        reviewer = self.reviewer
        if reviewer is not None and reviewer.casefold() not in map(str.casefold, summary.reviewers):
            return False
        return all(label.casefold() in map(str.casefold, summary.labels) for label in self.labels)


def refreshed(pulls: PullRequests) -> list[Summary]:
    """Every pull request, after closing those whose change has reached the target."""
    summaries = pulls.index.summaries()
    found = merge_states(pulls, [summary for summary in summaries if summary.merged is None])
    merged = {id: state for id, state in found.items() if state.merged}
    if due := {s.id: merged[s.id] for s in summaries if s.is_open and s.id in merged}:
        try:
            close_merged(pulls, due, AUTO_CLOSE_BODY)
        except Failure as failure:
            warn(f"merged PRs stay open for now: {failure}")
        summaries = pulls.index.summaries()
    return [s._replace(merged=True) if s.id in merged else s for s in summaries]
