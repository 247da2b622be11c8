"""How wide Mermaid will draw a flowchart, in pixels. The figures fit its `dagre` layout."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from unicodedata import east_asian_width

from git_pr.diagram.drawing.edges import Edge, joined_layers
from git_pr.diagram.drawing.labels import Labeller
from git_pr.diagram.parts import Layer, Part, Shape

_LETTER, _WIDE_LETTER, _LINE = 7.4, 16, 24
_PADDING = {Shape.COMPONENT: 32, Shape.ENDPOINT: 30, Shape.DATASTORE: 12, Shape.SERVICE: 36}
_GAP, _FRAME, _MARGIN = 55, 30, 95


class Ruler:
    def __init__(self, labeller: Labeller) -> None:
        self._labeller = labeller
        self._width_of = cache(self._measure)

    def width(self, edges: Sequence[Edge]) -> float:
        """That of the widest row: the layers that arrows join, or one of the others."""
        joined = joined_layers(edges)
        rows = defaultdict(list)
        for edge in edges:
            rows[None if edge.start.layer in joined else edge.start.layer].append(edge)
        return max(map(self._row, rows.values()), default=0)

    def _row(self, edges: Sequence[Edge]) -> float:
        """Nodes stand in columns, each as wide as its widest, with the arrows' labels between."""
        ranks = _ranks(edges)
        columns: dict[int, float] = defaultdict(float)
        labels: dict[int, float] = defaultdict(float)
        spans: dict[Layer, list[int]] = defaultdict(list)
        for node, rank in ranks.items():
            columns[rank] = max(columns[rank], self._width_of(node))
            spans[node.layer].append(rank)
        for edge in edges:
            rank = ranks[edge.start]
            labels[rank] = max(labels[rank], _text(self._labeller.edge_label(edge)))
        # Mermaid may break a cycle elsewhere than we do, and so need another column.
        if any(ranks[edge.start] > ranks[edge.end] for edge in edges):
            columns[len(columns)] = max(columns.values())
        frames = _FRAME * len({max(span) for span in spans.values()})
        return sum((*columns.values(), *labels.values())) + _GAP * len(labels) + frames + _MARGIN

    def _measure(self, node: Part) -> float:
        lines = self._labeller.look(node)
        text = max(map(_text, lines), default=0)
        if node.shape is Shape.GUARD:
            return text + _LINE * len(lines) + 16
        return text + _PADDING.get(node.shape, 20)


def _text(line: str) -> float:
    if line.isascii():
        return _LETTER * len(line)
    return sum(_WIDE_LETTER if east_asian_width(one) in "WF" else _LETTER for one in line)


def _ranks(edges: Sequence[Edge]) -> dict[Part, int]:
    """By the longest path to each, with an arrow that closes a cycle turned around."""
    before: dict[Part, set[Part]] = defaultdict(set)  # all that lead to it
    pairs = []
    for edge in edges:
        start, end = edge.start, edge.end
        if end in before[start]:
            start, end = end, start
        pairs.append((start, end))
        for node in [end, *(node for node, earlier in before.items() if end in earlier)]:
            before[node] |= before[start] | {start}
    ranks = dict.fromkeys(before, 0)
    for start, end in sorted(pairs, key=lambda pair: len(before[pair[1]])):
        ranks[end] = max(ranks[end], ranks[start] + 1)
    for node in (node for node in before if not before[node]):  # it stands next to what it uses
        ranks[node] = min(ranks[end] for start, end in pairs if start is node) - 1
    return ranks
