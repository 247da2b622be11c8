"""A whole review, however it was written, and storing all of it or none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from git_mai.review import find_comment, refuse_closed
from git_mai.reviewing.threads import settling
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.model import LEFT_EDGE, SUMMARY, DeletedLines, Location, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record
from git_shared.notes.writing import add
from git_shared.text import printable

MOST_REMARKS = 1000
VERDICTS = {
    **dict.fromkeys(("accept", "accepted", "approve", "approved"), True),
    **dict.fromkeys(("reject", "rejected", "request changes", "changes requested"), False),
}


class Version(NamedTuple):
    """What the reviewer read: `base..head`, while the branch `into` stood at `target`."""

    base: str
    head: str
    target: str
    into: str


class Remark(NamedTuple):
    body: str
    location: Location | None = None
    deleted: DeletedLines | None = None
    reply_to: str = ""
    thread_state: str = ""


class Review(NamedTuple):
    version: Version
    verdict: bool | None
    body: str
    remarks: Sequence[Remark]

    @property
    def is_empty(self) -> bool:
        return self.verdict is None and not self.body and not self.remarks


def store(pulls: PullRequests, pull: PullRequest, review: Review) -> list[Record]:
    if review.is_empty:
        raise Failure("the review is empty, so nothing is stored")
    if len(review.remarks) > MOST_REMARKS:
        raise Failure(f"a review holds up to {MOST_REMARKS:,} comments; split it")
    body = review.body or ("LGTM" if review.verdict else "")
    if review.verdict is False and not body:
        if not any(remark.body for remark in review.remarks):
            raise Failure("reason required: a rejection needs a summary or a comment")
        body = "See the inline comments"

    def plan(now: PullRequest) -> list[Draft]:
        found = [draft for remark in review.remarks for draft in _drafts(pulls, now, remark)]
        if review.verdict is not None:
            refuse_closed(now)
            _refuse_retargeted(now, review.version.into)
        last = drafts.comment(now, body, verdict=review.verdict)
        if any(remark.body and not remark.reply_to for remark in review.remarks):
            last["type"] = SUMMARY
        return [*found, last] if body else found

    return add(pulls, pull, plan, Snapshot(review.version.head, review.version.target))


def _refuse_retargeted(pull: PullRequest, into: str) -> None:
    """Moving down a stack leaves the change as it was read; any other move does not."""
    landed = (branch for event in pull.events for branch in event.refs(LEFT_EDGE))
    if into not in map(as_word, (pull.target, *landed)):
        raise Failure(
            f"{pull.id} now goes into {pull.target}, so its change is another; "
            "store your comments with no verdict, and read it again"
        )


def as_word(name: str) -> str:
    """An id or a branch as a sheet can hold it. The notes allow any text for either."""
    return re.sub(r"[\s\]]", "_", printable(name))


def _drafts(pulls: PullRequests, pull: PullRequest, remark: Remark) -> list[Draft]:
    body, location, deleted, reply_to, state = remark
    answered = find_comment(pull, reply_to) if reply_to else None
    parent = answered.id if answered else ""
    said = drafts.comment(pull, body, location=location, deleted=deleted, parent=parent)
    settled = settling(pulls.repo, pull, answered, state) if answered and state else []
    return [said, *settled] if body else settled
