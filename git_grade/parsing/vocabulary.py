"""The tables of severities and report words, as typed values."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from git_grade.findings.finding import Category
from git_grade.parsing.phrases import Phrases, normal
from git_shared.tables import load_table

_TAG = re.compile(r"\W*(\w+)\s*(?:\([^()]*\))?\s*[:：\]】]")


class Field(StrEnum):
    LABEL = "label"
    SEVERITY = "severity"
    LOCATION = "location"
    LINE = "line"
    AGENTS = "agents"
    TITLE = "title"
    DETAIL = "detail"


@dataclass(frozen=True)
class Severities:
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


@dataclass(frozen=True)
class ReportWords:
    plurals: Phrases
    singulars: Phrases
    filler: Phrases
    topics: Phrases
    asides: Phrases
    not_findings: Phrases
    recaps: Phrases
    advice: Phrases
    fields: dict[str, Field]
    nothing: re.Pattern[str]
    denials: Phrases
    praise_marks: tuple[str, ...]
    extensions: frozenset[str]
    file_names: frozenset[str]
    domains: frozenset[str]

    def only(self, phrases: Phrases, text: str) -> bool:
        """Whether the text says one of the phrases, and nothing more that matters."""
        rest = phrases.removed_from(text)
        return rest != normal(text) and not self.filler.removed_from(rest).strip(" 0123456789")


@cache
def severities() -> Severities:
    table = load_table("grade/severities")
    names, hints, marks, in_brackets = (
        {word: Category(category) for category, words in table[key].items() for word in words}
        for key in ("names", "hints", "marks", "in_brackets")
    )
    label_letters = tuple(
        {letter: Category(category) for letter, category in scheme.items()}
        for scheme in table["label_letters"]
    )
    phrases, unmistakable = Phrases([*names, *hints]), Phrases(table["unmistakable"])
    return Severities(names, hints, marks, phrases, unmistakable, in_brackets, label_letters)


@cache
def report_words() -> ReportWords:
    table = load_table("grade/reports")
    return ReportWords(
        plurals=Phrases(table["plurals"]),
        singulars=Phrases(table["singulars"]),
        filler=Phrases(table["filler"] + table["plurals"]),
        topics=Phrases(table["topics"]),
        asides=Phrases(table["asides"]),
        not_findings=Phrases(table["not_findings"]),
        recaps=Phrases(table["recaps"]),
        advice=Phrases(table["advice"]),
        fields={
            normal(name): Field(role) for role, names in table["fields"].items() for name in names
        },
        nothing=re.compile("|".join(table["nothing"]), re.IGNORECASE),
        denials=Phrases(table["denials"]),
        praise_marks=tuple(table["praise_marks"]),
        extensions=frozenset(table["extensions"]),
        file_names=frozenset(name.casefold() for name in table["file_names"]),
        domains=frozenset(table["domains"]),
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
    return Field.LABEL if name.strip() == "#" else report_words().fields.get(normal(name))
