"""The flowchart: layers of coloured nodes, the edges between them, and the legend."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from git_pr.description.wording import Wording
from git_pr.diagram.drawing import mermaid
from git_pr.diagram.drawing.labels import Labeller, Look
from git_pr.diagram.drawing.names import left_out
from git_pr.diagram.drawing.picture import Edge, Node, Picture, compose
from git_pr.diagram.parts import ChangeMap, Layer, Shape, State
from git_pr.diagram.tables import Size, style

_LEGEND = "Legend"
_LEGEND_COLUMNS = 2


def draw_flowchart(change: ChangeMap, size: Size, words: Wording) -> tuple[list[str], list[str]]:
    """The diagram's lines, and the sentences of its caption."""
    picture = compose(change, size)
    labeller = Labeller(change, picture.nodes, words)
    nodes = sorted(picture.nodes, key=lambda node: list(Layer).index(node.layer))
    ids = {node: f"n{number}" for number, node in enumerate(nodes, 1)}
    looks = {node: labeller.look(node) for node in nodes}
    layers = {
        layer: [_node(ids[node], looks[node]) for node in members]
        for layer, members in groupby(nodes, key=lambda node: node.layer)
    }
    used = {look.state for look in looks.values()}
    states = [state for state in State if state in style().legend or state in used]
    # Left to right, because labels are wide and a page can only grow downwards.
    lines = ["flowchart LR", f"  {mermaid.layout('flowchart')}"]
    for layer, members in layers.items():
        lines += _subgraph(layer.title(), words.say(f"layer.{layer}"), members)
    lines += _edges(picture.edges, ids, labeller)
    lines += _legend(states, picture.edges, ids, words)
    lines += _paint(states, [*map(str.title, layers), _LEGEND])
    return lines, [*_caption(picture, used, words), left_out(change, words)]


def _subgraph(name: str, title: str, members: Iterable[str]) -> Iterator[str]:
    yield f'  subgraph {name} ["{mermaid.text(title)}"]'
    yield "    direction LR"
    yield from (f"    {member}" for member in members)
    yield "  end"


def _node(name: str, look: Look) -> str:
    opening, closing = style().brackets[look.shape]
    return f'{name}{opening}"{mermaid.text(*look.lines)}"{closing}:::{look.state}'


def _edges(edges: Sequence[Edge], ids: Mapping[Node, str], labeller: Labeller) -> Iterator[str]:
    is_labelled = len(edges) <= style().limits.labelled_edges
    order = list(ids)
    for edge in sorted(edges, key=lambda edge: (order.index(edge.start), order.index(edge.end))):
        label = labeller.edge_label(edge) if is_labelled else ""
        arrow = ("-.->" if edge.is_removed else "-->") + (label and f'|"{mermaid.text(label)}"|')
        yield f"  {ids[edge.start]} {arrow} {ids[edge.end]}"


def _legend(
    states: Sequence[State], edges: Sequence[Edge], ids: Mapping[Node, str], words: Wording
) -> Iterator[str]:
    """Mermaid gives a subgraph that no link leaves one column, which grows as wide as it is.

    So beside layers that span columns, the legend is narrow, and the other layers are tied to it
    by invisible links.
    """
    crossing = (edge for edge in edges if edge.start.layer is not edge.end.layer)
    spanning = {node.layer for edge in crossing for node in (edge.start, edge.end)}
    loose = {edge.end.layer: edge.end for edge in edges if edge.end.layer not in spanning}
    samples = [_sample(number, state, words) for number, state in enumerate(states, 1)]
    columns = _LEGEND_COLUMNS if spanning else len(samples)
    rows = (" ~~~ ".join(samples[at : at + columns]) for at in range(0, len(samples), columns))
    yield from _subgraph(_LEGEND, words.say("legend"), rows)
    yield from (f"  {_LEGEND} ~~~ {ids[node]}" for node in loose.values() if spanning)


def _sample(number: int, state: State, words: Wording) -> str:
    shape = Shape.DATASTORE if state is State.DATASTORE else Shape.COMPONENT
    return _node(f"L{number}", Look((words.say(f"state.{state}"),), state, shape))


def _paint(states: Sequence[State], subgraphs: Sequence[str]) -> Iterator[str]:
    for state in states:
        colour = style().palette[state]
        paint = f"fill:{colour.fill},stroke:{colour.stroke},stroke-width:2px,color:{colour.color}"
        yield f"  classDef {state} {paint}"
    yield f"  classDef frame {style().frame}"
    yield f"  class {','.join(subgraphs)} frame"


def _caption(picture: Picture, used: Collection[State], words: Wording) -> Iterator[str]:
    if State.HIGHLIGHT in used:
        yield words.say("caption.highlight")
    if any(edge.is_removed for edge in picture.edges):
        yield words.say("caption.dotted")
    if picture.hidden_edges:
        yield words.say("caption.more_edges", count=picture.hidden_edges)
