"""How much of a branch is read."""

from collections.abc import Iterable, Iterator

from git_shared.tables import Rules, Table


class Limits(Rules):
    file_bytes: int
    read_bytes: int
    parsed_bytes: int
    renamed_files: int
    searched_names: int
    searched_lines: int
    searched_modules: int
    neighbours: int
    lookalikes: int
    neighbour_bytes: int
    fetched_blobs: int
    earlier_commits: int
    earlier_changes: int


limits = Table(__file__, Limits)


def within(budget: int, sizes: Iterable[tuple[str, int]]) -> Iterator[str]:
    """The paths, in order, that fit the budget. One that does not leaves room for the next."""
    for path, size in sizes:
        if size <= budget:
            budget -= size
            yield path
