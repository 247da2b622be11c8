"""The calls that a definition begins to make. However it was rewritten, these can be told."""

from collections.abc import Iterator
from typing import NamedTuple

from git_pr.behaviour.chosen_calls import only_reads, with_literals
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import callee_of, is_element, last_name, whole
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging, is_telling, only_refers
from git_shared.code.nodes import Node
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Effect

_MOST_NEW = 3
_LONGEST = 45
_BRIEF = 7


class _Use(NamedTuple):
    effect: Effect
    node: Node
    shown: str
    worth: int


def of_usage(scene: Scene) -> Iterator[Behaviour]:
    came, went = _uses(scene, is_new=True), _uses(scene, is_new=False)
    for use in came[:_MOST_NEW]:
        kind = "uses" if use.node.text.startswith("new ") else "calls"
        deed = Deed(kind if use.node.callee else "handles", (use.shown,))
        replaced = [one for one in went if use.node.callee and are_alike(one.shown, use.shown)]
        if len(replaced) == 1:
            deed = Deed("calls_instead", deed.what, was=replaced[0].shown)
            went.remove(replaced[0])
        if use.worth > 1 or deed.was:
            frame = "can" if _is_conditional(use) and not deed.was else "now"
            times = 1 if deed.was else rules().times["stopped"]
            yield scene.say(frame, [deed], use.effect, times=times)._replace(lines=1)
    for use in went[:_MOST_NEW]:
        if stems(use.shown) & scene.said and not scene.bindings(
            use.shown.split(".")[0], use.effect.statement
        ):
            yield scene.say("stopped", [Deed("calls", (use.shown,))], use.effect)


def _is_conditional(use: _Use) -> bool:
    inner = (one for one in use.effect.statement.walk() if one.node.holds(use.node))
    return bool(use.node.callee) and any(x.entry for one in inner for x in one.enclosers)


def _is_matched(node: Node) -> bool:
    """Whether it is a string that something is compared with."""
    siblings = node.parent.children if node.parent and node.string else []
    is_compared = len(siblings) == 3 and siblings[1].text in ("==", "===")
    return is_compared and len(node.text) > _BRIEF and not siblings[0].text.startswith("typeof")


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
    lines = {one.number for one in (scene.file.added if is_new else scene.file.removed)}
    found: dict[str, _Use] = {}
    for effect in (one for one in scene.effects if not one.elsewhere):
        side = effect.new if is_new else effect.old
        for node in side.walk() if side and not (side.callee and is_logging(side)) else ():
            other = scene.old_terms if is_new else scene.new_terms
            callee = node.callee
            holder = callee.receiver if callee and callee.receiver[:1].isupper() else ""
            is_fresh = callee and (
                callee.name not in other or (holder.isalnum() and not other[holder])
            )
            if callee and is_fresh and callee.line in lines:
                shown = callee_of(node)
                found.setdefault(shown, _Use(effect, node, shown, _worth(scene, node, callee.name)))
            elif callee and is_new and (echo := _echo_of_key(scene, node)):
                shown = with_literals(node)
                found.setdefault(shown, _Use(effect, node, shown, 1 + echo))
            elif is_new and _is_matched(node) and not scene.did_before(node.text):
                shown = whole(node, _LONGEST)
                found.setdefault(shown, _Use(effect, node, shown, 2 + _echo(scene, shown)))
    told = (one for one in found.values() if one.worth and 0 < len(one.shown) <= _LONGEST)
    return sorted(told, key=lambda one: -one.worth)


def _worth(scene: Scene, call: Node, name: str) -> int:
    echo = _echo(scene, name)
    is_told = (is_telling(call) or echo > 1) and not (is_element(call) or _is_getter(call))
    return max(scene.interest(call), len(words_of(name)) > 1) + echo if is_told else 0


def _is_getter(call: Node) -> bool:
    return (only_reads(call) and not call.arguments) or only_refers(call)


def _echo_of_key(scene: Scene, call: Node) -> int:
    """Of a new string that names what a call reads or writes."""
    key = call.arguments[0].string if call.arguments else None
    is_new = key and " " not in key and key not in scene.erased and not scene.did_before(key)
    return _echo(scene, key) if key and is_new and not is_logging(call) else 0


def _echo(scene: Scene, name: str) -> int:
    return min(2, len(stems(name) & scene.said))
