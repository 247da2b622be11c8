"""Choosing what a flowchart shows: the arrows that say the most, while they fit its width."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from git_pr.diagram.drawing.labels import Labeller
from git_pr.diagram.drawing.picture import Edge, Node, edges_between, file_nodes, weight_of
from git_pr.diagram.drawing.width import Ruler
from git_pr.diagram.parts import ChangeMap, Interest, Kind, News, Ref
from git_pr.diagram.tables import Size, style


class Picture(Struct, frozen=True):
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    is_partial: bool  # it leaves out a changed file or function, or an arrow between its nodes


def compose(change: ChangeMap, size: Size, labeller: Labeller) -> Picture:
    groups = file_nodes(change, change.changed, size.nodes - size.boxes) if change.is_wide else []
    edges = _without_extracted(edges_between(change, groups))
    kept = _Chooser(change, size, Ruler(labeller), groups).choose(edges)
    drawn = {end for one in kept for end in (one.start, one.end)}
    classes = {node: _with_methods(change, node, drawn) for node in drawn}
    edges, kept = ([_between(edge, classes) for edge in each] for each in (edges, kept))
    nodes = list(dict.fromkeys([*groups, *(end for one in kept for end in (one.start, one.end))]))
    shown = {part.ref for node in nodes for part in node.parts} & change.changed
    room = size.nodes - len(nodes) - size.boxes * (not kept)
    nodes += _unlinked(change, shown, max(1, min(size.boxes, room) if kept else room))
    shown.update(part.ref for node in nodes for part in node.parts)
    among = [edge for edge in edges if edge.start in nodes and edge.end in nodes]
    hidden = [ref for ref in change.changed - shown if change.parts[ref].kind is Kind.FUNCTION]
    telling = (edge for edge in among if edge.interest > Interest.BACKGROUND)
    missed = change.files.keys() - {path for node in nodes for path in node.paths}
    is_partial = bool(hidden or missed) or any(edge not in kept for edge in telling)
    return Picture(tuple(nodes), tuple(kept), is_partial)


def _with_methods(change: ChangeMap, node: Node, drawn: Collection[Node]) -> Node:
    """A class takes in those of its changed methods that no arrow touches."""
    path, name = node.parts[0].ref
    if not node.is_symbol or node.parts[0].ref not in change.changed:
        return node
    own = (ref for ref in change.changed if (ref.path, ref.name.rpartition(".")[0]) == (path, name))
    parts = (change.parts[ref] for ref in sorted(own))
    linked = {other.parts[0].ref for other in drawn}
    alone = (one for one in parts if one.kind is Kind.FUNCTION and one.ref not in linked)
    return replace(node, parts=(*node.parts, *(one for one in alone if not one.routes)))


def _between(edge: Edge, nodes: Mapping[Node, Node]) -> Edge:
    return replace(edge, start=nodes.get(edge.start, edge.start), end=nodes.get(edge.end, edge.end))


def _without_extracted(edges: Sequence[Edge]) -> list[Edge]:
    """A call that moved into a new helper is still made, so no arrow says that it went."""
    came = {(edge.start, edge.end) for edge in edges if edge.news is News.CAME}
    relayed = {(start, far) for start, helper in came for near, far in came if near is helper}
    return [
        one for one in edges if one.news is not News.WENT or (one.start, one.end) not in relayed
    ]


def _unlinked(change: ChangeMap, shown: set[Ref], room: int) -> list[Node]:
    """What no arrow touches: each definition if they are few, or else the most changed files.

    Only a picture that is nothing else folds its many files into folders.
    """
    names = {(ref.path, ref.name.rpartition(".")[0]) for ref in change.changed if ref.name}
    # A class or a file is known by its changed members.
    rest = [ref for ref in sorted(change.changed - shown) if not (ref.name and ref in names)]
    paths = {ref.path for ref in shown}
    rest = [ref for ref in rest if ref.path not in paths or change.parts[ref].kind is Kind.FUNCTION]
    if len(rest) <= room:
        return [Node.of(change.parts[ref]) for ref in rest]
    refs = [ref for ref in change.changed if ref.path not in paths]
    if not shown and len({ref.path for ref in refs}) > 2 * room:
        return file_nodes(change, refs, room)
    files = file_nodes(change, refs, len(refs))
    return sorted(files, key=lambda node: -weight_of(change, node.paths[0], node.parts))[:room]


class _Chooser:
    def __init__(self, change: ChangeMap, size: Size, ruler: Ruler, groups: list[Node]) -> None:
        self._change, self._size, self._ruler = change, size, ruler
        self._nodes = set(groups)
        self._kept: list[Edge] = []

    def choose(self, edges: Sequence[Edge]) -> list[Edge]:
        """Of equally telling ones, one that joins the picture comes first."""
        waiting = sorted(edges, key=self._strength, reverse=True)[: style().limits.edges_weighed]
        while waiting and len(self._kept) < self._size.edges:
            peers = (edge for edge in waiting if edge.interest is waiting[0].interest)
            joining = (one for one in peers if not self._nodes.isdisjoint((one.start, one.end)))
            edge = next(joining, waiting[0])
            waiting.remove(edge)
            if self._has_room(edge) and self._fits(edge):
                self._kept.append(edge)
                self._nodes.update((edge.start, edge.end))
        return self._kept

    def _strength(self, edge: Edge) -> tuple[int, ...]:
        ends = (edge.start.parts[0], edge.end.parts[0])
        is_across = (edge.start.layer is not edge.end.layer) + (edge.start.paths != edge.end.paths)
        closeness = max(use.closeness for use in edge.uses)
        points = 2 * bool(edge.news) + is_across + closeness
        return edge.interest, points, sum(end.weight for end in ends)

    def _has_room(self, edge: Edge) -> bool:
        size, limits = self._size, style().limits
        nodes = self._nodes | {edge.start, edge.end}
        others = [node for node in nodes if not self._is_changed(node)]
        if len(nodes) > size.nodes - 1 or len(others) > size.neighbours:
            return False
        is_extra = len(nodes) > len(self._nodes) or edge.interest is Interest.BACKGROUND
        if is_extra and len(nodes) > style().room[edge.interest.name.lower()]:
            return False
        edges = [*self._kept, edge]
        callers = {one.start for one in edges if one.start in others}
        return len(callers) <= limits.callers and all(
            sum(node in (one.start, one.end) for one in edges)
            <= (limits.edges_per_neighbour if node in others else limits.edges_per_node)
            for node in (edge.start, edge.end)
        )

    def _fits(self, edge: Edge) -> bool:
        width = self._ruler.width([*self._kept, edge])
        return not self._kept or width <= style().limits.width

    def _is_changed(self, node: Node) -> bool:
        return node.parts[0].ref in self._change.changed
