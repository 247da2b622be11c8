"""What the user asked to have graded."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from git_shared.errors import Failure


class NoFindings(Failure):
    """The review was read, and asks for nothing."""


class ReviewOrigin(StrEnum):
    SWARM = "swarm"
    GITHUB = "github"
    MAI = "mai"


@dataclass(frozen=True)
class Request:
    pr: str | None = None
    source: ReviewOrigin | None = None
    report: Path | None = None
    fixes: Path | None = None
    since: str | None = None
    head: str | None = None
    base: str | None = None
    is_offline: bool = False
