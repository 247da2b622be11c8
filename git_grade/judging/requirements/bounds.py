"""Whether a comparison with a length keeps an index inside it."""

from collections import Counter

from git_grade.judging.requirements.subjects import is_measure
from git_grade.judging.syntax import last_name, names_under, own
from git_shared.code.conditions import Test
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement

_LENGTH, _ONE = "#", "1"
# The sign that turns the difference of its sides upwards, and the least that it then is.
_LEAST = {">": (1, 1), ">=": (1, 0), "<": (-1, 1), "<=": (-1, 0)}


def lets_through(test: Test, use: Statement) -> bool:
    """The test holds where `use` runs. It bounds an index there, but not tightly enough."""
    if (test.relation, test.against) == ("!=", "0") and is_measure(test.subject):
        test = test._replace(relation=">")
    if test.value is None or test.relation not in _LEAST:
        return False
    sign, least = _LEAST[test.relation]
    for node in own(use):
        parts = [leaf for part in node.children[1:] for leaf in _unbracketed(part)]
        if len(parts) != 1 or not node.children[1].text.startswith("[") or ":" in node.text:
            continue
        holder = last_name(node.children[0])
        # What the test knows of `length - index`, which has to be 1 or more.
        rest: Counter[str] = Counter({_LENGTH: -1})
        for side, factor in ((test.subject, sign), (test.value, -sign), (parts[0], 1)):
            _add(rest, side, factor, holder)
        constant = rest.pop(_ONE, 0)
        if not any(rest.values()) and least - constant < 1:
            return True
    return False


def _unbracketed(node: Node) -> list[Node]:
    if node.text in ("[", "]"):
        return []
    is_list = node.text.startswith("[")
    return [one for part in node.children for one in _unbracketed(part)] if is_list else [node]


def _add(total: Counter[str], node: Node, factor: int, holder: str) -> None:
    parts = node.children
    if len(parts) == 3 and parts[1].text in ("+", "-"):
        _add(total, parts[0], factor, holder)
        _add(total, parts[2], factor if parts[1].text == "+" else -factor, holder)
    elif node.text.isdecimal():
        total[_ONE] += factor * int(node.text)
    else:
        total[_LENGTH if is_measure(node) and holder in names_under(node) else node.text] += factor
