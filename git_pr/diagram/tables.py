"""The diagram's YAML tables, as typed values."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from git_pr.description.wording import Wording, read_phrases, wording
from git_pr.diagram.parts import Interest, Layer, Shape, State
from git_shared.tables import load_table

Pattern = re.Pattern[str]


class Colour(NamedTuple):
    fill: str
    stroke: str
    color: str


class Size(NamedTuple):
    nodes: int
    edges: int
    outside: int
    neighbours: int
    participants: int
    messages: int


class Limits(NamedTuple):
    close_up_files: int
    close_up_symbols: int
    labelled_edges: int
    outnumbering: int
    unlinked_nodes: int
    minor_weight: float
    edges_per_neighbour: int
    sparse_messages: int
    label_width: int
    list_width: int
    edge_list_width: int
    linked_files: int
    barrels: int


class Style(NamedTuple):
    palette: Mapping[State, Colour]
    legend: tuple[State, ...]
    markers: Mapping[State, str]
    layout: Mapping[str, Mapping[str, int]]
    frame: str
    brackets: Mapping[Shape, tuple[str, str]]
    sizes: tuple[Size, ...]
    room: Mapping[Interest, int]
    limits: Limits


class Conventions(NamedTuple):
    layers: Mapping[Layer, Pattern]
    shapes: Mapping[Shape, Pattern]
    api_directories: Pattern
    event_decorators: Pattern
    bare_names: Pattern
    route_files: Pattern
    plumbing: Pattern
    barrels: Pattern


class Outside(NamedTuple):
    systems: Mapping[str, tuple[str, State]]  # by module: the system's name and colour
    orm_receivers: tuple[Pattern, ...]
    models: tuple[Pattern, ...]
    api_url: Pattern
    api_host: Pattern
    request: Pattern
    placeholder_hosts: Pattern
    sql: Pattern
    system_tables: Pattern


@cache
def style() -> Style:
    table = load_table("diagram/style")
    return Style(
        palette={state: Colour(**table["palette"][state]) for state in State},
        legend=tuple(map(State, table["legend"])),
        markers={State(name): marker for name, marker in table["markers"].items()},
        layout=table["layout"],
        frame=table["frame"],
        brackets={shape: tuple(table["shapes"][shape]) for shape in Shape},
        sizes=tuple(Size(**size) for size in table["sizes"]),
        room={Interest[name.upper()]: nodes for name, nodes in table["room"].items()},
        limits=Limits(**table["limits"]),
    )


@cache
def conventions() -> Conventions:
    table = dict(load_table("diagram/conventions"))
    layers, shapes = table.pop("layers"), table.pop("shapes")
    return Conventions(
        layers={Layer(name): re.compile(rule, re.I) for name, rule in layers.items()},
        shapes={Shape(name): re.compile(rule, re.I) for name, rule in shapes.items()},
        **{name: re.compile(rule, re.I) for name, rule in table.items()},
    )


@cache
def outside() -> Outside:
    table = dict(load_table("diagram/outside"))
    groups = {State.DATASTORE: table.pop("datastores"), State.EXTERNAL: table.pop("services")}
    return Outside(
        systems={
            module: (name, state)
            for state, systems in groups.items()
            for name, modules in systems.items()
            for module in modules
        },
        orm_receivers=tuple(map(re.compile, table.pop("orm_receivers"))),
        models=tuple(re.compile(rule, re.M) for rule in table.pop("models")),
        **{name: re.compile(rule) for name, rule in table.items()},
    )


def words_in(language: str) -> Wording:
    """The description's words, and the diagram's own."""
    own = dict(read_phrases(load_table("diagram/words")[language]))
    return Wording(language, {**wording(language).phrases, **own})
