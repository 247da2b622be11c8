"""Which calls say something about what a program is for."""

from git_pr.behaviour.quotes import is_element
from git_pr.behaviour.rules import rules
from git_shared.code.nodes import Node


def is_logging(call: Node) -> bool:
    return bool(rules().logging.search(str(call.callee)))


def is_telling(call: Node) -> bool:
    callee = call.callee
    if callee is None or is_logging(call):
        return False
    if is_element(call):
        return callee.name[:1].isupper()
    if not call.arguments and not call.text.endswith(")"):  # it may only read an attribute
        return callee.name.endswith("!") and bool(callee.receiver)
    return callee.name.lower().replace("_", "").rstrip("?!") not in rules().incidental
