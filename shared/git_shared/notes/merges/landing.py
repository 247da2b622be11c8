"""For a head that the target contains: was it merged, and which commits were its own?"""

from bisect import bisect_left
from typing import NamedTuple

from git_shared.notes.branches import Tip
from git_shared.notes.discussion import snapshot_of
from git_shared.notes.merges import reflogs
from git_shared.notes.merges.forks import walk
from git_shared.notes.model import LANDED_EDGE, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests

_FORMER_TIPS_TRIED = 100


class Span(NamedTuple):
    """The commits `base..head`."""

    base: str | None
    head: str


def landed(
    pulls: PullRequests, pull: PullRequest, head: str, target: Tip, *, is_live: bool
) -> Span | None:
    """None if the head is only the target's own work. A head that is not live may be outdated."""
    contains = pulls.database.is_ancestor
    opening = snapshot_of(pull.creation)
    if opening and contains(head, opening.target):
        return None  # it is older than the pull request
    own = last_with_commits(pulls, pull)
    if opening and not own and _came_from_target(pulls, pull, head):
        return None
    if span := through_merge_commit(pulls, head, target, is_live=is_live):
        return span
    if own and contains(own.source, head):
        # Either fast-forwarded, or merged and then brought up to date with the target.
        if span := through_merge_commit(pulls, own.source, target, is_live=False):
            return span
    elif not (pull.merged or reflogs.was_made_on(pulls.repo, pull.source, head)):
        return None
    former = [commit for commit, _ in reflogs.entries(pulls.repo, target.ref)][:_FORMER_TIPS_TRIED]
    former += [snapshot.target for snapshot in reversed(pull.snapshots)]
    first = own.source if own and contains(own.source, head) else head
    before = next((commit for commit in former if not contains(first, commit)), None)
    return Span(pulls.database.merge_base(before, head) if before else None, head)


def _came_from_target(pulls: PullRequests, pull: PullRequest, head: str) -> bool:
    """A `git pull` merges the target's fetched copy, which then looks like any merged branch."""
    copies = (
        tip for tip in pulls.branches.all_tips([pull.target])[pull.target] if not tip.is_local
    )
    fetched = {commit for tip in copies for commit, _ in reflogs.entries(pulls.repo, tip.ref)}
    return head in fetched and not reflogs.was_made_on(pulls.repo, pull.source, head)


def last_with_commits(pulls: PullRequests, pull: PullRequest) -> Snapshot | None:
    """The last recorded moment at which the branch had commits that the target lacked."""
    for snapshot in dict.fromkeys(reversed(pull.snapshots)):
        if pulls.database.merge_base(*snapshot) not in (None, snapshot.source):
            return snapshot
    return None


def is_recorded_in(pulls: PullRequests, pull: PullRequest, target: str) -> bool:
    """Whether the target has what a submit made: a rebase leaves no other trace."""
    made = pull.closing and pull.closing.commit(LANDED_EDGE)
    is_there = made and pulls.database.is_ancestor(made, target)
    return bool(is_there or submitted(pulls, pull, target))


def submitted(pulls: PullRequests, pull: PullRequest, target: str) -> Span | None:
    """The change of a merge or squash that names the id, as maitake's submit and ours do."""
    mention = "--grep=PR: " + " ".join(pull.id.replace("\0", "").split()) + " — "
    for commit, parents in walk(
        pulls.repo, [target], "--min-parents=1", "-1", "-F", mention
    ).items():
        if len(parents) == 1:
            return Span(parents[0], commit)
        return Span(pulls.database.merge_base(parents[0], parents[1]), parents[1])
    return None


def through_merge_commit(
    pulls: PullRequests, head: str, target: Tip, *, is_live: bool
) -> Span | None:
    """None unless a merge commit on the target's first-parent line brought the head in."""
    database = pulls.database

    def key(side: str) -> str:
        return f"merged onto {target.ref} {side}"

    onto = pulls.index.recall([key(head)]).get(key(head))
    if onto and (base := database.merge_base(onto, head)):
        return Span(base, head)
    line = list(walk(pulls.repo, [target.commit, f"^{head}"], "--first-parent").values())[::-1]
    # One walk passes the merges of many pull requests.
    merges = {key(side): parents[0] for parents in reversed(line) for side in parents[1:]}
    pulls.index.remember(merges)
    if not line or line[0][:1] == [head]:
        return None
    if key(head) in merges:
        return Span(database.merge_base(merges[key(head)], head), head)
    place = bisect_left(line, True, key=lambda ids: any(database.is_ancestor(head, i) for i in ids))
    if place == len(line):
        return None
    onto, *sides = line[place]
    for side in () if is_live else sides:
        if head in walk(pulls.repo, [side, f"^{onto}"], "--first-parent"):
            head = side  # the branch went on after we last saw it
    return Span(database.merge_base(onto, head), head)
