"""The finished text of a pull request, before it is laid into a template."""

from enum import StrEnum

from msgspec import Struct


class BlockName(StrEnum):
    """In the order of a body with no template. Markers store these names: never change one."""

    BADGES = "badges"
    OVERVIEW = "overview"
    DETAILS = "details"
    DIAGRAM = "diagram"
    TESTING = "testing"
    NOTES = "notes"
    REFERENCES = "references"
    ISSUES = "issues"  # the closing keywords that the author wrote in commits
    SCORES = "scores"


class Block(Struct, frozen=True):
    name: BlockName
    heading: str  # without `##`; empty if it has none, or carries its own as the scores do
    renditions: tuple[str, ...]  # complete Markdown, fullest first, for a body that must shrink


class Description(Struct, frozen=True):
    title: str
    language: str
    blocks: tuple[Block, ...]  # only those with something to say
