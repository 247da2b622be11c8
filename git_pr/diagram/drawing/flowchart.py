"""The flowchart: layers of coloured nodes, the edges between them, and the legend."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from git_pr.description.wording import Wording
from git_pr.diagram.drawing import mermaid
from git_pr.diagram.drawing.choosing import Picture, compose
from git_pr.diagram.drawing.edges import Edge, joined_layers
from git_pr.diagram.drawing.labels import Labeller
from git_pr.diagram.parts import ChangeMap, Layer, News, Part, Shape, State
from git_pr.diagram.tables import Size, conventions, style

_FLOW, _REST, _LEGEND = "Flow", "Rest", "Legend"
_ABREAST = 3  # boxes with no arrow that fit in one row


def draw_flowchart(change: ChangeMap, size: Size, words: Wording) -> mermaid.Drawing:
    labeller = Labeller(change, words)
    picture = compose(change, size, labeller)
    nodes = sorted(picture.nodes, key=lambda node: list(Layer).index(node.layer))
    ids = {node: f"n{number}" for number, node in enumerate(nodes, 1)}
    looks = labeller.looks(nodes, with_contents=not picture.edges)
    used = {node.state for node in nodes}
    states = [state for state in State if state in style().legend or state in used]
    edges = sorted(picture.edges, key=lambda edge: (nodes.index(edge.start), nodes.index(edge.end)))
    written = {node: _node(ids[node], looks[node], node.state, node.shape) for node in nodes}
    rows = _rows(written, edges, words)
    samples = (_sample(number, state, words) for number, state in enumerate(states, 1))
    lines = [
        mermaid.layout("flowchart"),
        *(line for row in rows.values() for line in row),
        *(_edge(edge, ids, labeller) for edge in edges),
        *_subgraph(_LEGEND, words.say("legend"), [" ~~~ ".join(samples)]),
        " ~~~ ".join([*rows, _LEGEND]),
        *_paint(states, [*dict.fromkeys(_frames(nodes, edges).values()), _LEGEND]),
        *[f"style {_FLOW} fill:none,stroke:none"] * (_FLOW in rows),
        *_paint_edges(edges, sum(line.count(" ~~~ ") for row in rows.values() for line in row)),
    ]
    caption = list(_caption(picture, used, words))
    lines = ["flowchart TB", *(f"  {line}" for line in lines)]
    return mermaid.Drawing(lines, caption, picture.is_telling)


def _frames(nodes: Iterable[Part], edges: Sequence[Edge]) -> dict[Part, str]:
    """Each one's layer; but a box without arrows would only stand in the way of others' there."""
    linked = {end for edge in edges for end in edge.ends}
    return {node: _REST if edges and node not in linked else node.layer.title() for node in nodes}


def _rows(nodes: Mapping[Part, str], edges: Sequence[Edge], words: Wording) -> dict[str, list[str]]:
    """Subgraphs that stand one below the other, so that none widens another's columns.

    In each, arrows run left to right: labels are wide, and a page can only grow downwards.
    """
    members = defaultdict(list)
    for node, frame in _frames(nodes, edges).items():
        members[frame].append(nodes[node])
    joined = {layer.title() for layer in joined_layers(edges)}
    busy = joined | {edge.start.layer.title() for edge in edges}
    paths = (node.ref.path for node in nodes if node.layer is Layer.DOMAIN)
    is_domain = all(map(conventions().domain.search, paths))
    rows: dict[str, list[str]] = {_FLOW: []} if joined else {}
    for frame in sorted(members, key=lambda frame: (frame not in busy, frame == _REST)):
        own = members[frame]
        if frame not in busy:
            across = _ABREAST if len(own) <= _ABREAST else _ABREAST - 1
            own = [" ~~~ ".join(own[at : at + across]) for at in range(0, len(own), across)]
        name = "code" if frame == Layer.DOMAIN.title() and not is_domain else frame.lower()
        lines = _subgraph(frame, words.say(f"layer.{name}"), own)
        rows.setdefault(_FLOW if frame in joined else frame, []).extend(lines)
    return rows | ({_FLOW: list(_subgraph(_FLOW, "", rows[_FLOW]))} if joined else {})


def _subgraph(name: str, title: str, members: Iterable[str]) -> Iterator[str]:
    yield f'subgraph {name} ["{mermaid.text(title)}"]'
    yield "  direction LR"
    yield from (f"  {member}" for member in members)
    yield "end"


def _node(name: str, lines: Sequence[str], state: State, shape: Shape) -> str:
    opening, closing = style().brackets[shape]
    return f'{name}{opening}"{mermaid.text(*lines)}"{closing}:::{state}'


def _edge(edge: Edge, ids: Mapping[Part, str], labeller: Labeller) -> str:
    label = labeller.edge_label(edge)
    arrow = style().arrows[edge.news.name.lower()].line + (label and f'|"{mermaid.text(label)}"|')
    return f"{ids[edge.start]} {arrow} {ids[edge.end]}"


def _sample(number: int, state: State, words: Wording) -> str:
    shape = Shape.DATASTORE if state is State.DATASTORE else Shape.COMPONENT
    return _node(f"L{number}", [words.say(f"state.{state}")], state, shape)


def _paint(states: Sequence[State], subgraphs: Sequence[str]) -> Iterator[str]:
    for state in states:
        colour = style().palette[state]
        paint = f"fill:{colour.fill},stroke:{colour.stroke},stroke-width:2px,color:{colour.color}"
        yield f"classDef {state} {paint}"
    yield f"classDef frame {style().frame}"
    yield f"class {','.join(subgraphs)} frame"


def _paint_edges(edges: Sequence[Edge], first: int) -> Iterator[str]:
    """Mermaid numbers the links as they are written, invisible ones included."""
    for news, arrow in style().arrows.items():
        numbers = [
            str(at) for at, edge in enumerate(edges, first) if edge.news.name.lower() == news
        ]
        if numbers and arrow.colour:
            stroke = style().palette[arrow.colour].stroke
            yield f"linkStyle {','.join(numbers)} stroke:{stroke},stroke-width:2px"


def _caption(picture: Picture, used: Collection[State], words: Wording) -> Iterator[str]:
    if kinds := sorted({edge.news for edge in picture.edges} - {News.KEPT}, reverse=True):
        items = words.row(words.say(f"arrow.{news.name.lower()}") for news in kinds)
        yield words.say("caption.arrows", items=items)
    if State.HIGHLIGHT in used:
        yield words.say("caption.highlight")
    if picture.is_partial:
        yield words.say("caption.partial")
