"""A pull request, as its records add up."""

from dataclasses import dataclass
from typing import NamedTuple

from git_shared.notes.records import Record

OPEN = "open"
CLOSED = "closed"
RESOLVED = "resolved"
WITHDRAWN = "withdrawn"
THREAD_STATES = (OPEN, RESOLVED, WITHDRAWN)
SUMMARY = "summary"  # the `type` of the comment that sums up a review's other comments
DEFAULT_TARGET = "main"

# The edges that tie a record to commits.
SOURCE_EDGE = "reviews"
TARGET_EDGE = "against"
BASE_EDGE = "based-on"
LANDED_EDGE = "landed-as"
# And those that tie it to a thread, a branch, or the pull request below.
THREAD_EDGE = "settles"
INTO_EDGE = "into"
LEFT_EDGE = "leaves"
LOWER_EDGE = "follows"


class Snapshot(NamedTuple):
    """The tips of the two branches when a record was written."""

    source: str
    target: str


class Levels(NamedTuple):
    """What `git pr` scored. A level is None if its score was switched off."""

    review_attention: str | None
    cleanup_burden: str | None

    def as_json(self) -> dict[str, str | None]:
        return {"reviewAttention": self.review_attention, "cleanupBurden": self.cleanup_burden}


NO_LEVELS = Levels(None, None)


class Location(NamedTuple):
    path: str
    line: int | None = None
    end_line: int | None = None


class DeletedLines(NamedTuple):
    """A place on the old side of the diff."""

    commit: str  # where the diff began, which has those lines
    location: Location


class Comment(NamedTuple):
    id: str  # old comments have none
    author: str
    email: str
    body: str
    parent: str  # the comment that it answers
    verdict: bool | None  # True accepts, False rejects
    location: Location | None
    snapshot: Snapshot | None  # maitake records none
    timestamp: str
    time: int
    revisions: int
    record: Record
    deleted: DeletedLines | None = None  # then `location` names the file in the branch
    is_for_other_target: bool = False  # a verdict from before a retargeting


class Thread(NamedTuple):
    """A comment that answers no other, and all the replies beneath it."""

    first: Comment
    replies: tuple[Comment, ...]
    state: str  # one of THREAD_STATES
    settled_by: Record | None

    @property
    def comments(self) -> tuple[Comment, ...]:
        return (self.first, *self.replies)


class Check(NamedTuple):
    name: str
    passed: bool
    url: str
    commit: str  # the tip that it ran on
    record: Record


class Lower(NamedTuple):
    """A pull request that lay below this one in a stack, and has landed."""

    id: str
    last_tip: str | None


class Verdict(NamedTuple):
    accepts: bool
    commit: str | None  # maitake records none
    is_outdated: bool  # the records alone tell only of a retargeting

    def at(self, head: str | None) -> "Verdict":
        has_moved = self.commit and head and self.commit != head
        return self._replace(is_outdated=True) if has_moved else self


class Summary(NamedTuple):
    """What a list needs to know of a pull request."""

    id: str
    status: str
    source: str
    target: str
    title: str
    reviewer: str
    labels: tuple[str, ...]
    levels: Levels
    merged: bool | None  # as its closing record tells; None while open, or if it does not tell
    last_seen: Snapshot | None
    verdict: Verdict | None  # only while open
    has_moved_down: bool  # a pull request below it has landed

    @property
    def is_open(self) -> bool:
        return self.status != CLOSED

    @property
    def reviewers(self) -> list[str]:
        """The field is one name or a list of them, and a name can hold a comma."""
        return [name.strip() for name in (self.reviewer, *self.reviewer.split(","))]


@dataclass(frozen=True)
class PullRequest:
    id: str
    status: str
    title: str
    body: str
    type: str
    priority: int
    reviewer: str
    labels: tuple[str, ...]
    deps: tuple[str, ...]
    links: tuple[str, ...]
    levels: Levels
    branches: tuple[str, ...]  # as it was created: source, then target
    target: str  # after any retargeting
    first_target: str
    target_chosen_at: int | None  # when it was last retargeted by hand
    is_disputed: bool  # a second creation record names other branches
    lowers: tuple[Lower, ...]
    revisions: int
    merged: bool | None  # see Summary
    merged_base: str | None  # where its change began, if we recorded the merge
    closing: Record | None
    comments: tuple[Comment, ...]
    threads: tuple[Thread, ...]
    checks: tuple[Check, ...]  # oldest first, for any tip
    snapshots: tuple[Snapshot, ...]  # oldest first, up to its closing
    last_seen: Snapshot | None
    creation: Record
    events: tuple[Record, ...]  # every later record, comments included, oldest first

    @property
    def source(self) -> str:
        return self.branches[0] if self.branches else "?"

    @property
    def is_open(self) -> bool:
        return self.status != CLOSED

    @property
    def author(self) -> str:
        return self.creation.text("author")

    @property
    def email(self) -> str:
        return self.creation.text("authorEmail")

    @property
    def verdict(self) -> Comment | None:
        return next((c for c in reversed(self.comments) if c.verdict is not None), None)

    @property
    def updated(self) -> int:
        return max(record.time for record in (self.creation, *self.events))

    @property
    def open_threads(self) -> list[Thread]:
        """What is not settled, of the remarks on code and the reviewers' general remarks."""
        return [
            thread
            for thread in self.threads
            if thread.state == OPEN
            and (
                thread.first.location
                or (thread.first.verdict is None and not self.is_by_author(thread.first.record))
            )
        ]

    @property
    def summary(self) -> Summary:
        last = self.verdict if self.is_open else None
        commit = last.snapshot.source if last and last.snapshot else None
        return Summary(
            *(self.id, self.status, self.source, self.target, self.title, self.reviewer),
            *(self.labels, self.levels, self.merged, self.last_seen),
            verdict=Verdict(bool(last.verdict), commit, last.is_for_other_target) if last else None,
            has_moved_down=bool(self.lowers),
        )

    def is_by_author(self, record: Record) -> bool:
        return writer_of(record) == writer_of(self.creation)

    def checks_on(self, commit: str | None) -> list[Check]:
        """The latest result of each check that ran on this tip, by name."""
        latest = {check.name.casefold(): check for check in self.checks if check.commit == commit}
        return [latest[name] for name in sorted(latest)]


def writer_of(record: Record) -> tuple[str, str]:
    """Agents often share one address and differ by name, so it takes both to tell a person."""
    return record.text("author"), record.text("authorEmail").casefold()
