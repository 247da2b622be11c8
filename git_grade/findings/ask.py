"""What a finding's text quotes, recommends and is concerned with."""

from enum import Enum, auto

from msgspec import Struct

from git_grade.findings.terms import is_error, vocabulary
from git_grade.rules.concerns import Concern
from git_grade.rules.words import words
from git_shared.code.words import Terms, terms_of
from git_shared.diff.edit import EditKind


class Stance(Enum):
    FAULT = auto()
    REMEDY = auto()
    NEUTRAL = auto()


class Snippet(Struct, frozen=True, eq=False):
    text: str
    terms: Terms
    stance: Stance
    is_fenced: bool = False  # so it may be the old code as well as the new
    is_closing: bool = False  # in the last of several sentences, where advice tends to be
    is_among_all: bool = False  # in a sentence that says "both", "neither" or the like

    @property
    def is_single(self) -> bool:
        return len(self.terms) == 1


class Step(Struct, frozen=True):
    """One instruction, which offers no choice."""

    text: str
    snippets: tuple[Snippet, ...]
    concerns: tuple[Concern, ...]
    is_list: bool  # of pieces of code, each of them wanted
    places: tuple[str, ...]  # in which it is to be done


class Ask(Struct, frozen=True):
    snippets: tuple[Snippet, ...]
    paths: frozenset[str]  # what the text names that may be files
    words: frozenset[str]
    concerns: tuple[Concern, ...]
    steps: tuple[Step, ...]
    suggestion: str | None  # the replacement in a suggestion block
    is_about_secret: bool
    is_comparison: bool
    hints_at_comment: bool
    is_for_test: bool  # it opens by asking for one
    lists: tuple[tuple[Snippet, ...], ...]  # pieces of code joined by "and"
    joined_names: tuple[frozenset[str], ...]  # as code or as words, by "and", "or" or "nor"
    order: tuple[tuple[str, Terms], ...]  # "before" or "after", and what; nothing for "the loop"
    numbers: frozenset[str]  # wherever they stand, with a unit or without
    prose: frozenset[str]  # its words outside code
    plain: str  # its prose in lower case
    advice: str  # likewise, the sentences that say what to do

    def has_term(self, term: str) -> bool:
        return any(term in each.terms for each in self.snippets)

    def shows(self, term: str) -> bool:
        """Whether its prose has the term as code. What a fence shows may well be meant to stay."""
        return any(term in each.terms for each in self.snippets if not each.is_fenced)

    def says(self, token: str) -> bool:
        """Whether it shows the token as code, or has all of its words."""
        term = token.strip("$@:!?&#") or token
        if term[0].isdigit():
            return term in terms_of(self.plain) or self.shows(term)
        stems = vocabulary([term])
        return self.shows(term) or (bool(stems) and stems <= self.prose)

    @property
    def offers_choice(self) -> bool:
        return bool(words().alternative.search(self.advice))

    @property
    def goes_on(self) -> bool:
        """Whether the advice has a second part."""
        return bool(words().further.search(self.advice))

    @property
    def calls_it_dead(self) -> bool:
        return bool(words().dead.search(self.plain))

    @property
    def wants_first(self) -> bool:
        return bool(words().first.search(self.advice))

    @property
    def is_about_direction(self) -> bool:
        return bool(words().backwards.search(self.plain))

    @property
    def is_about_sameness(self) -> bool:
        return bool(words().sameness.search(self.plain))

    @property
    def means_all(self) -> bool:
        return bool(words().everywhere.search(self.plain))

    @property
    def means_two(self) -> bool:
        return bool(words().both.search(self.plain))

    @property
    def wants_result(self) -> bool:
        return bool(words().through.search(self.advice))

    @property
    def wants_fallback(self) -> bool:
        return bool(words().carry_on.search(self.advice))

    @property
    def wants_error(self) -> bool:
        is_said = bool(words().pass_on.search(self.plain)) and not self.offers_choice
        return is_said or self.names_an_error

    @property
    def exits(self) -> list[Snippet]:
        """What it says to return or throw."""
        steps = (step for step in self.steps if words().giving_up.match(step.text.lower()))
        return [each for step in steps for each in step.snippets[:1]]

    @property
    def names_an_error(self) -> bool:
        return any(is_error(each.text) for each in self.exits)

    @property
    def cases(self) -> set[str]:
        return {name for name, pattern in words().cases.items() if pattern.search(self.plain)}

    def is_about(self, *names: str) -> bool:
        return any(concern.name in names for concern in self.concerns)

    @property
    def kinds(self) -> frozenset[EditKind]:
        return frozenset().union(*(concern.kinds for concern in self.concerns))

    @property
    def wants_more(self) -> bool:
        return any(step.text.lower().startswith(("add ", "also ")) for step in self.steps)

    @property
    def wants_less(self) -> bool:
        return self.suggestion == "" or any(concern.removes for concern in self.concerns)
