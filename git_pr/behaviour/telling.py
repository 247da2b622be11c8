"""Which calls say something about what a program is for."""

from git_pr.behaviour.quotes import is_element
from git_pr.behaviour.rules import rules
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import words_of

_TIDYING = frozenset(("free", "unref", "close", "release", "dispose", "destroy"))


def is_logging(call: Node) -> bool:
    return bool(rules().logging.search(str(call.callee)))


def only_builds(call: Node) -> bool:
    """A value in the shape of a call: an enum's variant, or a literal that is converted."""
    if call.callee is None:
        return False
    # Where the last value is the result, functions are lower-case and a capital names a type.
    if call.syntax.language.flow.returns_last_value and call.callee.name[:1].isupper():
        return True
    first = (one for one in call.walk() if one.start == call.start and one is not call)
    return not call.arguments and any(one.string is not None for one in first)


def only_refers(call: Node) -> bool:
    """`save(...)` names a function, for something else to call."""
    return bool(call.argument_list and call.argument_list.text == "(...)")


def is_telling(call: Node) -> bool:
    callee = call.callee
    if callee is None or is_logging(call) or not callee.name.strip("$_"):
        return False
    if only_refers(call):
        return False
    if is_element(call):
        return callee.name[:1].isupper() and callee.name != "Fragment"
    if callee.name[:1].isupper() and only_builds(call):
        return False
    if not call.arguments and not call.text.endswith(")"):  # it may only read an attribute
        return callee.name.endswith("!") and bool(callee.receiver)
    return not is_incidental(callee.name)


def only_tidies(statement: Statement) -> bool:
    """Whether it frees or closes something, which follows from the work before it."""
    callee = statement.call and statement.call.callee
    return bool(callee and not _TIDYING.isdisjoint(words_of(callee.name)[-1:]))


def is_incidental(name: str) -> bool:
    return name.lower().replace("_", "").rstrip("?!") in rules().incidental
