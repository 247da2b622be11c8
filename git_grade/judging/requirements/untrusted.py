"""No value in question is still written raw into a query, a command or a page."""

import re
from collections.abc import Iterable, Iterator, Sequence

from git_grade.findings.terms import is_name
from git_grade.judging.requirements.check import Check, doubted, flawed, shown, still_open
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    QUERY,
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
from git_shared.code.implied import Implied
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import terms_of
from git_shared.tables import Pattern

_HOLE = re.compile(r"\{([A-Za-z_]\w*)[:}]")  # Rust's `format!` takes a variable by its name


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if scene is None or not (work.ask.is_about("injection") or _is_attempted(work, scene)):
        return
    feeders = [one for one in scene.before if written_by(one) & scene.inputs]
    sources = scene.cited if any(spliced_in(scene.cited)) else feeders
    if any(one in scene.stale for one in sources):  # the others make some other text
        sources = [
            one for one in sources if one in scene.stale or one in scene.cited or _has_query([one])
        ]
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
    if "shell" in work.lost:  # then nothing reads the text as a command
        raw = []
    cleared = suspects - set(map(_name, raw))
    is_query = _has_query(sources)
    bound = [name for name in map(_name, _arguments(scene.fresh)) if name in suspects]
    if is_query and not raw and (unbound := _unbound(sources, suspects, bound, scene)):
        yield flawed("not_bound", unbound)
    elif not raw:
        yield shown("kept_apart", ", ".join(sorted(suspects)))
    elif cleared or ((was & named or (is_query and bound)) and scene.is_cited_changed):
        yield flawed("still_raw", raw[0].text, line=raw[0].line)
    else:
        may_be_safe = work.brings_a_remedy or raw[0].calls
        yield (still_open if may_be_safe else doubted)("still_raw", raw[0].text)


def _is_attempted(work: Work, scene: Scene) -> bool:
    """Whatever the finding calls it, the fix escapes a spliced value or passes it apart."""
    was = set(map(_name, spliced_in(scene.cited)))
    given = _arguments(scene.fresh, None if _has_query(scene.cited) else calls().escapes)
    return not was.isdisjoint({*map(_name, given)} - {*map(_name, _arguments(scene.before))})


def _has_query(statements: Iterable[Statement]) -> bool:
    return any(node.string and QUERY.search(node.string) for node in own_nodes(statements))


def _arguments(statements: Sequence[Statement], family: Pattern | None = None) -> Iterator[Node]:
    """The values that are passed by themselves, or in a list."""
    for call in (call for one in statements for call in calls_of(one, family)):
        for node in () if is_one_of(calls().formats, called(call)) else call.arguments:
            is_list = node.kind in node.syntax.language.shapes.collections
            yield from (one for one in (node.children if is_list else [node]) if one.is_variable)


def _unbound(
    sources: Sequence[Statement], suspects: set[str], bound: list[str], scene: Scene
) -> str:
    """A value that left the query, and is gone or stands in another's position."""
    in_order = sorted(spliced_in(sources), key=lambda node: node.start)
    was = [name for name in map(_name, in_order) if name in suspects]
    texts = "".join(node.string or "" for node in own_nodes(scene.fresh) if not node.children[1:])
    is_by_position = texts.count("?") + texts.count("%s") == len(was)
    is_in_one = any(len(list(_arguments([one]))) >= len(was) for one in scene.fresh)
    if is_by_position and is_in_one and sorted(was) == sorted(bound):
        return next((one for one, other in zip(was, bound, strict=True) if one != other), "")
    there = {term for one in scene.after for term in terms_of(one.text)}
    return min(suspects - there, default="") if bound else ""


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
            inline = _HOLE.findall(node.arguments[texts[0]].text) if texts else ()
            yield from (
                Implied(node, name, "identifier")
                for name in inline
                if node.text.startswith("format!")
            )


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
    advised |= set(filter(str.isupper, work.target.names))  # a list of what is allowed
    around = (one for one in node.ancestors() if one.callee and at.head.holds(one))
    is_resolved = not advised.isdisjoint(map(called, around)) and any(
        x.is_guard for x in scene.came
    )
    if is_resolved or any(called(x) in advised or work.body_of(called(x)) for x in node.calls):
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
