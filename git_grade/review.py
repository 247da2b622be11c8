"""A review ready to be graded, whatever its source."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct, field

from git_grade.findings.finding import Finding


class Claim(Struct, frozen=True):
    """What the author says became of a finding. It is never evidence."""

    is_fixed: bool  # otherwise it was skipped
    reason: str = ""
    is_certain: bool = True  # that the author said this, and of this finding
    is_promise: bool = False  # of a fix to come: neither a skip nor a claim to have made it


class FixRange(Struct, frozen=True):
    """Where to look for the fixes."""

    head: str
    bases: tuple[str, ...] = ()  # commits of the branch that it merges into, where that is known
    is_tip: bool = False  # `head` is known to be the PR's own, not a branch that it went into
    merge_mark: str = ""  # what the message of its squashed commit would hold


class Review(Struct, frozen=True):
    pr: int | str | None
    title: str
    findings: tuple[Finding, ...]
    branch: FixRange
    claims: Mapping[int, Claim] = field(default_factory=dict)  # by the finding's `n`
    doubts: tuple[str, ...] = ()  # reasons to think that it was not read whole
    files: tuple[Path, ...] = ()  # its own, whose changes are no fixes
    card_path: Path | None = None
