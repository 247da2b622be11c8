"""A line of a file, as evidence cites it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, order=True)
class Place:
    path: str
    line: int
