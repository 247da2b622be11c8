"""What each step of the pipeline hands to the next."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from git_pr.branch.model import Branch
    from git_pr.description.blocks import Description
    from git_pr.description.context import Context
    from git_pr.facts.model import Facts
    from git_pr.scoring import Scores
    from git_pr.settings import Settings


class Options(Struct, frozen=True):
    language: str | None = None
    title: str | None = None
    score: bool = True
    cleanup: bool = True
    diagram: Literal["flowchart", "sequence"] | None = "flowchart"
    model: bool = True  # ask it, if one is configured


class Gathered(Struct, frozen=True):
    settings: "Settings"
    language: str
    facts: "Facts"


class Judged(Struct, frozen=True):
    context: "Context"
    settings: "Settings"
    scores: "Scores"


class Headline(Struct, frozen=True):
    title: str  # plain text
    summary: str  # Markdown that opens the overview, beside the quoted commit messages
    is_by_model: bool = False


class Composition(Struct, frozen=True):
    description: "Description"
    judged: Judged
    by_model: tuple[str, ...] = ()  # `title`, `overview`, and the ids of its factors

    @property
    def branch(self) -> "Branch":
        return self.judged.context.branch

    @property
    def facts(self) -> "Facts":
        return self.judged.context.facts

    @property
    def scores(self) -> "Scores":
        return self.judged.scores
