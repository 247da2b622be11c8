"""The text, colour and shape of a flowchart's nodes and edges."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from git_pr.description.wording import Wording
from git_pr.diagram.drawing.names import (
    fitted,
    listed,
    outside_name,
    route_names,
    short_paths,
    symbol_name,
    undated,
    wrapped,
)
from git_pr.diagram.drawing.picture import Edge, Node, children_of, directory_of
from git_pr.diagram.parts import ChangeMap, Kind, News, Part, Shape, State, state_of
from git_pr.diagram.tables import conventions, style
from git_pr.facts.documents import changed_sections
from git_pr.facts.layout import plain_name
from git_shared.code.roles import Role
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status
from git_shared.redaction import redact

_ROUND_SHAPES = (Shape.GUARD, Shape.EVENT)  # these grow as tall as their text is wide


class Look(Struct, frozen=True):
    lines: tuple[str, ...]
    state: State
    shape: Shape


class Labeller:
    def __init__(self, change: ChangeMap, words: Wording) -> None:
        self._change = change
        self._words = words
        self._short = short_paths({ref.path for ref in change.parts if ref.path})

    def look(self, node: Node, *, is_cut: bool = True) -> Look:
        shape = _shape(node)
        lines = [line for line in self._lines(node) if line]
        if shape in _ROUND_SHAPES:
            lines = lines[: 1 + (node.is_symbol and not is_cut)]
            lines = [piece for line in lines for piece in _stacked(line)]
        # The first line names the node, so that is wrapped; a list below it fits already.
        shown = wrapped(lines[0])
        for line in lines[1:]:
            shown += ([fitted(line)] if is_cut else wrapped(line)) if node.is_symbol else [line]
        return Look(tuple(shown), self._state(node), shape)

    def looks(self, nodes: Sequence[Node]) -> dict[Node, Look]:
        """No two have the same text."""
        looks = {node: self.look(node) for node in nodes}
        counts = Counter(look.lines for look in looks.values())
        twins = (node for node, look in looks.items() if counts[look.lines] > 1)
        return looks | {node: self.look(node, is_cut=False) for node in twins}

    def edge_label(self, edge: Edge) -> str:
        """What is called, unless the node at the end already says so.

        An arrow between whole files has none, since it could be taken for any listed function's.
        """
        end = edge.end.parts[0]
        if self._change.is_wide or end.kind is Kind.FUNCTION:
            return ""
        uses = [use for use in edge.uses if use.is_removed == (edge.news is News.WENT)]
        uses = [use for use in uses if use.news is edge.news] or uses
        uses.sort(key=lambda use: (use.news, use.closeness), reverse=True)
        calls = (use.called for use in uses if not (end.ref.path and use.is_direct))
        own = (fitted(call.removeprefix(f"{end.ref.name}.")) for call in calls if call)
        return listed(own, self._words, style().limits.edge_list_width)

    def _state(self, node: Node) -> State:
        if node.parts[0].ref not in self._change.changed:
            is_exposed = any(part.state is State.HIGHLIGHT for part in node.parts)
            return State.HIGHLIGHT if is_exposed else node.parts[0].state
        if node.is_symbol or (len(node.parts) == 1 and node.parts[0].routes):
            return node.parts[0].state
        states = {state_of(self._change.files[path].change.status) for path in node.paths}
        return states.pop() if len(states) == 1 else State.MODIFIED

    def _lines(self, node: Node) -> tuple[str, ...]:
        if not node.paths:
            return (outside_name(node.parts[0], self._words),)
        if len(node.paths) > 1:
            return self._folded(node)
        part, file = node.parts[0], self._short[node.paths[0]]
        if routes := route_names(node.parts, self._words):
            is_plain = conventions().route_files.search(node.paths[0])
            is_short = len(part.ref.name) < style().limits.label_width
            handler = symbol_name(part, with_owner=is_short) if node.is_symbol else file
            return listed(routes, self._words), "" if is_plain else handler
        if not node.is_symbol:
            return undated(file), self._contents(node)
        owner, name = part.ref.name.rpartition(".")[0], symbol_name(part)
        if methods := [symbol_name(one, with_owner=False) for one in node.parts[1:]]:
            return name, listed(methods, self._words), file, self._origin(part)
        stem = plain_name(node.paths[0].rpartition("/")[2].partition(".")[0])
        if len(name) <= style().limits.label_width or _shape(node) in _ROUND_SHAPES:
            return name, file, self._origin(part)
        owner *= plain_name(owner) != stem
        return symbol_name(part, with_owner=False), owner, file, self._origin(part)

    def _origin(self, part: Part) -> str:
        if part.origin is None:
            return ""
        (path, name), now = part.origin, part.ref
        if path != now.path:
            return self._words.say("moved", path=short_paths([path, now.path])[path])
        is_renamed = name.rpartition(".")[0] == now.name.rpartition(".")[0]
        return self._words.say("renamed", path=name.rpartition(".")[2] if is_renamed else name)

    def _contents(self, node: Node) -> str:
        """The changed symbols of a changed file, or its old name."""
        file = self._change.files.get(node.paths[0])
        if node.parts[0].ref not in self._change.changed or not file or file.role is Role.MIGRATION:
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
        directory = "/".join(directory_of(node.paths).split("/")[-2:])
        children = sorted(children_of(node.paths).items(), key=lambda child: -len(child[1]))
        title = (
            self._words.say("folded", directory=f"{directory}/", files=count)
            if directory
            else count
        )
        return title, listed((fitted(name) for name, _ in children), self._words)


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
