"""The text, colour and shape of a flowchart's nodes and edges."""

from collections.abc import Sequence
from dataclasses import dataclass

from git_pr.description.wording import Wording
from git_pr.diagram.drawing.folding import children_of, directory_of
from git_pr.diagram.drawing.names import (
    fitted,
    listed,
    outside_name,
    route_names,
    short_paths,
    symbol_name,
)
from git_pr.diagram.drawing.picture import Edge, Node
from git_pr.diagram.parts import ChangeMap, Shape, State, state_of
from git_pr.diagram.tables import conventions, style
from git_pr.facts.documents import changed_sections
from git_pr.facts.layout import plain_name
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.redaction import redact

_ROUND_SHAPES = (Shape.GUARD, Shape.EVENT)  # these grow as tall as their text is wide


@dataclass(frozen=True)
class Look:
    lines: tuple[str, ...]
    state: State
    shape: Shape


class Labeller:
    def __init__(self, change: ChangeMap, nodes: Sequence[Node], words: Wording) -> None:
        self._change = change
        self._words = words
        self._short = short_paths({_place(node) for node in nodes if node.paths})

    def look(self, node: Node) -> Look:
        shape = _shape(node)
        lines = self._lines(node)
        return Look(
            _stacked(lines[0]) if shape in _ROUND_SHAPES else lines, self._state(node), shape
        )

    def edge_label(self, edge: Edge) -> str:
        """What is used, unless the node at the end already says so."""
        if edge.end.is_symbol:
            return ""
        uses = [use for use in edge.uses if edge.is_removed or not use.is_removed]
        uses.sort(key=lambda use: (use.used in self._change.changed, use.closeness), reverse=True)
        calls = [fitted(use.called) for use in uses if use.called]
        names = [fitted(use.used.name) for use in uses if use.used.path and use.used.name]
        return listed(calls or names, self._words, style().limits.edge_list_width)

    def _state(self, node: Node) -> State:
        if node.parts[0].ref not in self._change.changed:
            is_exposed = any(part.state is State.HIGHLIGHT for part in node.parts)
            return State.HIGHLIGHT if is_exposed else node.parts[0].state
        if node.is_symbol:
            return node.parts[0].state
        states = {state_of(self._change.files[path].change.status) for path in node.paths}
        return states.pop() if len(states) == 1 else State.MODIFIED

    def _lines(self, node: Node) -> tuple[str, ...]:
        if not node.paths:
            return (outside_name(node.parts[0], self._words),)
        if len(node.paths) > 1:
            return self._folded(node)
        file = fitted(self._short[node.paths[0]])
        if routes := route_names(node.parts, self._words):
            return listed(routes, self._words), self._handler(node, file)
        if node.is_symbol:
            return fitted(symbol_name(node.parts[0])), file
        return file, self._contents(node)

    def _handler(self, node: Node, file: str) -> str:
        if conventions().route_files.search(node.paths[0]):
            return ""
        return fitted(symbol_name(node.parts[0])) if node.is_symbol else file

    def _contents(self, node: Node) -> str:
        """The changed symbols of a changed file, or its old name."""
        file = self._change.files.get(node.paths[0])
        if file is None or file.role is Role.MIGRATION:
            return ""
        if file.change.status is Status.RENAMED:
            old = short_paths([file.change.old_path, file.path])[file.change.old_path]
            return self._words.say("renamed", path=fitted(old))
        if file.after is None and file.before is None:
            return self._edits(file)
        stem = plain_name(file.path.rpartition("/")[2].partition(".")[0])
        named = (part for part in node.parts if plain_name(part.ref.name) not in ("", stem))
        return listed((fitted(symbol_name(part, with_owner=False)) for part in named), self._words)

    def _edits(self, file: FileDiff) -> str:
        """For a file with no symbols: the sections that changed, or else how many lines did."""
        if sections := changed_sections(file):
            return listed((fitted(redact(section)) for section in sections), self._words)
        counts = (("+", file.change.additions), ("−", file.change.deletions))
        edits = " ".join(f"{sign}{count}" for sign, count in counts if count)
        return edits and self._words.say("lines", edits=edits, count=sum(dict(counts).values()))

    def _folded(self, node: Node) -> tuple[str, ...]:
        """The directory with the count of files, then what in it holds the most of them."""
        count = self._words.say("files", count=len(node.paths))
        directory = fitted(self._short[_place(node)]).removeprefix("/")
        children = sorted(children_of(node.paths).items(), key=lambda child: -len(child[1]))
        title = self._words.say("folded", directory=directory, files=count) if directory else count
        return title, listed((fitted(name) for name, _ in children), self._words)


def _place(node: Node) -> str:
    return node.paths[0] if len(node.paths) == 1 else f"{directory_of(node.paths)}/"


def _shape(node: Node) -> Shape:
    """A group takes the shape that all of it has; a file, that of a route or its main part."""
    shapes = list(dict.fromkeys(part.shape for part in node.parts))
    if len(node.paths) > 1:
        return shapes[0] if len(shapes) == 1 else Shape.COMPONENT
    return Shape.ENDPOINT if Shape.ENDPOINT in shapes else shapes[0]


def _stacked(title: str) -> tuple[str, ...]:
    """`Class.method()` on two lines."""
    owner, dot, name = title.rpartition(".")
    return (owner, dot + name) if name.endswith("()") and dot else (title,)
