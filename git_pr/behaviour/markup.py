"""Elements of markup that came, went, or are now shown under a condition."""

from collections.abc import Iterator

from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.quotes import MEDIUM, callee_of, is_element, quote, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_telling
from git_shared.code.nodes import Node
from git_shared.diff.effects.effect import Change, Effect


def of_markup(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    old, new = _elements(effect.old), _elements(effect.new)
    old_names = set(map(_name, old))
    when = _shown_when(effect.new) if effect.new else None
    if when and effect.change is Change.WRAPPED and old_names == set(map(_name, new)):
        yield scene.say("only", [_renders(new[0])], effect, when)
        return
    came = [one for one in new if is_telling(one) and _name(one) not in old_names]
    unknown = [one for one in came if _name(one) not in scene.old_terms]
    if unknown:
        first = max(unknown, key=scene.interest)
        yield scene.say("now", [_renders(first)], effect, when)
    elif came and when and not scene.did_before(when.code):
        yield scene.say("now", [Deed("renders_more", (callee_of(came[0]),))], effect, when)
    elif came and whole(came[0]) and not scene.did_before(came[0].text):
        yield scene.say("now", [_renders(came[0])], effect, when, rules().times["private"])
    if went := [one for one in old if is_telling(one) and _name(one) not in scene.new_terms]:
        yield scene.say("stopped", [_renders(went[0])], effect)


def _elements(node: Node | None) -> list[Node]:
    return [one for one in node.calls if is_element(one)] if node else []


def _name(element: Node) -> str:
    return element.callee.name if element.callee else ""


def _renders(element: Node) -> Deed:
    return Deed("renders", (whole(element, MEDIUM) or callee_of(element),))


def _shown_when(node: Node) -> When | None:
    """The test of `test && <markup>`."""
    while len(node.children) == 1:
        node = node.children[0]
    parts = node.children
    is_guarded = len(parts) == 3 and parts[1].text == "&&" and is_element(parts[2])
    return When("holds", code) if is_guarded and (code := quote(parts[0])) else None
