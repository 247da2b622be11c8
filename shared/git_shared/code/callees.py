"""What a call calls."""

import re
from typing import TYPE_CHECKING, NamedTuple

from git_shared.code.syntax import Syntax, field_at, offsets
from git_shared.code.words import qualified

if TYPE_CHECKING:
    from ast_grep_py import SgNode

_PLAIN = re.compile(r"[\w$.@!?]+")
_BRACKET = re.compile(r"[()\[\]{}]")
_TYPE_ARGUMENTS = re.compile(r"(?:::)?<.*(?<!-)>")
# Swift's grammar reads `a + b()` as a call of `a + b`.
_OPERAND = re.compile(r".*\s(?:[-+*/%<>]|[=!<>]==?|&&|\|\||\?\?|\.\.[.<])\s|[-!]", re.DOTALL)
_LAST_NAME = re.compile(r"(?:(.*)(?:\.|::|->|\\))?([\w$#]+[!?]?)", re.DOTALL)
_LONGEST_CHAIN = 2000  # characters; each link of a chain would otherwise read all before it


class Callee(NamedTuple):
    name: str
    receiver: str
    line: int

    def __str__(self) -> str:
        return qualified(self.receiver, self.name)


def read_callee(syntax: Syntax, node: "SgNode") -> Callee | None:
    """None if what is called has no name."""
    rule = syntax.language.calls[node.kind()]
    callee = field_at(node, rule.callee)
    if callee is None:
        return None
    extent = callee.range()
    written = _chain(syntax, extent.start.index, extent.end.index)
    parts = _LAST_NAME.fullmatch(written)
    if not parts or (rule.only and not rule.only.match(written)):
        return None
    if rule.not_before and syntax.bare.startswith(rule.not_before, extent.end.index):
        return None
    receiver = field_at(node, rule.receiver)
    owner = _chain(syntax, *offsets(receiver)) if receiver else (parts[1] or "").rstrip("?!")
    return Callee(parts[2], owner, extent.end.line + 1)


def _chain(syntax: Syntax, start: int, end: int) -> str:
    """`db.users().first` from `db.users(a, b).first`."""
    written = syntax.bare[max(start, end - _LONGEST_CHAIN) : end]
    for pattern, spelled in syntax.language.callee_spellings.items():
        written = pattern.sub(spelled, written)
    if _PLAIN.fullmatch(written):
        return written.lstrip("!")
    kept, depth, position = [], 0, 0
    for bracket in _BRACKET.finditer(written):
        if bracket[0] in "([{":
            if depth == 0:
                kept.append(written[position : bracket.end()])
            depth += 1
        elif depth:
            depth -= 1
            position = bracket.start()
    chain = "".join([*kept, written[position:]]).removeprefix("await ").removeprefix("new ")
    chain = _TYPE_ARGUMENTS.sub("", chain)
    before = _OPERAND.match(chain)
    return "".join(chain[before.end() if before else 0 :].split())
