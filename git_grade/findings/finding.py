"""A review's findings, whatever they were read from."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    MUST_FIX = "Must Fix"
    SUGGESTIONS = "Suggestions"
    NITPICKS = "Nitpicks"


@dataclass(frozen=True, slots=True)
class Location:
    path: str  # as cited: it may be a bare file name
    lines: tuple[range, ...] = ()  # in the reviewed commit


@dataclass(frozen=True)
class Finding:
    n: int  # from 1, in the review's order
    label: str  # the review's own
    category: Category
    title: str
    text: str  # the whole finding as Markdown, with its fenced code
    locations: tuple[Location, ...]
    reviewed: str  # the commit that it was written on
    agents: tuple[str, ...] = ()
    resolved_by: str | None = None  # its own reviewer, who is no bot
