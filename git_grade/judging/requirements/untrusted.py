"""No value in question is still written raw into a query, a command or a page."""

from collections.abc import Iterable, Iterator

from git_grade.findings.terms import is_name
from git_grade.judging.requirements.check import Check, flawed, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    called,
    calls_of,
    is_before,
    is_one_of,
    last_name,
    names_under,
    own_nodes,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene is None or not work.ask.is_about("injection"):
        return
    feeders = [one for one in scene.before if written_by(one) & scene.inputs]
    sources = scene.cited if any(spliced_in(scene.cited)) else feeders
    was = {_name(node) for node in spliced_in(sources) if not _is_safe(node)}
    named = {next(filter(is_name, reversed(each.terms)), "") for each in work.ask.snippets}
    suspects = was & named or was
    if not suspects:
        return
    now = [*filter(None, map(scene.partner, sources)), *scene.fresh]
    raw = [
        node
        for statement in now
        for node in spliced_in([statement])
        if not _is_safe(node) and _is_still_raw(node, statement, suspects, work, scene)
    ]
    cleared = suspects - set(map(_name, raw))
    if not raw:
        yield shown("kept_apart", ", ".join(sorted(suspects)))
    elif cleared or (was & named and scene.is_cited_changed):
        yield flawed("still_raw", raw[0].text, line=raw[0].line)
    else:
        yield still_open("still_raw", raw[0].text)


def spliced_in(statements: Iterable[Statement]) -> Iterator[Node]:
    """The values that are interpolated, joined or formatted into a text."""
    for node in own_nodes(statements):
        parts = node.children
        if node.string is not None:
            yield from (_inside(part) for part in parts if not part.is_literal)
        elif len(parts) == 3 and parts[1].is_leaf and parts[1].token in ("+", ".", "%", "<<"):
            is_formatted = parts[1].token == "%" and parts[0].string is not None
            if is_formatted and parts[2].kind in node.syntax.language.shapes.collections:
                yield from (part for part in parts[2].children if part.kind)
            elif _is_text(node):
                yield from (part for part in parts[::2] if not _is_text(part))
        elif node.callee and is_one_of(calls().formats, called(node)):
            texts = [at for at, part in enumerate(node.arguments) if part.string is not None]
            yield from node.arguments[texts[0] + 1 if texts else 0 :]


def _inside(hole: Node) -> Node:
    named = [child for child in hole.children if child.kind and names_under(child)]
    is_braced = hole.text.endswith("}") or hole.text.startswith("\\(")
    return named[0] if is_braced and named else hole


def _is_text(node: Node) -> bool:
    parts = node.children
    is_joined = len(parts) == 3 and parts[1].is_leaf and parts[1].token in ("+", ".", "%", "<<")
    if is_joined and parts[1].token == "." and node.kind in node.syntax.language.calls:
        return False
    return node.string is not None or (is_joined and any(map(_is_text, parts[::2])))


def _name(node: Node) -> str:
    """`body` of `comment.body`, of `comment.body.trim()` and of `str(comment.body)`."""
    while node.callee:
        inner = node.arguments if not node.callee.receiver else []
        if not inner:
            return (
                node.callee.receiver.rpartition(".")[2].strip("$@()")
                if node.text.endswith(")")
                else called(node)
            )
        node = inner[0]
    keys = [inner.string for inner in node.walk() if inner.string]
    return keys[-1] if keys else last_name(node)


def _is_safe(node: Node) -> bool:
    is_escaped = any(is_one_of(calls().escapes, called(call)) for call in node.calls)
    name = _name(node)
    return is_escaped or node.is_literal or not name or name.isupper()


def _is_still_raw(node: Node, at: Statement, suspects: set[str], work: Work, scene: Scene) -> bool:
    name = _name(node)
    advised = {term for each in work.target.remedies for term in each.terms}
    if any(called(call) in advised or work.body_of(called(call)) for call in node.calls):
        return False
    for earlier in (one for one in scene.fresh if is_before(one, at)):
        is_cleaned = name in written_by(earlier) and (
            calls_of(earlier, calls().escapes) or advised & names_under(earlier.head)
        )
        is_vetted = name in read_by(earlier) and (
            earlier.is_guard or calls_of(earlier, calls().checks)
        )
        if is_cleaned or is_vetted:
            return False
    return name in suspects
