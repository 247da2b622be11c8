"""A pull request, as its records add up."""

from dataclasses import dataclass
from typing import NamedTuple

from git_shared.notes.records import Record

CLOSED = "closed"
DEFAULT_TARGET = "main"

# The edges that tie a record to commits.
SOURCE_EDGE = "reviews"
TARGET_EDGE = "against"
BASE_EDGE = "based-on"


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

    @property
    def is_open(self) -> bool:
        return self.status != CLOSED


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
    branches: tuple[str, ...]  # as stored: source, then target
    revisions: int
    merged: bool | None  # see Summary
    merged_base: str | None  # where its change began, if we recorded the merge
    comments: tuple[Comment, ...]
    snapshots: tuple[Snapshot, ...]  # oldest first, up to its closing
    creation: Record
    events: tuple[Record, ...]  # every later record, comments included, oldest first

    @property
    def source(self) -> str:
        return self.branches[0] if self.branches else "?"

    @property
    def target(self) -> str:
        return (*self.branches, DEFAULT_TARGET)[1] if self.branches else "?"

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
    def summary(self) -> Summary:
        last_seen = self.snapshots[-1] if self.snapshots else None
        names = (self.id, self.status, self.source, self.target, self.title, self.reviewer)
        return Summary(*names, self.labels, self.levels, self.merged, last_seen)
