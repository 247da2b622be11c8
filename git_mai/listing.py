"""Which pull requests a list holds."""

from collections.abc import Sequence
from typing import NamedTuple

from git_mai import retargeting, stacks
from git_mai.lifecycle import close_merged
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes.fold import AUTO_CLOSE_BODY
from git_shared.notes.merge_state import MergeState, merge_state_of, merge_states
from git_shared.notes.model import CLOSED, PullRequest, Summary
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
    summaries, before = pulls.index.summaries(), pulls.store.tip()
    states = catch_up(pulls, [summary for summary in summaries if summary.merged is None])
    if pulls.store.tip() != before:
        summaries = pulls.index.summaries()
    return [_as_found(s, states[s.id]) if s.id in states else s for s in summaries]


def catch_up(pulls: PullRequests, summaries: Sequence[Summary]) -> dict[str, MergeState]:
    """Record what has happened to these, and below them: merges, and the moves that follow."""
    known = {summary.id for summary in summaries}
    lowers = {
        lower.id: lower
        for target in {summary.target for summary in summaries if summary.is_open}
        for lower in stacks.below(pulls, target)
        if lower.id not in known
    }
    everyone = [*summaries, *lowers.values()]
    states = merge_states(pulls, everyone)
    still_open = [s for s in everyone if s.is_open and not states[s.id].merged]
    try:
        if due := {s.id: states[s.id] for s in everyone if s.is_open and states[s.id].merged}:
            close_merged(pulls, due, AUTO_CLOSE_BODY)
        if moved := retargeting.move_down(pulls, still_open):
            states |= merge_states(pulls, [pull.summary for pull in pulls.load(moved)])
    except Failure as failure:
        warn(f"merged PRs stay open for now: {failure}")
    return {summary.id: states[summary.id] for summary in summaries}


def up_to_date(pulls: PullRequests, pull: PullRequest) -> tuple[PullRequest, MergeState]:
    """For showing its change. It warns if that holds commits which are not the PR's own."""
    pull = with_stack_settled(pulls, pull)
    state = merge_state_of(pulls, pull)
    if advice := stacks.restack_advice(pulls, pull, state):
        warn(advice)
    return pull, state


def with_stack_settled(pulls: PullRequests, pull: PullRequest) -> PullRequest:
    """The pull request, moved down if the one below has landed, however that was done."""
    if not (pull.is_open and pulls.index.summaries_from(pull.target)):
        return pull
    if not merge_states(pulls, [pull.summary])[pull.id].merged:
        catch_up(pulls, [pull.summary])
    return pulls.get(pull.id)


def _as_found(summary: Summary, state: MergeState) -> Summary:
    if state.merged:
        return summary._replace(merged=True, verdict=None)
    return summary._replace(verdict=summary.verdict.at(state.head)) if summary.verdict else summary
