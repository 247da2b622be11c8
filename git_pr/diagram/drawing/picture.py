"""Choosing the nodes and edges of a flowchart from the map of a change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt

from git_pr.diagram.drawing.folding import fold
from git_pr.diagram.parts import ChangeMap, Closeness, Layer, Part, Ref, State, Use
from git_pr.diagram.tables import Size, conventions, style


@dataclass(frozen=True, eq=False)
class Node:
    """One symbol, one file, several files, or something outside the code."""

    parts: tuple[Part, ...]  # the heaviest first
    paths: tuple[str, ...]
    is_symbol: bool = False


@dataclass(frozen=True)
class Edge:
    start: Node
    end: Node
    uses: tuple[Use, ...]

    @property
    def is_removed(self) -> bool:
        return all(use.is_removed for use in self.uses)


@dataclass(frozen=True)
class Picture:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    hidden_edges: int  # between nodes that are drawn


def compose(change: ChangeMap, size: Size) -> Picture:
    is_close_up = _fits_close_up(change, size)

    def key(ref: Ref) -> Ref:
        is_whole = ref.path and not (is_close_up and ref.path in change.files)
        return Ref(ref.path) if is_whole else ref

    uses = [use for use in change.uses if _is_shown(use, change, is_close_up)]
    others = _others(change, uses, key)
    beyond = [ref for ref in others if not ref.path]
    own_count = len(change.changed if is_close_up else change.files)
    beyond = beyond[: max(size.outside, (size.nodes - own_count) // 2)]
    own = _symbol_nodes(change) if is_close_up else _file_nodes(change, size.nodes - len(beyond))
    room = min(size.neighbours, size.nodes - len(beyond) - len(own))
    neighbours = [ref for ref in others if ref.path][: max(room, 0)]
    nodes = {key(part.ref): node for node in own for part in node.parts}
    nodes |= {ref: others[ref] for ref in (*neighbours, *beyond)}
    edges = _edges(uses, lambda ref: nodes.get(key(ref)))
    kept = _strongest(edges, {nodes[ref] for ref in neighbours}, size.edges)
    joined = {node for edge in kept for node in (edge.start, edge.end)}
    drawn = [node for node in dict.fromkeys(nodes.values()) if node in own or node in joined]
    return Picture(tuple(drawn), tuple(kept), len(edges) - len(kept))


def _fits_close_up(change: ChangeMap, size: Size) -> bool:
    limits = style().limits
    most = min(limits.close_up_symbols, size.nodes - size.outside)
    return len(change.files) <= limits.close_up_files and len(change.changed) <= most


def _is_shown(use: Use, change: ChangeMap, is_close_up: bool) -> bool:
    if use.is_removed:
        return not is_close_up or {use.user, use.used} <= change.changed
    return not is_close_up or bool(use.closeness) or use.used in change.changed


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
    # The root keeps one large file from outweighing many small ones.
    weights = {path: sqrt(1 + sum(part.weight for part in own)) for path, own in parts.items()}
    return [
        Node(_heaviest_first(part for path in group for part in parts[path]), group)
        for group in fold(layers.values(), weights, most)
    ]


def _heaviest_first(parts: Iterable[Part]) -> tuple[Part, ...]:
    return tuple(sorted(parts, key=lambda part: -part.weight))


def _others(change: ChangeMap, uses: Sequence[Use], key: Callable[[Ref], Ref]) -> dict[Ref, Node]:
    """What the changed parts touch, the most telling first."""
    own = {key(ref) for ref in change.changed}
    parts: dict[Ref, dict[Part, None]] = defaultdict(dict)
    ranks: dict[Ref, tuple[int, ...]] = {}
    for use in uses:
        for other, near in ((use.user, use.used), (use.used, use.user)):
            if key(other) not in own and key(near) in own and (rank := _rank(change, use, other)):
                parts[key(other)][change.parts[other]] = None
                ranks[key(other)] = max(rank, ranks.get(key(other), rank))
    return {
        ref: Node(tuple(parts[ref]), (ref.path,) if ref.path else (), bool(ref.path and ref.name))
        for ref in sorted(sorted(ranks), key=lambda ref: ranks[ref], reverse=True)
    }


def _rank(change: ChangeMap, use: Use, other: Ref) -> tuple[int, ...]:
    """How much the other end of the use says about the change; empty if nothing."""
    part = change.parts[other]
    if other == use.user:
        is_urgent = part.state is State.HIGHLIGHT or bool(part.routes)
        return (3 if is_urgent else 2, bool(use.called), change.parts[use.used].weight)
    if not other.path:
        return (part.state in (State.ADDED, State.MODIFIED, State.REMOVED), use.closeness)
    if conventions().plumbing.search(other.path) or not (use.called or other.path in change.files):
        return ()
    is_edited = use.closeness is Closeness.CHANGED
    crosses_layers = part.layer is not change.parts[use.user].layer
    return (is_edited + crosses_layers, is_edited, change.parts[use.user].weight)


def _edges(uses: Sequence[Use], node_of: Callable[[Ref], Node | None]) -> list[Edge]:
    between: dict[tuple[Node, Node], list[Use]] = defaultdict(list)
    for use in uses:
        start, end = node_of(use.user), node_of(use.used)
        if start and end and start is not end:
            between[start, end].append(use)
    return [Edge(start, end, tuple(found)) for (start, end), found in between.items()]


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
    kept = []
    counts: Counter[Node] = Counter()
    for edge in (*joining, *rest):
        ends = neighbours & {edge.start, edge.end}
        if all(counts[end] < style().limits.edges_per_neighbour for end in ends):
            kept.append(edge)
            counts.update(ends)
    return kept[:most]


def _strength(edge: Edge, neighbours: set[Node]) -> tuple[int, ...]:
    return (
        not edge.is_removed,
        neighbours.isdisjoint((edge.start, edge.end)),
        max(use.closeness for use in edge.uses),
        len({use.used for use in edge.uses if use.called}),
    )
