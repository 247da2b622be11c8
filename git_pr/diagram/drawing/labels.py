"""The text of a flowchart's nodes and edges."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from git_pr.description.wording import Wording
from git_pr.diagram.drawing.edges import Edge
from git_pr.diagram.drawing.names import (
    fitted,
    listed,
    outside_name,
    route_names,
    short_paths,
    undated,
    wrapped,
)
from git_pr.diagram.parts import ChangeMap, Kind, Part, Shape
from git_pr.diagram.tables import conventions, style
from git_pr.facts.documents import changed_sections
from git_pr.facts.layout import plain_name
from git_shared.git.changes import Status
from git_shared.redaction import redact

_ROUND_SHAPES = (Shape.GUARD, Shape.EVENT)  # these grow as tall as their text is wide

Look = tuple[str, ...]


class Labeller:
    def __init__(self, change: ChangeMap, words: Wording) -> None:
        self._change = change
        self._words = words

    def look(self, node: Part, *, is_cut: bool = True) -> Look:
        title, *rest = filter(None, self._lines(node))
        if node.shape in _ROUND_SHAPES and node.ref.name and not node.routes:
            owner, dot, name = title.rpartition(".")
            return tuple(filter(None, (owner, dot + name, *(() if is_cut else rest[:1]))))
        below = (piece for line in rest for piece in ([fitted(line)] if is_cut else wrapped(line)))
        return (*wrapped(title), *below)

    def looks(self, nodes: Sequence[Part], *, with_contents: bool) -> dict[Part, Look]:
        """No two have the same text.

        A file's contents stand only where no arrow could be taken for a listed function's.
        """
        counts = Counter(map(self.look, nodes))
        looks = {node: self.look(node, is_cut=counts[self.look(node)] == 1) for node in nodes}
        if with_contents:
            return {node: (*look, self._contents(node)) for node, look in looks.items()}
        return looks

    def edge_label(self, edge: Edge) -> str:
        """What is called, unless the node at the end already says so."""
        calls = (use.label.removeprefix(f"{edge.end.ref.name}.") for use in edge.uses)
        return listed(map(fitted, filter(None, calls)), self._words, style().limits.edge_list_width)

    @cached_property
    def _short(self) -> dict[str, str]:
        ends = (ref.path for use in self._change.uses for ref in (use.user, use.used))
        return short_paths({*self._change.files, *filter(None, ends)})

    def _lines(self, node: Part) -> Look:
        path, name = node.ref
        if not path:
            return (outside_name(node, self._words),)
        file, is_long = self._short[path], len(name) > style().limits.label_width
        owner, _, own_name = name.rpartition(".")
        if routes := route_names(node, self._words):
            handler = file if node.kind is Kind.ROUTE or not name else own_name if is_long else name
            return listed(routes, self._words), "" if conventions().route_files.search(
                path
            ) else handler
        if not name:
            return undated(file), self._origin(node)
        if owner == own_name:
            return f"{owner}()", file, self._origin(node)  # a constructor
        if not is_long or node.shape in _ROUND_SHAPES:
            return name, file, self._origin(node)
        stem = plain_name(path.rpartition("/")[2].partition(".")[0])
        return own_name, owner * (plain_name(owner) != stem), file, self._origin(node)

    def _origin(self, node: Part) -> str:
        now, file = node.ref, self._change.files.get(node.ref.path)
        if not now.name and file and file.change.status is Status.RENAMED:
            old = file.change.old_path
            return self._words.say("renamed", path=short_paths([old, now.path])[old])
        if node.origin is None:
            return ""
        path, name = node.origin
        if path != now.path:
            return self._words.say("moved", path=short_paths([path, now.path])[path])
        is_renamed = name.rpartition(".")[0] == now.name.rpartition(".")[0]
        return self._words.say("renamed", path=name.rpartition(".")[2] if is_renamed else name)

    def _contents(self, node: Part) -> str:
        """The changed definitions of a changed file, or its sections."""
        path = node.ref.path
        parts = (self._change.part(ref) for ref in self._change.changed if ref.path == path)
        names = [
            one.ref.name.rpartition(".")[2] for one in sorted(parts, key=lambda one: -one.weight)
        ]
        names = names or list(map(redact, changed_sections(self._change.files[path])))
        return "" if node.shape in _ROUND_SHAPES else listed(map(fitted, names), self._words)
