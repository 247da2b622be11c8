"""Questions about nodes and statements that many requirements ask."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from git_grade.rules.calls import calls
from git_shared.code.bindings import bindings_of
from git_shared.code.conditions import MIRRORED
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of, words_of
from git_shared.tables import AnyCasePattern, Pattern

MEMBER_MARKS = frozenset((".", "->"))
SAFE_MARKS = frozenset(("?.", "&.", "?->"))
FALLBACK_MARKS = frozenset(("??", "?:", "||", "or", "??=", "||="))
ARITHMETIC = frozenset("+-*/%")
LOGIC = frozenset(("&&", "||", "and", "or"))
OPERATORS = ARITHMETIC | LOGIC | {*MIRRORED, "===", "!==", "+=", "-=", ".=", "??"}
QUERY = AnyCasePattern(r"(?s)\b(?:select\b.*\bfrom|update\b.*\bset|delete from|where)\b")
_STREAM = re.compile(r"^(?:std::)?(c(?:err|out|log)) <<")
_OWN_FIELD = re.compile(r"(?:@|(?:self|\$?this)(?:\.|->)#?)\w+")
_OWNERS = frozenset(("self", "this", "cls", ""))


def bare(name: str) -> str:
    return name.strip("$@:!?&#")


def is_one_of(family: Pattern, name: str) -> bool:
    return bool(family.fullmatch(bare(name).replace("_", "")))


def is_name(node: Node) -> bool:
    is_word = node.is_leaf and bool(node.kind) and not node.is_literal
    return is_word and bare(node.token).isidentifier()


def is_owner(name: Node) -> bool:
    """The `os.path` of a name only says whose it is."""
    return name.syntax.code.startswith((".", "?.", "->", "::"), name.end)


def names_of(nodes: Iterable[Node]) -> set[str]:
    return {bare(node.token) for node in nodes if is_name(node)} - _OWNERS


def names_under(*nodes: Node | None) -> set[str]:
    return names_of(inner for node in nodes if node for inner in node.walk())


def values_of(nodes: Iterable[Node]) -> set[str]:
    """The variables and members, without the names of what is called."""
    listed = list(nodes)
    called = {bare(node.callee.name) for node in listed if node.callee and _has_arguments(node)}
    return names_of(listed) - called


def _has_arguments(call: Node) -> bool:
    return call.argument_list is not None or call.text.endswith(")")


@cache
def own(statement: Statement) -> list[Node]:
    """The nodes of its head, without the statements in its closures."""
    inner = [child.node for child in statement.children if statement.head.holds(child.node)]
    found, waiting = [], [statement.head]
    while waiting:
        node = waiting.pop()
        if node is statement.head or not any(each.holds(node) for each in inner):
            found.append(node)
            waiting += reversed(node.children)
    return found


def own_nodes(statements: Iterable[Statement]) -> list[Node]:
    return [node for statement in statements for node in own(statement)]


def marks_of(nodes: Iterable[Node]) -> set[str]:
    """Keywords and operators."""
    leaves = (node for node in nodes if node.is_leaf and not node.is_literal)
    return {node.token for node in leaves if not is_name(node)}


@cache
def called(node: Node) -> str:
    callee = node.callee
    return bare(callee.name) if callee else ""


def calls_of(statement: Statement, family: Pattern | None = None) -> list[Node]:
    return [node for node in _calls(statement) if family is None or is_one_of(family, called(node))]


def callees_of(statements: Iterable[Statement]) -> set[str]:
    return {called(call) for statement in statements for call in _calls(statement)}


@cache
def _calls(statement: Statement) -> list[Node]:
    return [node for node in own(statement) if node.callee]


def last_name(node: Node) -> str:
    """`seen` of `c.seen[page]`; `size` of `let size: u32`."""
    name, previous = "", "."
    for leaf in (inner for inner in node.walk() if inner.is_leaf):
        if leaf.token == "[":
            break
        if is_name(leaf) and (not name or previous in MEMBER_MARKS):
            name = bare(leaf.token)
        previous = leaf.token
    return name


@cache
def written_by(statement: Statement) -> set[str]:
    """The names that it binds or assigns."""
    nodes = own(statement)
    bound = {bare(binding.name) for node in nodes for binding in bindings_of(node)}
    targets = [pair[0] for node in nodes if (pair := node.assignment)]
    listed = (part for each in targets if _is_list(each) for part in each.children)
    return bound | set(map(last_name, (*targets, *listed))) - {""}


def set_by(statement: Statement) -> set[str]:
    """Without the names that hold only inside its value, such as a closure's."""
    target = statement.assignment[0] if statement.assignment else statement.head
    return written_by(statement) & names_under(target)


