"""The flowchart: layers of coloured nodes, the edges between them, and the legend."""

from collections.abc import Collection, Iterator

from git_pr.diagram.drawing import mermaid
from git_pr.diagram.drawing.labels import Labeller, Look
from git_pr.diagram.drawing.names import left_out
from git_pr.diagram.drawing.picture import Picture, compose
from git_pr.diagram.parts import ChangeMap, Layer, Shape, State
from git_pr.diagram.tables import Size, style
from git_pr.writing.wording import Wording


def draw_flowchart(change: ChangeMap, size: Size, words: Wording) -> tuple[list[str], list[str]]:
    """The diagram's lines, and the sentences of its caption."""
    picture = compose(change, size)
    return list(_lines(change, picture, words)), [
        *_caption(picture, words),
        left_out(change, words),
    ]


def _lines(change: ChangeMap, picture: Picture, words: Wording) -> Iterator[str]:
    labeller = Labeller(change, picture.nodes, words)
    layers = {
        layer: nodes
        for layer in Layer
        if (nodes := [node for node in picture.nodes if node.parts[0].layer is layer])
    }
    ordered = (node for nodes in layers.values() for node in nodes)
    ids = {node: f"n{number}" for number, node in enumerate(ordered, 1)}
    looks = {node: labeller.look(node) for node in ids}
    yield "flowchart LR"
    for layer, nodes in layers.items():
        yield from _subgraph(layer.title(), words.say(f"layer.{layer}"), "LR")
        yield from (f"    {_node(ids[node], looks[node])}" for node in nodes)
        yield "  end"
    is_labelled = len(picture.edges) <= style().limits.labelled_edges
    for edge in picture.edges:
        label = labeller.edge_label(edge) if is_labelled else ""
        arrow = ("-.->" if edge.is_removed else "-->") + (label and f'|"{mermaid.text(label)}"|')
        yield f"  {ids[edge.start]} {arrow} {ids[edge.end]}"
    yield from _legend({look.state for look in looks.values()}, words)


def _subgraph(name: str, title: str, direction: str) -> Iterator[str]:
    yield f'  subgraph {name} ["{mermaid.text(title)}"]'
    yield f"    direction {direction}"


def _node(name: str, look: Look) -> str:
    opening, closing = style().brackets[look.shape]
    return f'{name}{opening}"{mermaid.text(*look.lines)}"{closing}:::{look.state}'


def _legend(used: Collection[State], words: Wording) -> Iterator[str]:
    states = [state for state in State if state in style().legend or state in used]
    yield from _subgraph("Legend", words.say("legend"), "TB")
    for number, state in enumerate(states, 1):
        shape = Shape.DATASTORE if state is State.DATASTORE else Shape.COMPONENT
        yield f"    {_node(f'L{number}', Look((words.say(f'state.{state}'),), state, shape))}"
    yield "  end"
    for state in states:
        colour = style().palette[state]
        paint = f"fill:{colour.fill},stroke:{colour.stroke},stroke-width:2px,color:{colour.color}"
        yield f"  classDef {state} {paint}"


def _caption(picture: Picture, words: Wording) -> Iterator[str]:
    if picture.edges:
        yield words.say("caption.arrows")
    if any(edge.is_removed for edge in picture.edges):
        yield words.say("caption.dotted")
    if picture.hidden_edges:
        yield words.say("caption.more_edges", count=picture.hidden_edges)
