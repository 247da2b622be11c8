"""What a branch or a handler comes to."""

from git_pr.behaviour.deeds import deeds_of
from git_pr.behaviour.model import Deed
from git_pr.behaviour.quotes import MEDIUM, whole, without_self
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_logging
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind

_NAMING = ("calls", "uses", "sets", "updates", "returns_early")  # these may leave out the point


def outcome_of(scene: Scene, block: Statement) -> list[Deed]:
    """Where that is one short statement, in full: its value is often all of the news."""
    body = [one for one in block.body if not _prepares(one, block)]
    deeds = deeds_of(scene, body)
    steps = [one for one in body if not (one.call and is_logging(one.call))]
    last = steps[-1] if len(steps) == 1 or (steps and not any(_naming(deeds))) else None
    full = _in_full(scene, last) if last and all(one.kind in _NAMING for one in deeds) else None
    return [full] if full else deeds


def _naming(deeds: list[Deed]) -> list[str]:
    return [name for one in deeds for name in one.what]


def _in_full(scene: Scene, step: Statement) -> Deed | None:
    if step.children or not (code := whole(step.head, MEDIUM)):
        return None
    if step.kind is StatementKind.RETURN:
        is_worked_out = step.value and step.value.children and not step.fails
        return Deed("returns", (whole(step.value, MEDIUM),)) if is_worked_out else None
    if step.assignment:
        target, value = (whole(one, MEDIUM) for one in step.assignment)
        if _is_idle(scene, step, *step.assignment):
            return None
        is_set = code == f"{target} = {value}"
        return Deed("sets_to", (without_self(target),), value) if is_set else Deed("runs", (code,))
    return Deed("calls", (without_self(whole(step.call, MEDIUM)),)) if step.call else None


def _is_idle(scene: Scene, step: Statement, target: Node, value: Node | None) -> bool:
    """New local variables mean nothing to the reader, and a value that only moved is no news."""
    if value is None or value.is_leaf:
        return any(
            x and scene.is_local(x, step) and not scene.did_before(x.text) for x in (target, value)
        )
    code = squeezed(value.text)
    return 0 < scene.new_code.count(code) <= scene.old_code.count(code)


def _prepares(statement: Statement, block: Statement) -> bool:
    """As in `if found := look(); found`, where it runs before the test."""
    tested = block.condition.node if block.condition else None
    return bool(tested and block.node.start < statement.node.start < tested.start)
