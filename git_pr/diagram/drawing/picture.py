"""The nodes and edges that a flowchart can be made of."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log2
from posixpath import commonpath, dirname

from msgspec import Struct

from git_pr.diagram.drawing.interest import interest_of
from git_pr.diagram.parts import ChangeMap, Interest, Kind, Layer, News, Part, Ref, State, Use
from git_pr.diagram.tables import style
from git_shared.code.roles import Role
from git_shared.git.changes import Status

Group = tuple[str, ...]


class Node(Struct, frozen=True, eq=False):
    """One symbol, one file, several files, or something outside the code."""

    parts: tuple[Part, ...]  # the heaviest first
    paths: Group
    is_symbol: bool = False

    @classmethod
    def of(cls, part: Part) -> "Node":
        path, name = part.ref
        return cls((part,), (path,) if path else (), bool(path and name))

    @property
    def layer(self) -> Layer:
        return self.parts[0].layer


class Edge(Struct, frozen=True):
    start: Node
    end: Node
    uses: tuple[Use, ...]
    interest: Interest

    @property
    def news(self) -> News:
        """It came or went only if all of its calls did, as they must have if one end is new."""
        ends = {node.parts[0].state for node in (self.start, self.end) if node.is_symbol}
        if State.ADDED in ends and not all(use.is_removed for use in self.uses):
            return News.CAME
        calls = [use for use in self.uses if use.called]
        kinds = {use.news for use in calls if not use.is_removed} or {use.news for use in calls}
        if (
            News.CAME in kinds
            and len(kinds) > 1
            and self.end.parts[0].kind is Kind.CODE
            and self.end.is_symbol
        ):
            return News.CAME  # its label names only those calls
        if len(kinds) > 1:
            return News.EDITED if News.EDITED in kinds else News.NONE
        is_swapped = any(use.is_removed for use in calls) and kinds == {News.CAME}
        return News.EDITED if is_swapped else next(iter(kinds), News.NONE)


def edges_between(change: ChangeMap, groups: Sequence[Node]) -> list[Edge]:
    """A part that is in none of the groups is a node of its own."""
    nodes = {part.ref: node for node in groups for part in node.parts}
    by_path = {path: node for node in groups for path in node.paths}

    def node_of(ref: Ref) -> Node:
        return nodes.get(ref) or nodes.setdefault(ref, Node.of(change.parts[ref]))

    between: dict[tuple[Node, Node], list[tuple[Interest, Use]]] = defaultdict(list)
    for use in change.uses:
        if use.is_import and use.user.path in by_path and use.used.path in by_path:
            between[by_path[use.user.path], by_path[use.used.path]].append((Interest.NEARBY, use))
        elif groups and not all(ref in nodes or not ref.path for ref in (use.user, use.used)):
            continue
        elif interest := interest_of(change, use):
            between[node_of(use.user), node_of(use.used)].append((interest, use))
    return [
        Edge(start, end, tuple(use for _, use in own), max(interest for interest, _ in own))
        for (start, end), own in between.items()
        if start is not end
    ]


def joined_layers(edges: Iterable[Edge]) -> set[Layer]:
    """Those that an arrow enters or leaves."""
    pairs = ({edge.start.layer, edge.end.layer} for edge in edges)
    return {layer for pair in pairs if len(pair) > 1 for layer in pair}


def file_nodes(change: ChangeMap, refs: Iterable[Ref], most: int) -> list[Node]:
    """The files of those parts, folded along their folders, with at least one node to a layer."""
    parts: dict[str, list[Part]] = defaultdict(list)
    for ref in sorted(refs):
        parts[ref.path].append(change.parts[ref])
    layers: dict[Layer, list[str]] = defaultdict(list)
    for path, own in parts.items():
        layers[own[0].layer].append(path)
    weights = {path: weight_of(change, path, own) for path, own in parts.items()}
    return [
        Node(_heaviest_first(part for path in group for part in parts[path]), group)
        for group in fold(layers.values(), weights, most)
    ]


def weight_of(change: ChangeMap, path: str, parts: Sequence[Part]) -> float:
    file = change.files[path]
    is_minor = file.role is Role.ASSET or file.change.status is Status.REMOVED
    # The logarithm keeps one large file from outweighing many small ones.
    weight = log2(2 + sum(part.weight for part in parts))
    return weight * style().limits.minor_weight if is_minor else weight


def _heaviest_first(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(sorted(parts, key=lambda part: -part.weight))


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
