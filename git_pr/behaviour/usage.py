"""What a definition begins and ceases to call, read or write, however it was rewritten."""

from collections.abc import Iterator
from typing import NamedTuple

from git_pr.behaviour.chosen_calls import only_reads, with_literals
from git_pr.behaviour.local_names import function_around
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import callee_of, is_element, is_plain, last_name, whole, without_self
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_incidental, is_logging, is_telling, only_refers
from git_shared.code.nodes import Node
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Effect, EffectKind

_MOST = 3  # of what came, and of what went
_NOTABLE = 2
_FEW = 4  # effects
_LONGEST = 45
_BRIEF = 7


class _Use(NamedTuple):
    effect: Effect
    node: Node
    deed: Deed
    worth: int


def of_usage(scene: Scene) -> tuple[list[Behaviour], list[Behaviour]]:
    """Those that are notable, and those that are only better than silence."""
    came, went = _uses(scene, is_new=True), _uses(scene, is_new=False)
    notable: list[Behaviour] = list(_of_results(scene))
    slight: list[Behaviour] = []

    def tell(use: _Use, frame: str, *, is_notable: bool) -> None:
        is_full = use.deed.was or use.node.string or (is_notable and use.node.callee)
        times = 1 if is_full else rules().times["private" if is_notable else "local"]
        told = scene.say(frame, [use.deed], use.effect, times=times)
        (notable if is_notable else slight).append(told._replace(lines=1))

    for use in came:
        deed, is_call = use.deed, use.deed.kind == "calls"
        replaced = [one for one in went if is_call and are_alike(one.deed.what[0], deed.what[0])]
        if len(replaced) == 1:
            deed = Deed("calls_instead", deed.what, was=replaced[0].deed.what[0])
            went.remove(replaced[0])
        frame = "can" if _is_conditional(use) and not deed.was else "now"
        tell(use._replace(deed=deed), frame, is_notable=use.worth >= _NOTABLE or bool(deed.was))
    is_exchange = bool(notable)
    for use in went[:_MOST]:
        shown = use.deed.what[0]
        is_local = scene.bindings(shown.split(".")[0], use.effect.statement)
        is_notable = bool(_echo(scene, shown)) or (is_exchange and use.worth >= _NOTABLE)
        tell(use, "stopped", is_notable=is_notable and not is_local)
    return notable, slight


def are_alike(was: str, now: str) -> bool:
    """Whether the names suggest that one function does the other's job."""
    old, new = set(words_of(was)), set(words_of(now))
    return (
        last_name(was) != last_name(now)
        and len(old & new) > 1
        and len(old & new) >= len(old | new) / 3
    )


def _of_results(scene: Scene) -> Iterator[Behaviour]:
    """Calls whose result was dropped, and that now stand in a condition."""
    old = (one.before for one in scene.effects if one.before and one.old)
    dropped = {one.call.text for one in old if one.call and one.discards(one.call)}
    for effect in scene.effects if dropped else ():
        tested = effect.after and effect.after.condition
        for call in tested.node.calls if tested else ():
            if call.text in dropped:
                yield scene.say("now", [Deed("checks_result", (callee_of(call),))], effect)


def _is_conditional(use: _Use) -> bool:
    inner = (one for one in use.effect.statement.walk() if one.node.holds(use.node))
    is_entered = any(x.entry for one in inner for x in one.enclosers)
    function = function_around(use.node)
    is_deferred = bool(function and use.effect.node.holds(function))
    return bool(use.node.callee) and (is_entered or is_deferred)


