"""The calls that a file makes."""

from functools import partial
from typing import TYPE_CHECKING

from git_shared.code.callees import read_callee
from git_shared.code.nodes import Node
from git_shared.code.source import Call
from git_shared.code.syntax import Syntax

if TYPE_CHECKING:
    from ast_grep_py import SgNode


def read_calls(syntax: Syntax) -> tuple[Call, ...]:
    calls = (read_call(syntax, node) for node in syntax.of_kind(syntax.language.calls))
    return tuple(filter(None, calls))


def read_call(syntax: Syntax, node: "SgNode") -> Call | None:
    """None if what is called has no name."""
    callee = read_callee(syntax, node)
    if callee is None:
        return None
    constructs = syntax.language.calls[node.kind()].constructs
    return Call(*callee, node.range().end.line + 1, constructs, partial(Node.of, syntax, node))
