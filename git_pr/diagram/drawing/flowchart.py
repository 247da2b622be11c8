"""The flowchart: layers of coloured nodes, the edges between them, and the legend."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from git_pr.description.wording import Wording
from git_pr.diagram.drawing import mermaid
from git_pr.diagram.drawing.choosing import Picture, compose
from git_pr.diagram.drawing.labels import Labeller, Look
from git_pr.diagram.drawing.names import left_out
from git_pr.diagram.drawing.picture import Edge, Node, joined_layers
from git_pr.diagram.parts import ChangeMap, Interest, Layer, News, Shape, State
from git_pr.diagram.tables import Size, style

_FLOW, _LEGEND = "Flow", "Legend"
_ABREAST = 3  # boxes with no arrow that fit in one row


def draw_flowchart(change: ChangeMap, size: Size, words: Wording) -> mermaid.Drawing:
    labeller = Labeller(change, words)
    picture = compose(change, size, labeller)
    nodes = sorted(picture.nodes, key=lambda node: list(Layer).index(node.layer))
    ids = {node: f"n{number}" for number, node in enumerate(nodes, 1)}
    looks = labeller.looks(nodes)
    layers = {
        layer: [_node(ids[node], looks[node]) for node in members]
        for layer, members in groupby(nodes, key=lambda node: node.layer)
    }
    used = {look.state for look in looks.values()}
    states = [state for state in State if state in style().legend or state in used]
    order = list(ids)
    edges = sorted(picture.edges, key=lambda edge: (order.index(edge.start), order.index(edge.end)))
    rows = _rows(layers, edges, words)
    samples = (_sample(number, state, words) for number, state in enumerate(states, 1))
    lines = [
        mermaid.layout("flowchart"),
        *(line for row in rows.values() for line in row),
        *(_edge(edge, ids, labeller) for edge in edges),
        *_subgraph(_LEGEND, words.say("legend"), [" ~~~ ".join(samples)]),
        " ~~~ ".join([*rows, _LEGEND]),
        *_paint(states, [*map(str.title, layers), _LEGEND]),
        *[f"style {_FLOW} fill:none,stroke:none"] * (_FLOW in rows),
        *_paint_edges(edges),
    ]
    caption = [*_caption(picture, used, words), left_out(change, words)]
    telling = [edge for edge in edges if edge.interest > Interest.BACKGROUND]
    leads_out = any(not edge.end.paths for edge in telling)
    is_telling = len(telling) > 1 or leads_out or any(edge.news for edge in edges)
    return mermaid.Drawing(["flowchart TB", *(f"  {line}" for line in lines)], caption, is_telling)


def _rows(
    layers: Mapping[Layer, list[str]], edges: Sequence[Edge], words: Wording
) -> dict[str, list[str]]:
    """Subgraphs that stand one below the other, so that none widens another's columns.

    In each, arrows run left to right: labels are wide, and a page can only grow downwards.
    """
    joined, linked = joined_layers(edges), {edge.start.layer for edge in edges}
    rows: dict[str, list[str]] = {_FLOW: []} if joined else {}
    for layer, members in layers.items():
        is_abreast = layer not in linked | joined and len(members) <= _ABREAST
        title = words.say(f"layer.{layer}")
        lines = _subgraph(layer.title(), title, members, "TB" if is_abreast else "LR")
        rows.setdefault(_FLOW if layer in joined else layer.title(), []).extend(lines)
    return rows | ({_FLOW: list(_subgraph(_FLOW, "", rows[_FLOW]))} if joined else {})


def _subgraph(
    name: str, title: str, members: Iterable[str], direction: str = "LR"
) -> Iterator[str]:
    yield f'subgraph {name} ["{mermaid.text(title)}"]'
    yield f"  direction {direction}"
    yield from (f"  {member}" for member in members)
    yield "end"


def _node(name: str, look: Look) -> str:
    opening, closing = style().brackets[look.shape]
    return f'{name}{opening}"{mermaid.text(*look.lines)}"{closing}:::{look.state}'


def _edge(edge: Edge, ids: Mapping[Node, str], labeller: Labeller) -> str:
    label = labeller.edge_label(edge)
    arrow = style().arrows[edge.news.name.lower()].line + (label and f'|"{mermaid.text(label)}"|')
    return f"{ids[edge.start]} {arrow} {ids[edge.end]}"


def _sample(number: int, state: State, words: Wording) -> str:
    shape = Shape.DATASTORE if state is State.DATASTORE else Shape.COMPONENT
    return _node(f"L{number}", Look((words.say(f"state.{state}"),), state, shape))


def _paint(states: Sequence[State], subgraphs: Sequence[str]) -> Iterator[str]:
    for state in states:
        colour = style().palette[state]
        paint = f"fill:{colour.fill},stroke:{colour.stroke},stroke-width:2px,color:{colour.color}"
        yield f"classDef {state} {paint}"
    yield f"classDef frame {style().frame}"
    yield f"class {','.join(subgraphs)} frame"


def _paint_edges(edges: Sequence[Edge]) -> Iterator[str]:
    for news, arrow in style().arrows.items():
        numbers = [str(at) for at, edge in enumerate(edges) if edge.news.name.lower() == news]
        if numbers and arrow.colour:
            stroke = style().palette[arrow.colour].stroke
            yield f"linkStyle {','.join(numbers)} stroke:{stroke},stroke-width:2px"


def _caption(picture: Picture, used: Collection[State], words: Wording) -> Iterator[str]:
    if kinds := sorted({edge.news for edge in picture.edges} - {News.NONE}, reverse=True):
        items = words.row(words.say(f"arrow.{news.name.lower()}") for news in kinds)
        yield words.say("caption.arrows", items=items)
    if State.HIGHLIGHT in used:
        yield words.say("caption.highlight")
    if picture.hidden_functions:
        yield words.say("caption.more_functions", count=picture.hidden_functions)
    if picture.hidden_edges:
        yield words.say("caption.more_edges", count=picture.hidden_edges)