def fields_set_by(statements: Iterable[Statement]) -> list[Node]:
    """Those of their own object, as `this.a` and `@a` are."""
    targets = (one.assignment[0] for one in statements if one.assignment)
    return [one for one in targets if _OWN_FIELD.fullmatch(one.text)]


def _is_list(target: Node) -> bool:
    return "," in target.text and all(part.is_leaf for part in target.children)


@cache
def read_by(statement: Statement) -> set[str]:
    """The variables and members whose values it takes."""
    nodes = own(statement)
    bound = {binding.node for node in nodes for binding in bindings_of(node)}
    if statement.assignment and "=" in marks_of(nodes) and statement.assignment[0].is_leaf:
        bound.add(statement.assignment[0])
    return values_of(node for node in nodes if node not in bound)


def acted_on(statement: Statement) -> set[str]:
    """What it sets a member of, or calls a method of."""
    target = statement.assignment[0] if statement.assignment else None
    callee = statement.call.callee if statement.call else None
    written = (
        callee.receiver if callee else target.text if target and not target.is_variable else ""
    )
    return set(filter(str.isidentifier, terms_of(written))) - _OWNERS


def next_leaves(statement: Statement) -> Iterator[tuple[Node, str]]:
    """Each name of its head, and the token after it."""
    leaves = [node for node in own(statement) if node.is_leaf]
    for leaf, after in zip(leaves, [*leaves[1:], None], strict=False):
        if is_name(leaf):
            yield leaf, after.token if after else ""


def forced_in(statement: Statement) -> list[Node]:
    """Where it stops the program if a value is absent: `.unwrap()`, `!!`, a closing `!`."""
    found = calls_of(statement, calls().forces)
    for node in own(statement):
        marks = [child.token if child.is_leaf else "" for child in node.children]
        is_postfix = len(marks) == 2 and marks[1] in ("!!", "!") and not node.callee
        if is_postfix or (marks and node.text.startswith("try!")) or "as!" in marks:
            found.append(node)
    return found


def is_before(one: Statement, other: Statement) -> bool:
    return one.node.start < other.node.start


def is_inside(inner: Statement, outer: Statement) -> bool:
    return outer in inner.ancestors()


def always_precedes(one: Statement, other: Statement) -> bool:
    """Whether there is no way to the other but through it."""
    first = one.parent if one.is_clause and one.parent else one
    while first.parent and first.parent.kind in (StatementKind.TRY, StatementKind.SCOPE):
        if is_inside(other, first.parent):
            break
        first = first.parent
    return is_before(one, other) and first.parent is not None and is_inside(other, first.parent)


def is_pure(call: Node) -> bool:
    """Whether it is known to change nothing, so that to drop its result is to do nothing."""
    name = call.callee.name if call.callee else "!"
    is_question = words_of(name)[:1] in (["is"], ["has"], ["can"])
    return not name.endswith("!") and (is_question or is_one_of(calls().computes, name))


def is_message(node: Node) -> bool:
    """A string of words for a person, as opposed to a query, a command or a format."""
    first, *rest = (node.string or "").split() or [""]
    is_prose = bool(rest) and first.strip(".,:!").isalpha() and node.line == node.end_line
    return is_prose and not QUERY.search(node.text)


def is_log(statement: Statement) -> bool:
    call = statement.call
    callee = call.callee if call else None
    words = (callee.name, *callee.receiver.split(".")) if callee else statement.text.split()[:1]
    is_plain = statement.kind is StatementKind.PLAIN and not statement.assignment
    words = (*words, *_STREAM.findall(statement.text))
    return is_plain and any(is_one_of(calls().logs, word) for word in words)
