"""Which call in a piece of code is told, and with how much of what it is given."""

from git_pr.behaviour.model import Deed
from git_pr.behaviour.quotes import (
    MEDIUM,
    callee_of,
    is_element,
    is_plain,
    whole,
    without_self,
)
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_telling
from git_shared.code.nodes import Node
from git_shared.code.words import words_of


def with_literals(call: Node) -> str:
    """The whole call if it is short; or else as far as a string that it begins with."""
    shown = without_self(whole(call, MEDIUM).removeprefix("await ").removeprefix("try? "))
    if is_plain(shown):
        return shown
    first = whole(call.arguments[0]) if call.arguments and call.arguments[0].string else ""
    return first and f"{callee_of(call)}({first}{', …' * (len(call.arguments) > 1)})"


def best_call(scene: Scene, node: Node, *, is_needed: bool = False) -> Deed | None:
    """Unless one `is_needed`, only a call that is notable."""
    calls = [
        one
        for one in node.calls
        if is_telling(one)
        and not (_is_vague(one) or _awaits_failure(one, node) or _is_renamed(scene, one))
        and ((is_needed and not only_reads(one)) or scene.is_notable(one))
    ]
    call = max(
        calls[::-1] if is_link(node) else calls,
        key=lambda one: scene.interest(one) + 3 * (one.start == node.start and not is_link(one)),
        default=None,
    )
    if call is None:
        return None
    is_made = call.text.startswith("new ")
    kind = "renders" if is_element(call) else "uses" if is_made else "calls"
    return Deed(kind, (callee_of(call),))


def _is_vague(call: Node) -> bool:
    """One word in the middle of a chain."""
    return is_link(call) and callee_of(call).isalpha() and callee_of(call).islower()


def _awaits_failure(call: Node, within: Node) -> bool:
    """Whether it stands in the callback of a promise's `catch`."""
    around = (one for one in call.ancestors() if within.holds(one) and one.callee)
    handlers = (one for one in around if one.callee and one.callee.name == "catch")
    return any(argument.holds(call) for one in handlers for argument in one.arguments)


def _is_renamed(scene: Scene, call: Node) -> bool:
    """Whether the definition made the same call under its old name."""
    name = call.callee.name if call.callee else ""
    return any(
        now == name and was in scene.old_terms for was, now in scene.file.diff.renames.items()
    )


def only_reads(call: Node) -> bool:
    return bool(call.callee and words_of(call.callee.name)[:1] in (["get"], ["is"], ["has"]))


def is_link(call: Node) -> bool:
    """Of a chain, whose first call says what it is about."""
    return bool(call.callee and ")" in call.callee.receiver)
