"""How much of a branch is read."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from git_shared.code.rules import load_rules


class Limits(NamedTuple):
    file_bytes: int
    read_bytes: int
    parsed_bytes: int
    renamed_files: int
    searched_names: int
    searched_lines: int
    neighbours: int
    lookalikes: int
    neighbour_bytes: int
    fetched_blobs: int


def limits() -> Limits:
    return load_rules("analysis", "limits", Limits)


def within(budget: int, sizes: Iterable[tuple[str, int]]) -> Iterator[str]:
    """The paths, in order, that fit the budget. One that does not leaves room for the next."""
    for path, size in sizes:
        if size <= budget:
            budget -= size
            yield path
