"""A review's findings, whatever they were read from."""

from enum import StrEnum

from msgspec import Struct


class Category(StrEnum):
    MUST_FIX = "Must Fix"
    SUGGESTIONS = "Suggestions"
    NITPICKS = "Nitpicks"


class Location(Struct, frozen=True):
    path: str  # as cited: it may be a bare file name
    lines: tuple[range, ...] = ()  # in the reviewed commit


class Finding(Struct, frozen=True):
    n: int  # from 1, in the review's order
    label: str  # the review's own
    category: Category
    title: str
    text: str  # the whole finding as Markdown, with its fenced code
    locations: tuple[Location, ...]
    reviewed: str  # the commit that it was written on
    agents: tuple[str, ...] = ()
    resolved_by: str | None = None  # its own reviewer, who is no bot
