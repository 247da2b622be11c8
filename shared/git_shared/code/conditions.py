"""What a condition tests, and which way round."""

from itertools import pairwise
from typing import NamedTuple

from git_shared.code.implied import Implied
from git_shared.code.nodes import GROUP, Node

NULL = "null"

_NULLS = ("None", "nil", "null", "undefined", "nullptr", "NULL")
_NOT = ("not", "!")
_NEEDS_ALL = {"and": True, "&&": True, "or": False, "||": False}
_SPELLINGS = {"===": "==", "is": "==", "!==": "!=", "is not": "!=", "<>": "!=", "!in": "not in"}
OPPOSITES = {"true": "false", "==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {opposite: relation for relation, opposite in OPPOSITES.items()}
MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_LEVELS = (("||",), ("&&",), (*MIRRORED, "===", "!=="), ("!",))


class Test(NamedTuple):
    """`people == 0`. The relation of a lone value or call is `true` or `false`."""

    subject: Node
    relation: str
    value: Node | None = None

    @property
    def against(self) -> str:
        """The value's text; every language's null is `NULL`."""
        text = self.value.text if self.value else ""
        return NULL if text in _NULLS else text

    @property
    def opposite(self) -> "Test":
        return self._replace(relation=OPPOSITES[self.relation])

    def __str__(self) -> str:
        return f"{self.subject.text} {self.relation} {self.against}".rstrip()


class Condition(NamedTuple):
    node: Node
    tests: tuple[Test, ...]  # a part joined the other way, as in `a and (b or c)`, is one test
    needs_all: bool = True  # or else any one of them
    is_negated: bool = False  # it holds when `node` does not, as after `unless`

    @property
    def opposite(self) -> "Condition":
        tests = tuple(test.opposite for test in self.tests)
        return Condition(self.node, tests, not self.needs_all, not self.is_negated)

    @property
    def facts(self) -> frozenset[str]:
        """What is known where it holds. The same for `!(a || b)` and `!a && !b`."""
        tests = [str(test) for test in self.tests]
        return frozenset(tests if self.needs_all else [" or ".join(tests)])


def read_condition(node: Node) -> Condition:
    parts = node.children
    if len(listed := _listed(node)) > 1:
        return Condition(
            node, tuple(one for part in listed for one in _joined(part, needs_all=True))
        )
    if parts and parts[0].kind in node.syntax.language.flow.unwrapping:
        return Condition(node, (Test(parts[-1], "!=", Implied(node, NULL)),))
    parts = _regrouped(node) if node.syntax.language.flow.misgrouped else parts
    marks = [part.token if part.is_leaf else "" for part in parts]
    if len(parts) == 2 and marks[0] in _NOT:
        return read_condition(parts[1]).opposite._replace(node=node, is_negated=False)
    if len(parts) == 3 and marks[1] in _NEEDS_ALL:
        needs_all = _NEEDS_ALL[marks[1]]
        tests = (test for part in parts[::2] for test in _joined(part, needs_all=needs_all))
        return Condition(node, tuple(tests), needs_all)
    relation = _SPELLINGS.get(marks[1], marks[1]) if len(parts) == 3 else ""
    if relation not in OPPOSITES:
        return Condition(node, (Test(node, "true"),))
    if marks[1] == "is" and parts[2].text.startswith("not "):
        return Condition(node, (Test(parts[0], "!=", parts[2].children[-1]),))
    if parts[0].is_literal and relation in MIRRORED:
        return Condition(node, (Test(parts[2], MIRRORED[relation], parts[0]),))
    return Condition(node, (Test(parts[0], relation, parts[2]),))


def _regrouped(node: Node) -> list[Node]:
    """Its parts around the operator that binds last."""
    run = _run(node)
    marks = [part.token if part.is_leaf else "" for part in run]
    at = next((at for level in _LEVELS for at, mark in enumerate(marks) if mark in level), None)
    if at is None:
        return node.children
    sides = (run[:at], run[at : at + 1], run[at + 1 :])
    return [Node.group(side) if side[1:] else side[0] for side in sides if side]


def _run(node: Node) -> list[Node]:
    """Its operands and operators as they are written, but for what stands in brackets."""
    parts, run, end = node.children, [], node.start
    if node.kind not in (GROUP, *node.syntax.language.flow.misgrouped):
        return [node]
    for part in parts:
        run += [part] if "(" in node.syntax.code[end : part.start] else _run(part)
        end = part.end
    if node.kind == GROUP or len(parts) != 2 or parts[0].text == "!":
        return run
    *before, last, _ = run  # a call or a member belongs to the last operand
    return [*before, node.headed_by(last)] if before else [node]


def _listed(node: Node) -> list[Node]:
    """The parts of `a, b`, which must all hold."""
    if node.kind != GROUP:
        return []
    runs = [node.children[:1]]
    for before, part in pairwise(node.children):
        if "," in node.syntax.code[before.end : part.start]:
            runs.append([])
        runs[-1].append(part)
    return [Node.group(run) if len(run) > 1 else run[0] for run in runs]


def _joined(part: Node, *, needs_all: bool) -> tuple[Test, ...]:
    inner = read_condition(part)
    is_alike = inner.needs_all == needs_all or len(inner.tests) == 1
    return inner.tests if is_alike else (Test(part, "true"),)