def _uses(scene: Scene, *, is_new: bool) -> list[_Use]:
    """Those that the other side does not name, the most notable first."""
    lines = {one.number for one in (scene.file.added if is_new else scene.file.removed)}
    found: dict[Deed, _Use] = {}
    for effect in scene.effects:
        side, done = effect.new if is_new else effect.old, 0
        if not side or effect.elsewhere or effect.kind is EffectKind.DECORATOR:
            continue
        for node in side.walk() if not (effect.call and is_logging(effect.call)) else ():
            callee = node.callee
            if callee and (is_logging(node) or only_refers(node)):
                done = max(done, node.end)
            if node.start < done or (callee or node).line not in lines:
                continue
            if callee:
                deed, worth = _of_call(scene, node, is_new=is_new)
            elif is_new and node.string:
                deed, worth = _of_string(scene, node, effect)
            elif is_new and node.kind and node.is_leaf and not node.is_literal:
                deed, worth = _of_member(scene, node, effect)
            else:
                continue
            if worth and 0 < len(deed.what[0]) <= _LONGEST:
                found.setdefault(deed, _Use(effect, node, deed, worth))
    return sorted(found.values(), key=lambda one: -one.worth)[: _MOST if is_new else None]


def _of_call(scene: Scene, call: Node, *, is_new: bool) -> tuple[Deed, int]:
    """By a name that the other side lacks, or by a new key that it reads or writes."""
    other, shown = scene.old_terms if is_new else scene.new_terms, callee_of(call)
    holder = _class_of(call)
    if last_name(shown) not in other or (holder and not other[holder]):
        return Deed("uses" if call.text.startswith("new ") else "calls", (shown,)), _worth(
            scene, call
        )
    key = call.arguments[0].string if is_new and call.arguments else None
    if key and " " not in key and key not in scene.erased and not scene.did_before(key):
        return Deed("calls", (with_literals(call),)), _NOTABLE * _echo(scene, key)
    return Deed(""), 0


def _of_string(scene: Scene, node: Node, effect: Effect) -> tuple[Deed, int]:
    """One that something is compared with, or one that opens an entry of JSON."""
    siblings = node.parent.children if node.parent else []
    if len(siblings) == 3 and siblings[1].text in ("==", "==="):
        is_told = len(node.text) > _BRIEF and not siblings[0].text.startswith("typeof")
        is_told &= not scene.did_before(node.text)
        worth = _NOTABLE + _echo(scene, node.text)
        return Deed("handles", (whole(node, _LONGEST),)), worth * is_told
    text = (node.string or "").replace("\\", "").rstrip()
    key = text.removesuffix('":').rpartition('"')[2] if text.endswith('":') else ""
    is_written = key.isidentifier() and key not in scene.old_code and not effect.statement.condition
    return Deed("writes_keys", (key,)), 3 * _NOTABLE * is_written


def _of_member(scene: Scene, node: Node, effect: Effect) -> tuple[Deed, int]:
    """One that is not called, and belongs to no new local variable."""
    name = node.token
    if name in scene.old_terms or is_incidental(name) or f"{name}(" in scene.new_code:
        return Deed(""), 0
    code, words = node.qualified, stems(name)
    holder = code.partition(".")[0]
    if code == name or not is_plain(code) or name in scene.erased_here:
        return Deed(""), 0
    if holder not in scene.old_terms and scene.bindings(holder, effect.statement):
        return Deed(""), 0
    is_set = effect.statement.assignment and effect.statement.assignment[0].end == node.end
    is_spoken = words & scene.said and (words <= scene.said or len(scene.effects) <= _FEW)
    worth = _NOTABLE if is_spoken else len(words_of(name)) > 1
    return Deed("sets" if is_set else "uses", (without_self(code),)), worth


def _class_of(call: Node) -> str:
    receiver = call.callee.receiver if call.callee else ""
    return receiver if receiver[:1].isupper() and receiver.isalnum() else ""


def _worth(scene: Scene, call: Node) -> int:
    name = call.callee.name if call.callee else ""
    echo = _echo(scene, f"{_class_of(call)} {name}")
    is_getter = (only_reads(call) and not call.arguments) or only_refers(call)
    is_told = (is_telling(call) or echo > 1) and not (is_element(call) or is_getter)
    return max(scene.interest(call), len(words_of(name)) > 1) + echo if is_told else 0


def _echo(scene: Scene, name: str) -> int:
    return min(2, len(stems(name) & scene.said))
