"""The names that a definition begins to use. However it was rewritten, these can be told."""

from collections.abc import Iterator
from typing import NamedTuple

from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import callee_of, is_element, last_name, whole, without_self
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging, is_telling
from git_shared.code.nodes import Node
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Effect
from git_shared.diff.symbols import Verb

_MOST_NEW = 3
_MOST_READ = 40
_LONGEST = 45
_BRIEF = 7


class _Use(NamedTuple):
    effect: Effect
    node: Node
    worth: int


def of_usage(scene: Scene) -> Iterator[Behaviour]:
    if not scene.effects:
        return
    came, went = _uses(scene, is_new=True), _uses(scene, is_new=False)
    for use in came[:_MOST_NEW]:
        deed = Deed("handles" if _is_matched(use.node) else "uses", (_shown(use.node),))
        replaced = [
            x
            for x in went
            if use.node.callee and x.node.callee and are_alike(_shown(x.node), *deed.what)
        ]
        if len(replaced) == 1:
            deed = Deed("calls_instead", deed.what, was=_shown(replaced[0].node))
            went.remove(replaced[0])
        if use.worth > 1 or deed.was or use is came[0]:
            times = 1 if use.worth > 1 or deed.was else rules().times["private"]
            yield scene.say("now", [deed], use.effect, times=times)._replace(lines=1)
    for use in went[:_MOST_NEW]:
        if len(stems(last_name(_shown(use.node))) & scene.said) > (not use.node.callee):
            yield scene.say("stopped", [Deed("uses", (_shown(use.node),))], use.effect)


def _is_matched(node: Node) -> bool:
    """Whether it is a string that something is compared with."""
    siblings = node.parent.children if node.parent and node.string else []
    return len(siblings) == 3 and len(node.text) > _BRIEF and siblings[1].text in ("==", "===")


def are_alike(was: str, now: str) -> bool:
    """Whether the names suggest that one function does the other's job."""
    old, new = set(words_of(was)), set(words_of(now))
    return (
        last_name(was) != last_name(now)
        and len(old & new) > 1
        and len(old & new) >= len(old | new) / 3
    )


def _uses(scene: Scene, *, is_new: bool) -> list[_Use]:
    """Those that the other side does not name, the most notable first."""
    other = scene.old_terms if is_new else scene.new_terms
    lines = {one.number for one in (scene.file.added if is_new else scene.file.removed)}
    found: dict[str, _Use] = {}
    for effect in (one for one in scene.effects if not one.elsewhere):
        side = effect.new if is_new else effect.old
        for node in side.walk() if side and not (side.callee and is_logging(side)) else ():
            callee = node.callee
            name = callee.name if callee else node.token if node.kind and node.is_leaf else ""
            line = callee.line if callee else node.line
            is_fresh = name.isidentifier() and name not in other and line in lines
            is_fresh |= (
                is_new and line in lines and _is_matched(node) and not scene.did_before(name)
            )
            if is_fresh and name not in found and len(found) < _MOST_READ:
                found[name] = _Use(effect, node, _worth(scene, name, effect, node))
    return sorted((one for one in found.values() if one.worth), key=lambda one: -one.worth)


def _worth(scene: Scene, name: str, effect: Effect, node: Node) -> int:
    """A call, a constant or a member; not a local variable, a label or a type."""
    echo = min(2, len(stems(name) & scene.said))
    if node.callee:
        is_told = (is_telling(node) or echo > 1) and not is_element(node) and _shown(node)
        return max(scene.interest(node), len(words_of(name)) > 1) + echo if is_told else 0
    if node.string:
        return (2 + echo) * (len(node.string) > 2 and bool(_shown(node)))
    if any(one.verb is Verb.ADDED for one in scene.file.diff.symbols_by_name.get(name, ())):
        return 2 + echo
    if any(one.callee and is_logging(one) for one in node.ancestors()) or not _shown(node):
        return 0
    is_member = node.qualified != node.token
    holder = node.qualified.partition(".")[0]
    is_member &= holder in scene.old_terms or not scene.bindings(holder, effect.statement)
    is_named = len(words_of(name)) > 1 and (is_member or name.isupper())
    return (
        1 + echo + name.isupper() if is_named and not scene.bindings(name, effect.statement) else 0
    )


def _shown(node: Node) -> str:
    if node.string:
        return whole(node, _LONGEST)
    shown = callee_of(node) if node.callee else without_self(node.qualified)
    is_short = len(shown) <= _LONGEST and not set(shown) & set("([ ") and shown[:1] not in ":."
    return shown if is_short else "" if node.callee else whole(node)
