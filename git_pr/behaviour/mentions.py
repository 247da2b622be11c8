"""What new code tests and names, where nothing else that is said comes near the author's words."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import LONG, is_element, is_plain, whole, without_self
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_incidental, is_logging, only_refers
from git_shared.code.nodes import Node
from git_shared.diff.effects.effect import Effect, EffectKind

_FEW = 4  # effects
_MOST_READ = 2000  # characters of one piece of new code


def of_mentions(scene: Scene, told: Sequence[Behaviour]) -> Iterator[Behaviour]:
    said = stems(" ".join(code for one in told for code in one.quoted if is_plain(code)))
    if said & scene.said or any(one.frame == "fact" for one in told):
        return
    is_small = len(scene.effects) <= _FEW and not told
    found = [
        (len(words & scene.said), code, node, effect)
        for effect in scene.effects
        for node, code in _mentioned(effect)
        if (words := stems(_name_of(node))) & scene.said and (is_small or words <= scene.said)
        if _is_news(scene, effect, node, code)
    ]
    if found:
        _, code, node, effect = max(found, key=itemgetter(0))
        kind = "calls" if node.callee and not code.startswith("new ") else "uses"
        deed = Deed(kind, (without_self(code),))
        yield scene.say("now", [deed], effect, times=rules().times["private"])
    elif is_small and scene.is_function:
        yield from _of_tests(scene)


def _name_of(node: Node) -> str:
    return node.callee.name if node.callee else node.text


def _is_news(scene: Scene, effect: Effect, node: Node, code: str) -> bool:
    """The old code did not have it, and it is no member of a new local variable."""
    name, holder = _name_of(node), code.partition(".")[0]
    is_strange = holder not in scene.old_terms and scene.bindings(holder, effect.statement)
    return not (name in scene.old_code + scene.erased_here or is_incidental(name) or is_strange)


def _of_tests(scene: Scene) -> Iterator[Behaviour]:
    """Only where nothing went, or nothing came: or else the test may have another form."""
    is_edited = any(x.before and x.before.condition and not x.entered for x in scene.effects)
    if not is_edited and all(one.new and not one.left for one in scene.effects):
        frame, conditions = "also", scene.new_conditions
        names, other = scene.new_terms - scene.old_terms, scene.old_code + scene.erased
    elif all(not one.new or (one.left and not one.entered) for one in scene.effects):
        blocks = (block for one in scene.effects for block in one.left or (one.statement,))
        frame, conditions = "stopped", [one.condition for one in blocks if one.condition]
        names, other = scene.old_terms - scene.new_terms, scene.new_code + scene.written
    else:
        return
    for tested in (one.node for one in conditions if not one.node.names.isdisjoint(names)):
        code = whole(tested, LONG)
        if code and not code.isidentifier() and squeezed(code).lstrip("!") not in other:
            yield scene.say(frame, [Deed("checks", (code,))], scene.effects[0])


def _mentioned(effect: Effect) -> Iterator[tuple[Node, str]]:
    """Its short calls, and the members that it reads."""
    if not effect.new or effect.elsewhere or effect.kind is EffectKind.DECORATOR:
        return
    if len(effect.node.text) > _MOST_READ or (effect.call and is_logging(effect.call)):
        return
    called = {one.callee.name for one in effect.node.calls if one.callee}
    done = effect.node.start
    for node in (one for one in effect.node.walk() if one.kind and one.start >= done):
        is_name = node.is_leaf and not node.is_literal and node.token not in called
        is_member = is_name and node.qualified != node.token
        code = whole(node) if node.callee and not is_element(node) else node.qualified * is_member
        if node.callee and (is_logging(node) or only_refers(node)):
            done = node.end
        elif is_plain(code):
            yield node, code
