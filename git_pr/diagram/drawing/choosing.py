"""Choosing what a flowchart shows: the arrows that say the most, while they fit its width."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from git_pr.diagram.drawing.edges import Edge, Interest, edges_of
from git_pr.diagram.drawing.labels import Labeller
from git_pr.diagram.drawing.width import Ruler
from git_pr.diagram.parts import ChangeMap, Kind, News, Part, Ref, State
from git_pr.diagram.tables import Size, style

_REMOVED_FILES = 2


class Picture(Struct, frozen=True):
    nodes: Sequence[Part]
    edges: Sequence[Edge]
    is_partial: bool  # it leaves out a changed file or definition, or an arrow between its nodes

    @property
    def is_telling(self) -> bool:
        """Whether it shows more than a sentence would."""
        turns = sum(edge.news is not News.KEPT for edge in self.edges)
        direct = [edge for edge in self.edges if edge.interest >= Interest.DIRECT]
        return (
            turns > 1 or len(direct) > 2 or any(one.interest is Interest.URGENT for one in direct)
        )


def compose(change: ChangeMap, size: Size, labeller: Labeller) -> Picture:
    """The flow, with the files that went; or, where there is none, the most changed files."""
    edges = edges_of(change)
    kept = _choose(edges, size, Ruler(labeller))
    if not kept:
        files = [change.part(Ref(path)) for path in list(change.files)[: size.boxes]]
        return Picture(files, (), len(files) < len(change.files))
    nodes = _nodes(kept)
    missed = [path for path in change.files if all(node.ref.path != path for node in nodes)]
    gone = [path for path in missed if not change.files[path].new.exists][:_REMOVED_FILES]
    shown = {node.ref for node in nodes}
    is_partial = (
        len(missed) > len(gone)
        or any(ref not in shown and ref.path not in gone for ref in change.changed)
        or any(edge not in kept and set(edge.ends) <= set(nodes) for edge in edges)
    )
    return Picture([*nodes, *(change.part(Ref(path)) for path in gone)], kept, is_partial)


def _choose(edges: Sequence[Edge], size: Size, ruler: Ruler) -> list[Edge]:
    """Of equally telling ones, one that joins the picture comes first."""
    kept: list[Edge] = []
    waiting = sorted(edges, key=_strength, reverse=True)[: style().limits.edges_weighed]
    while waiting and len(kept) < size.edges:
        nodes = set(_nodes(kept))
        peers = (edge for edge in waiting if edge.interest is waiting[0].interest)
        edge = next((one for one in peers if not nodes.isdisjoint(one.ends)), waiting[0])
        waiting.remove(edge)
        more = [*kept, edge]
        if _has_room(more, nodes, size) and (not kept or ruler.width(more) <= style().limits.width):
            kept = more
    return kept


def _nodes(edges: Sequence[Edge]) -> list[Part]:
    return list(dict.fromkeys(end for edge in edges for end in edge.ends))


def _strength(edge: Edge) -> tuple[int, ...]:
    """First comes the way from old code into new."""
    start, end = edge.ends
    is_way_in = start.state is State.MODIFIED and end.state is State.ADDED
    is_across = (start.layer is not end.layer) + (start.ref.path != end.ref.path)
    points = 2 * (is_way_in + (edge.news is News.CAME) + end.is_changed) + is_across
    return edge.interest, points, start.weight + end.weight


def _has_room(edges: Sequence[Edge], earlier: Collection[Part], size: Size) -> bool:
    """For the last of the edges."""
    edge, nodes, limits = edges[-1], _nodes(edges), style().limits
    outward, inward = (sum(one.ends[at] is edge.ends[at] for one in edges) for at in (0, 1))
    if outward > limits.arrows_out or inward > limits.arrows_in:
        return False
    if len(nodes) == len(earlier):
        return True
    is_apart = len(nodes) - len(earlier) == len(edge.ends) and earlier
    others = [node for node in nodes if not node.is_changed]
    return (
        len(nodes) <= min(size.nodes, style().room[edge.interest.name.lower()])
        and len(others) <= size.neighbours
        and len({one.start for one in edges if not one.start.is_changed}) <= limits.callers
        and not (is_apart and (edge.interest < Interest.DIRECT or _islands(edges) > limits.islands))
        and not any(
            _holds(one, other) or _holds(other, one) for one in edge.ends for other in nodes
        )
    )


def _holds(whole: Part, other: Part) -> bool:
    """A class is one box, or a box for each method, never both."""
    is_class = whole.kind is Kind.CODE and whole.ref.name and whole is not other
    owner = other.ref.name.rpartition(".")[0] or other.ref.name
    return bool(is_class) and owner == whole.ref.name.rpartition(".")[2]


def _islands(edges: Sequence[Edge]) -> int:
    islands: list[set[Part]] = []
    for edge in edges:
        joined = [one for one in islands if not one.isdisjoint(edge.ends)]
        islands = [*(one for one in islands if one not in joined), set(edge.ends).union(*joined)]
    return len(islands)
