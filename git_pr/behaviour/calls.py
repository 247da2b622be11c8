"""A call that was replaced, put around a value, or added to a chain."""

from collections.abc import Iterator

from git_pr.behaviour.doubts import doubt_of_call
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import (
    LONG,
    callee_of,
    is_plain,
    last_name,
    quote,
    whole,
    without_self,
)
from git_pr.behaviour.replacements import of_replaced
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging, is_telling, only_builds
from git_pr.behaviour.usage import are_alike
from git_shared.code.nodes import Node
from git_shared.code.statements import call_in
from git_shared.diff.effects.effect import Change, Effect


def of_call(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    if old.text[0].isdigit() and new.text[0].isdigit():  # such as `1.day`
        yield from of_replaced(scene, effect, old, new)
    elif effect.change is Change.CHANGED:
        yield from _of_callee(scene, effect, old, new)
    else:
        yield from _of_wrapped(scene, effect, old, new)


def of_chain(scene: Scene, effect: Effect, old: Node, new: Node) -> Behaviour | None:
    """Calls that were added to the end of a chain, or taken off it."""
    short, long = sorted((old, new), key=lambda one: one.end - one.start)
    links = _links_after(short, long) if short.callee else []
    added = "".join(links)
    if not links or len(added) > LONG or len(added) * 2 < len(long.text) - len(short.text):
        return None
    if long is old and last_name(links[-1]) in scene.written:
        return None
    target = whole(short) if is_plain(whole(short)) else ""
    deed = Deed("applies", (added,), target) if target else Deed("calls", (added,))
    frame, doubt = ("now", "") if long is new else ("stopped", doubt_of_call(added))
    return scene.say(frame, [deed], effect, doubt=doubt)


def _links_after(start: Node, chain: Node) -> list[str]:
    links: list[str] = []
    node = chain
    while node.text != start.text:
        if node.callee:
            mark = "->" if f"->{node.callee.name}(" in node.text else "."
            links.insert(0, f"{mark}{node.callee.name}{quote(node.argument_list)}")
        if not node.children or node.children[0].start != chain.start:
            return []
        node = node.children[0]
    return links


def _of_callee(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    was, now = (callee_of(call_in(one) or one) for one in (old, new))
    if not (was and now) or was == now or scene.is_respelled(was, now, effect.statement):
        return
    if is_logging(new) or (last_name(was) == last_name(now) and "." not in was):
        return
    are_telling = is_telling(new) and (is_telling(old) or is_logging(old))
    label = whole(effect.label) if scene.subject.noun == "type" else ""
    is_apart = new is effect.statement.call and not _shares_arguments(old, new)
    is_apart = (is_apart and not are_alike(was, now)) or only_builds(old) > only_builds(new)
    if is_apart or (last_name(was) != last_name(now) and f"{was}(" in scene.reached):
        yield from [scene.say("now", [Deed("calls", (now,))], effect)] * is_telling(new)
    elif label:
        yield scene.say("now", [Deed("uses_in", (now,), label, was)], effect)
    elif are_telling or scene.is_notable(old) or scene.is_notable(new):
        is_kept = doubt_of_call(now) or f"{last_name(was)}(" in scene.written
        doubt = "" if is_kept else doubt_of_call(was)
        kind = "uses_instead" if new.text.startswith("new ") else "calls_instead"
        yield scene.say("now", [Deed(kind, (now,), was=was)], effect, doubt=doubt)
    else:
        yield from of_replaced(scene, effect, old, new)


def _shares_arguments(old: Node, new: Node) -> bool:
    """Or else they may be two statements that only stand in one place."""
    given = [{name for one in call.arguments for name in one.names} for call in (old, new)]
    is_same_receiver = old.callee and new.callee and old.callee.receiver == new.callee.receiver
    is_named = is_same_receiver and without_self(f"{new.callee and new.callee.receiver}.").strip(
        "."
    )
    return bool(given[0] & given[1] or is_named)


def _of_wrapped(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    is_added = effect.change is Change.WRAPPED
    inner, call = (old, new) if is_added else (new, old)
    name = callee_of(call)
    is_kept = scene.is_written(call) or scene.new_terms[name] >= scene.old_terms[name] > 0
    if not name or (not is_added and is_kept):
        return
    is_around = is_telling(call) and any(one.text == inner.text for one in call.arguments)
    if is_around and not (inner.is_literal and len(call.arguments) > 1) and (value := quote(inner)):
        frame, doubt = ("now", "") if is_added else ("stopped", doubt_of_call(name))
        times = rules().times["doubted"] if doubt_of_call(name) and is_added else 1
        yield scene.say(frame, [Deed("wraps", (value,), name)], effect, None, times, doubt)
    else:
        yield from of_replaced(scene, effect, old, new)
