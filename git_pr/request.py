"""What the user asks of `git pr`, and what comes of it."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from git_pr.stages import Composition, Options


class Request(Struct, frozen=True):
    options: Options
    base: str | None
    head: str | None
    template: str | None
    summary: str  # the author's own Markdown, if any
    push: bool
    update: bool
    force: bool
    edit: bool
    ready: bool
    reviewers: tuple[str, ...]
    labels: tuple[str, ...]
    docs: bool
    output: Path | None
    findings: Path | None


class Draft(Struct, frozen=True):
    composition: Composition
    title: str
    body: str


class Action(StrEnum):
    """The values of `action` in the JSON."""

    PREVIEWED = "previewed"
    CREATED = "created"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    ALREADY_OPEN = "already_open"


class Outcome(Struct, frozen=True):
    action: Action
    draft: Draft
    pr: int | str | None = None  # GitHub's number, or the id of a git-native pull request
    url: str | None = None
    receipt: str = ""  # what stdout says of a pull request that was published
