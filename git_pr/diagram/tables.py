"""The diagram's YAML tables, as typed values."""

from collections.abc import Mapping

from git_pr.description.wording import Wording, wording
from git_pr.diagram.parts import Layer, Shape, State
from git_shared.tables import AnyCasePattern, Rules, Table

_OWN = "diagram."


class Colour(Rules):
    fill: str
    stroke: str
    color: str


class Arrow(Rules):
    line: str
    colour: State | None = None


class Size(Rules):
    nodes: int
    edges: int
    boxes: int
    neighbours: int
    participants: int
    messages: int


class Limits(Rules):
    linked_files: int
    outnumbering: int
    callers: int
    islands: int
    arrows_out: int
    arrows_in: int
    edges_weighed: int
    width: int
    label_width: int
    list_width: int
    edge_list_width: int


class Style(Rules, rename={"brackets": "shapes"}):
    palette: Mapping[State, Colour]
    legend: tuple[State, ...]
    markers: Mapping[State, str]
    layout: Mapping[str, Mapping[str, str | Mapping[str, int | bool]]]
    frame: str
    arrows: Mapping[str, Arrow]  # by news
    brackets: Mapping[Shape, tuple[str, str]]
    sizes: tuple[Size, ...]
    room: Mapping[str, int]  # by interest
    limits: Limits


class Conventions(Rules):
    layers: Mapping[Layer, AnyCasePattern]
    shapes: Mapping[Shape, AnyCasePattern]
    domain: AnyCasePattern
    entry: AnyCasePattern
    event_decorators: AnyCasePattern
    bare_names: AnyCasePattern
    route_files: AnyCasePattern
    plumbing: AnyCasePattern
    plumbing_names: AnyCasePattern


style = Table(__file__, Style, "style")
conventions = Table(__file__, Conventions, "conventions")


def words_in(language: str) -> Wording:
    """The description's words, and the diagram's own."""
    phrases = wording(language).phrases
    own = {key[len(_OWN) :]: forms for key, forms in phrases.items() if key.startswith(_OWN)}
    return Wording(language, phrases | own)
