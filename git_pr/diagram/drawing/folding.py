"""Folding many files into a few groups, along their directories."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from posixpath import commonpath, dirname

Group = tuple[str, ...]


def fold(start: Iterable[Sequence[str]], weights: Mapping[str, float], most: int) -> list[Group]:
    """Split the starting groups until there are `most`, so that the heaviest files stand alone."""

    def weight(group: Group) -> float:
        return sum(weights[path] for path in group)

    groups = [tuple(sorted(paths)) for paths in start]
    while len(groups) < most and (splittable := [group for group in groups if len(group) > 1]):
        heaviest = max(splittable, key=weight)
        taken = max(children_of(heaviest).values(), key=weight)
        groups.remove(heaviest)
        groups += [taken, tuple(sorted(set(heaviest) - set(taken)))]
    return sorted(groups)


def directory_of(group: Group) -> str:
    return commonpath([dirname(path) for path in group])


def children_of(group: Group) -> dict[str, Group]:
    """By file or subdirectory, in the deepest directory that holds them all."""
    directory = directory_of(group)
    start = len(directory) + 1 if directory else 0
    children = defaultdict(list)
    for path in group:
        children["".join(path[start:].partition("/")[:2])].append(path)
    return {name: tuple(paths) for name, paths in children.items()}
