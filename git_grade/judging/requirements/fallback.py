"""A check inside the cited expression: `a?.b`, `a ?? 0`, `a ? a.b : 0`, one more condition."""

from collections.abc import Iterator

from git_grade.judging.requirements.check import Check, flawed, shown
from git_grade.judging.requirements.subjects import (
    divisors_under,
    is_about_absence,
    is_unsafe,
    subjects_of,
    tested_by,
)
from git_grade.judging.syntax import (
    FALLBACK_MARKS,
    LOGIC,
    SAFE_MARKS,
    last_name,
    names_under,
    next_leaves,
    own,
)
from git_grade.judging.work import Work
from git_shared.code.conditions import Condition, read_condition
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement


def check(work: Work) -> Iterator[Check]:
    scene = work.scene
    if not scene or not work.ask.is_about("guard", "failure") or not scene.cited:
        return
    subjects = subjects_of(work, scene)
    known = {name for one in scene.stale for name, _ in checked_in(one)}
    found = [pair for one in scene.fresh for pair in checked_in(one) if pair[0] not in known]
    right = [node for name, node in found if name in subjects and not _is_used_first(name, node)]
    if late := [node for name, node in found if name in subjects and node not in right]:
        yield flawed(
            "guard_late", late[0].children[-1].text, late[0].children[0].text, late[0].line
        )
    elif inverted := [
        node for name, node in found if name in subjects and _is_inverted(name, node)
    ]:
        yield flawed("guard_inverted", inverted[0].text, scene.cited[0].text, inverted[0].line)
    elif right and (scene.is_cited_changed or all(one.assignment for one in scene.fresh)):
        yield shown("fallback", right[0].text)


def _is_inverted(name: str, choice: Node) -> bool:
    """`n ? 0 : sum / n` takes the value in just the case that it tests for."""
    found = _choice(choice)
    if not found or len(choice.children) != 5 or len(found[0].tests) != 1:
        return False
    [test] = found[0].tests
    ends = ((test, found[1]), (test.opposite, choice.children[4]))
    takers = [known for known, end in ends if name in names_under(end)]
    return len(takers) == 1 and is_unsafe(takers[0])


def _is_used_first(name: str, choice: Node) -> bool:
    """In `f(a) == 0 || a == null`, the left side is no test of `a` but a use of it."""
    parts = choice.children
    if len(parts) != 3 or parts[1].text not in LOGIC:
        return False
    left, right = (read_condition(part).tests for part in parts[::2])
    is_tested_later = any(test.subject.text == name and is_about_absence(test) for test in right)
    is_filled = f"&{name}" in parts[0].text  # the call is given its address
    return is_tested_later and not is_filled and not any(test.subject.text == name for test in left)


def checked_in(statement: Statement) -> Iterator[tuple[str, Node]]:
    """Each name that may be absent without harm, and where."""
    for leaf, after in next_leaves(statement):
        if after in SAFE_MARKS or after == "?":
            yield last_name(leaf), leaf.parent or leaf
    for node in own(statement):
        parts = node.children
        if len(parts) == 3 and parts[1].is_leaf and parts[1].token in FALLBACK_MARKS:
            yield from ((name, node) for name in sorted(names_under(parts[0])))
        if found := _choice(node):
            tests = (test for test in found[0].tests if not any(divisors_under(test.subject)))
            yield from ((name, node) for test in tests for name in sorted(tested_by(test)))


def _choice(node: Node) -> tuple[Condition, Node] | None:
    """The condition, and what is worked out only if it holds."""
    parts = node.children
    marks = [part.token if part.is_leaf else "" for part in parts[1::2]]
    if len(parts) == 3 and marks[0] in ("&&", "and"):
        return read_condition(parts[0]), parts[2]
    if len(parts) == 5 and marks == ["?", ":"]:
        return read_condition(parts[0]), parts[2]
    if len(parts) == 5 and marks == ["if", "else"]:
        return read_condition(parts[2]), parts[0]
    return None
