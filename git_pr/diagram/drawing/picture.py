"""Choosing the nodes and edges of a flowchart from the map of a change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import log2
from operator import attrgetter

from git_pr.diagram.drawing.contacts import Contact, find_contacts
from git_pr.diagram.drawing.folding import fold
from git_pr.diagram.parts import ChangeMap, Closeness, Layer, Part, Ref, Use
from git_pr.diagram.tables import Size, style
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status


@dataclass(frozen=True, eq=False)
class Node:
    """One symbol, one file, several files, or something outside the code."""

    parts: tuple[Part, ...]  # the heaviest first
    paths: tuple[str, ...]
    is_symbol: bool = False

    @property
    def layer(self) -> Layer:
        return self.parts[0].layer


@dataclass(frozen=True)
class Edge:
    start: Node
    end: Node
    uses: tuple[Use, ...]

    @property
    def is_removed(self) -> bool:
        return all(use.is_removed for use in self.uses)

    @property
    def closeness(self) -> Closeness:
        return max(use.closeness for use in self.uses)


@dataclass(frozen=True)
class Picture:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    hidden_edges: int  # between nodes that are drawn


def compose(change: ChangeMap, size: Size) -> Picture:
    is_close_up = _fits_close_up(change, size)
    key: Callable[[Ref], Ref] = (
        partial(_close_up_key, change) if is_close_up else attrgetter("whole")
    )
    own_keys = {key(ref) for ref in change.changed}
    uses = [use for use in change.uses if not is_close_up or _is_near(use, own_keys, key)]
    inner = [use for use in uses if len({key(use.user), key(use.used)} & own_keys) == 2]
    contacts = find_contacts(change, uses, own_keys, key)
    beyond = [ref for ref in contacts if not ref.path]
    beyond = beyond[: max(size.outside, (size.nodes - len(own_keys)) // 2)]
    most = size.nodes if inner else min(size.nodes, style().limits.unlinked_nodes + len(beyond))
    own = _symbol_nodes(change) if is_close_up else _file_nodes(change, most - len(beyond))
    neighbours = _neighbours(contacts, len(own) + len(beyond), size)

    nodes = {key(part.ref): node for node in own for part in node.parts}
    nodes |= {ref: _contact_node(ref, contacts[ref]) for ref in (*neighbours, *beyond)}
    outer = [contact.use for ref in (*neighbours, *beyond) for contact in contacts[ref]]
    edges = _edges([*inner, *outer], lambda ref: nodes[key(ref)])
    kept = _strongest(edges, {nodes[ref] for ref in neighbours}, size.edges)
    joined = {node for edge in kept for node in (edge.start, edge.end)}
    joined.update(node for node in own if not _is_mere_holder(node, change))
    drawn = [node for node in dict.fromkeys(nodes.values()) if node in joined]
    return Picture(tuple(drawn), tuple(kept), len(edges) - len(kept))


def _fits_close_up(change: ChangeMap, size: Size) -> bool:
    limits = style().limits
    most = min(limits.close_up_symbols, size.nodes - size.outside)
    return len(change.files) <= limits.close_up_files and len(change.changed) <= most


def _close_up_key(change: ChangeMap, ref: Ref) -> Ref:
    """The same for all that is drawn as one node."""
    is_split = ref.path in change.files and ref.whole not in change.changed
    return ref if is_split or ref in change.changed else ref.whole


def _is_near(use: Use, own: Collection[Ref], key: Callable[[Ref], Ref]) -> bool:
    if use.is_import:
        return use.user in own and key(use.used) in own
    return bool(use.closeness) or key(use.used) in own


def _is_mere_holder(node: Node, change: ChangeMap) -> bool:
    """Whether it is a class whose changed members are drawn, and carry its name."""
    path, name = node.parts[0].ref
    names = (ref.name for ref in change.changed if ref.path == path)
    return node.is_symbol and any(other.startswith(f"{name}.") for other in names)


def _symbol_nodes(change: ChangeMap) -> list[Node]:
    refs = sorted(change.changed)
    return [Node((change.parts[ref],), (ref.path,), bool(ref.name)) for ref in refs]


def _file_nodes(change: ChangeMap, most: int) -> list[Node]:
    parts: dict[str, list[Part]] = defaultdict(list)
    for ref in sorted(change.changed):
        parts[ref.path].append(change.parts[ref])
    layers: dict[Layer, list[str]] = defaultdict(list)
    for path, own in parts.items():
        layers[own[0].layer].append(path)
    weights = {path: _weight(change.files[path], own) for path, own in parts.items()}
    return [
        Node(_heaviest_first(part for path in group for part in parts[path]), group)
        for group in fold(layers.values(), weights, most)
    ]


def _weight(file: FileDiff, parts: Sequence[Part]) -> float:
    is_minor = file.role is Role.ASSET or file.change.status is Status.REMOVED
    # The logarithm keeps one large file from outweighing many small ones.
    weight = log2(2 + sum(part.weight for part in parts))
    return weight * style().limits.minor_weight if is_minor else weight


def _heaviest_first(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(sorted(parts, key=lambda part: -part.weight))


def _neighbours(contacts: Mapping[Ref, Sequence[Contact]], taken: int, size: Size) -> list[Ref]:
    chosen: list[Ref] = []
    for ref in (ref for ref in contacts if ref.path):
        room = min(size.nodes, style().room[contacts[ref][0].interest.name.lower()])
        if len(chosen) < min(size.neighbours, room - taken):
            chosen.append(ref)
    return chosen


def _contact_node(ref: Ref, contacts: Sequence[Contact]) -> Node:
    parts = tuple(dict.fromkeys(contact.part for contact in contacts))
    return Node(parts, (ref.path,) if ref.path else (), bool(ref.path and ref.name))


def _edges(uses: Sequence[Use], node_of: Callable[[Ref], Node]) -> list[Edge]:
    between: dict[tuple[Node, Node], list[Use]] = defaultdict(list)
    for use in uses:
        between[node_of(use.user), node_of(use.used)].append(use)
    return [Edge(start, end, tuple(own)) for (start, end), own in between.items() if start != end]


def _strongest(edges: Sequence[Edge], neighbours: set[Node], most: int) -> list[Edge]:
    """First the edges that hold the picture together, then the rest while there is room."""
    ranked = sorted(edges, key=lambda edge: _strength(edge, neighbours), reverse=True)
    islands: dict[Node, set[Node]] = {}
    joining: list[Edge] = []
    rest: list[Edge] = []
    for edge in ranked:
        island = islands.get(edge.start, {edge.start})
        (rest if edge.end in island else joining).append(edge)
        island |= islands.get(edge.end, {edge.end})
        islands.update(dict.fromkeys(island, island))
    spare = max(0, style().limits.labelled_edges - len(joining))
    edited = [edge for edge in rest[spare:] if edge.closeness is Closeness.CHANGED]
    kept = []
    counts: Counter[Node] = Counter()
    for edge in (*joining, *rest[:spare], *edited):
        ends = neighbours & {edge.start, edge.end}
        if all(counts[end] < style().limits.edges_per_neighbour for end in ends):
            kept.append(edge)
            counts.update(ends)
    return kept[:most]


def _strength(edge: Edge, neighbours: set[Node]) -> tuple[int, ...]:
    return (
        not edge.is_removed,
        neighbours.isdisjoint((edge.start, edge.end)),
        edge.closeness,
        len({use.used for use in edge.uses if use.called}),
    )
