"""The tables of severities and report words, as typed values."""

import re
from enum import StrEnum
from functools import cache

from msgspec import Struct

from git_grade.findings.finding import Category
from git_grade.parsing.phrases import Phrases, normal
from git_shared.tables import AnyCasePattern, Rules, Table

_TAG = re.compile(r"\W*(\w+)\s*(?:\([^()]*\))?\s*[:：\]】]")


class Field(StrEnum):
    LABEL = "label"
    SEVERITY = "severity"
    LOCATION = "location"
    LINE = "line"
    AGENTS = "agents"
    TITLE = "title"
    DETAIL = "detail"


class Severities(Struct, frozen=True):
    names: dict[str, Category]
    hints: dict[str, Category]
    marks: dict[str, Category]
    phrases: Phrases
    unmistakable: Phrases
    in_brackets: dict[str, Category]
    label_letters: tuple[dict[str, Category], ...]

    def named_in(self, text: str) -> Category | None:
        """The first severity that the text names, wherever it stands."""
        found = self.phrases.found_in(text)
        ranked = [
            table[each] for table in (self.names, self.hints) for each in found if each in table
        ]
        return ranked[0] if ranked else None

    def marked_in(self, text: str) -> Category | None:
        return next((self.marks[each] for each in text if each in self.marks), None)


class ReportWords(Rules):
    plurals: Phrases
    singulars: Phrases
    filler: Phrases
    topics: Phrases
    asides: Phrases
    not_findings: Phrases
    recaps: Phrases
    advice: Phrases
    fields: dict[Field, Phrases]
    nothing: AnyCasePattern
    denials: Phrases
    praise_marks: tuple[str, ...]
    extensions: frozenset[str]
    file_names: frozenset[str]
    domains: frozenset[str]

    def __post_init__(self) -> None:
        self.filler |= self.plurals
        self.file_names = frozenset(name.casefold() for name in self.file_names)

    def is_filler(self, text: str) -> bool:
        return not self.filler.removed_from(text).strip(" 0123456789")

    def only(self, phrases: Phrases, text: str) -> bool:
        """Whether the text says one of the phrases, and nothing more that matters."""
        rest = phrases.removed_from(text)
        return rest != normal(text) and self.is_filler(rest)


class _SeverityNames(Rules):
    names: dict[Category, list[str]]
    hints: dict[Category, list[str]]
    marks: dict[Category, list[str]]
    in_brackets: dict[Category, list[str]]
    unmistakable: Phrases
    label_letters: tuple[dict[str, Category], ...]


_severity_names = Table(__file__, _SeverityNames, "severities")
report_words = Table(__file__, ReportWords, "report_words")


@cache
def severities() -> Severities:
    table = _severity_names()
    names, hints, marks, in_brackets = (
        {word: category for category, words in each.items() for word in words}
        for each in (table.names, table.hints, table.marks, table.in_brackets)
    )
    phrases = Phrases([*names, *hints])
    return Severities(
        names, hints, marks, phrases, table.unmistakable, in_brackets, table.label_letters
    )


def severity_of(text: str) -> Category | None:
    """The category, if the text is a severity's name and no more: "High priority issues"."""
    is_a_name = report_words().only(severities().phrases, text)
    return severities().named_in(text) if is_a_name else None


def is_tagged_as_no_finding(text: str) -> bool:
    """ "praise: neat" or "[question] why?" """
    tag = _TAG.match(text)
    return bool(tag and tag[1] in report_words().not_findings)


def field_named(name: str) -> Field | None:
    named = (field for field, names in report_words().fields.items() if name in names)
    return Field.LABEL if name.strip() == "#" else next(named, None)
