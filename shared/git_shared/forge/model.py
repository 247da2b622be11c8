"""What a forge is asked, and what it answers. A new forge is one module with this interface."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from git_shared.forge.address import Address
from git_shared.forge.pushed import PushedBranch


class Target(Struct, frozen=True):
    """The repository that pull requests are opened in."""

    address: Address
    remote: str
    default_branch: str
    templates: Mapping[str, str]  # by file name; these include an organisation's default
    unreachable_parent: Address | None  # it is a fork, and no remote is its parent

    def fork_owner(self, source: PushedBranch) -> str | None:
        is_fork = source.address and not source.address.is_same_repository(self.address)
        return source.address.owner if source.address and is_fork else None


class Pull(Struct, frozen=True):
    number: int
    url: str
    state: str  # open, closed or merged
    title: str
    body: str
    author: str
    base: str
    branch: str
    tip: str
    fork_owner: str | None
    merge_commit: str | None


class NewPull(Struct, frozen=True):
    source: PushedBranch
    base: str
    title: str
    body: str
    is_draft: bool
    reviewers: Sequence[str]
    labels: Sequence[str]


class Remark(Struct, frozen=True):
    author: str
    body: str  # with LF line ends
    commit: str  # that it was written on; empty if that is lost
    is_by_person: bool = False  # and not by a bot, or by an account that is gone


class ReviewThread(Struct, frozen=True):
    path: str
    lines: range | None  # in the reviewed commit; None for a whole file or removed lines
    remarks: tuple[Remark, ...]  # oldest first, and at least one
    resolved_by: str | None


class ReviewBody(Struct, frozen=True):
    """The text that a review is submitted with."""

    remark: Remark
    requests_changes: bool


class Forge(Protocol):
    @property
    def target(self) -> Target: ...

    def find(self, source: PushedBranch) -> list[Pull]:
        """Every pull request from the branch, newest first."""

    def read(self, number: int) -> Pull: ...

    def create(self, new: NewPull) -> str:
        """Returns the URL, which ends in the number."""

    def edit(self, pull: Pull, title: str, body: str) -> None: ...

    def comments(self, pull: Pull) -> list[str]:
        """Those on the pull request as a whole, oldest first."""

    def threads(self, pull: Pull) -> list[ReviewThread]:
        """Outdated ones too, but none that is still a draft."""

    def reviews(self, pull: Pull) -> list[ReviewBody]:
        """Oldest first, less those that are drafts or were dismissed."""
