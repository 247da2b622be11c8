"""What the user asked to have graded."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from git_shared.errors import Failure


class NoFindings(Failure):
    """The review was read, and asks for nothing."""


class ReviewOrigin(StrEnum):
    SWARM = "swarm"
    GITHUB = "github"
    MAI = "mai"


class Request(Struct, frozen=True):
    pr: str | None = None
    source: ReviewOrigin | None = None
    report: Path | None = None
    fixes: Path | None = None
    since: str | None = None
    head: str | None = None
    base: str | None = None
    is_offline: bool = False
