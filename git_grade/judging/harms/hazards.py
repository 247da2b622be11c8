"""Faults that one node is enough to show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum

from git_grade.judging.edit import FixEdit
from git_grade.judging.syntax import QUERY, called, is_one_of, last_name, names_under
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.diff.version import Version


class Hazard(StrEnum):
    SWALLOWED = "a swallowed error"
    DEBUGGER = "a debugger stop"
    SQL = "SQL built from text"


def hazards_changed(edit: FixEdit) -> dict[str, int]:
    """For each hazard, how many more the edited lines have than they had."""
    old = Counter(_hazards(edit.old, edit.removed, edit.old_at))
    new = Counter(_hazards(edit.new, edit.added, edit.new_at))
    return {name: new[name] - old[name] for name in (*old, *new) if new[name] != old[name]}


def _hazards(version: Version, lines: Sequence[int], at: int) -> Iterator[str]:
    """Where lines only came or went, the other side has the two that they lie between."""
    reach = range(lines[0], lines[-1] + 1) if lines else range(at - 1, at + 1)
    return filter(None, map(_hazard, version.source.nodes_on(reach)))


def _hazard(node: Node) -> str:
    if node.kind in node.syntax.language.flow.handlers or _is_catching(node):
        return Hazard.SWALLOWED if _is_empty(node) else ""
    if node.callee:
        return calls().hazardous.get(str(node.callee), "")
    if node.is_leaf and not node.kind and node.token == "debugger":
        return Hazard.DEBUGGER
    if (halves := node.pair) and halves[1]:
        return calls().hazardous.get(f"{last_name(halves[0])}={halves[1].text.lower()}", "")
    is_spliced = node.string and any(name.islower() for name in names_under(*node.children))
    return Hazard.SQL if is_spliced and _compares_with_hole(node) else ""


def _is_catching(node: Node) -> bool:
    return bool(node.callee and node.arguments) and is_one_of(calls().catches, called(node))


def _is_empty(handler: Node) -> bool:
    holder = handler.arguments[0] if handler.callee else handler
    bodies = [child for child in holder.children if child.is_block]
    if not bodies or any(each.text != "pass" for each in bodies[0].children):
        return False
    # A comment in it says that this is meant.
    written = handler.syntax.root.text()[bodies[0].start : bodies[0].end]
    return "//" not in written and "/*" not in written


def _compares_with_hole(string: Node) -> bool:
    """A table's name cannot be a parameter, but a value that is compared can."""
    is_query = QUERY.search(string.string or "") is not None
    is_tagged = string.parent is not None and string.parent.argument_list is string
    pieces = (part.text.rstrip("' %") for part in string.children[:-1] if part.is_literal)
    return is_query and not is_tagged and any(piece.endswith(("=", "LIKE")) for piece in pieces)
