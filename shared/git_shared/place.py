"""A line of a file, as evidence cites it."""

from msgspec import Struct


class Place(Struct, frozen=True, order=True):
    path: str
    line: int
