"""A statement that stays, with another argument, value or callee."""

from collections.abc import Iterator

from git_pr.behaviour.conditions import when_around
from git_pr.behaviour.deeds import is_logging, is_telling
from git_pr.behaviour.doubts import doubt_of_text
from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.quotes import (
    LONG,
    SHORT,
    callee_of,
    is_element,
    is_secret,
    quote,
    whole,
    without_self,
)
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.effects.expressions import is_argument

_BRIEF = 24  # characters of a call that is told as a value, such as `1.day`


def of_part(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    old, new, call = effect.old, effect.new, effect.call
    if call and is_logging(call):
        return
    if old and new and old.string and old.string.split() == (new.string or "").split():
        return
    if old and new and all(" " in (one.string or "") for one in (old, new)) and _is_message(effect):
        yield fact(Deed("reworded"), scene.place_of(effect), scene.subject)
    elif any(map(_has_markup, filter(None, (old, new)))):
        yield from _of_markup(scene, effect)
    elif old and new and old.string is not None and new.string is not None and _is_text(old, new):
        from git_pr.behaviour.texts import of_string

        if not (is_secret(old) or is_secret(new)):
            yield from of_string(old.string, new.string, scene.place_of(effect), scene.subject)
    elif (
        old
        and new
        and effect.change is not Change.CHANGED
        and (joined := _of_joined(scene, effect, old, new))
    ):
        yield joined
    elif old and new and (chained := _of_chain(scene, effect, old, new)):
        yield chained
    elif old and new and effect.kind is EffectKind.CALL and effect.change is not Change.CHANGED:
        yield from _of_wrapped(scene, effect, old, new)
    elif old and new and effect.kind is EffectKind.CALL and not _are_values(old, new):
        yield from _of_callee(scene, effect, old, new)
    elif old and new:
        yield from _of_replaced(scene, effect, old, new)
    elif effect.kind in (EffectKind.ARGUMENT, EffectKind.ENTRY):
        yield from _of_item(scene, effect)
    elif effect.before and effect.after and effect.before.value and effect.after.value:
        yield from _of_replaced(scene, effect, effect.before.value, effect.after.value)


def _is_message(effect: Effect) -> bool:
    names = f"{effect.label.text if effect.label else ''} {effect.call and effect.call.callee}"
    return effect.statement.fails or any(
        word in names.lower() for word in ("err", "msg", "exception")
    )


def _is_text(old: Node, new: Node) -> bool:
    return max(len(old.text), len(new.text)) > SHORT


def _are_values(old: Node, new: Node) -> bool:
    return all(len(one.text) <= _BRIEF and one.text[0].isdigit() for one in (old, new))


def _of_callee(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    was, now = (callee_of(call_in(one) or one) for one in (old, new))
    if (
        not (was and now)
        or was == now
        or is_logging(new)
        or scene.is_respelled(was, now, effect.statement)
    ):
        return
    if (
        (is_telling(new) and (is_telling(old) or is_logging(old)))
        or scene.is_notable(new)
        or scene.is_notable(old)
    ):
        doubt = doubt_of_text("", was) if not doubt_of_text("", now) else ""
        yield scene.say("now", [Deed("calls_instead", (now,), was=was)], effect, doubt=doubt)
    else:
        yield from _of_replaced(scene, effect, old, new)


def _of_joined(scene: Scene, effect: Effect, old: Node, new: Node) -> Behaviour | None:
    """A value that gained or lost one more operand of `and` or `or`."""
    is_added = effect.change is Change.WRAPPED
    kept, both = (old, new) if is_added else (new, old)
    parts = both.children
    others = [one for one in parts[::2] if one.text != kept.text] if len(parts) == 3 else []
    if len(others) != 1 or not (other := quote(others[0], LONG)):
        return None
    frame, label = "now" if is_added else "stopped", without_self(whole(effect.label))
    if parts[1].text in ("&&", "and"):
        return scene.say(
            frame, [Deed("requires_for" if label else "requires", (other,), label)], effect
        )
    is_fallback = parts[1].text in ("??", "?:") or others[0].is_literal
    if (
        is_fallback
        and parts[1].text in ("??", "?:", "||", "or")
        and others[0] is parts[2]
        and quote(kept)
    ):
        return scene.say(frame, [Deed("falls_back", (other,), was=quote(kept))], effect)
    return None


def _of_chain(scene: Scene, effect: Effect, old: Node, new: Node) -> Behaviour | None:
    """Calls that were added to the end of a chain, or taken off it."""
    short, long = sorted((old, new), key=lambda one: one.end - one.start)
    links, node = [], long
    while node.callee and (
        inner := next(
            (
                one
                for one in node.walk()
                if one is not node
                and one.start == node.start
                and (one.callee or one.text == short.text)
            ),
            None,
        )
    ):
        links.append(f".{node.callee.name}{quote(node.argument_list)}")
        if inner.text == short.text:
            break
        node = inner
    else:
        return None
    added, target = "".join(reversed(links)), whole(short) or without_self(whole(effect.label))
    if (
        len(added) > LONG
        or not short.callee
        or (long is old and links[0].partition("(")[0] in scene.written)
    ):
        return None
    deed = Deed("applies", (added,), target) if target else Deed("calls", (added,))
    frame, doubt = ("now", "") if long is new else ("stopped", doubt_of_text("", added))
    return scene.say(frame, [deed], effect, doubt=doubt)


def _of_wrapped(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    is_added = effect.change is Change.WRAPPED
    inner, call = (old, new) if is_added else (new, old)
    frame, name = "now" if is_added else "stopped", callee_of(call)
    doubt = "" if is_added else doubt_of_text("", name)
    if not name or not call.callee or (not is_added and scene.is_written(call)):
        return
    is_around = not call.text.startswith(inner.text) and is_telling(call)
    if is_around and (value := quote(inner)):
        yield scene.say(frame, [Deed("wraps", (value,), name)], effect, doubt=doubt)
    else:
        yield from _of_replaced(scene, effect, old, new)


def _of_item(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """An argument or an entry that came or went."""
    node, statement, call, table = effect.node, effect.statement, effect.call, rules().times
    if statement.assignment and statement.assignment[0].holds(node):
        return  # a name taken out of a value
    closures = node.syntax.language.closures
    if any(
        one.kind in closures and statement.node.holds(one) and statement.children
        for one in node.ancestors()
    ):
        return  # a callback's parameter
    shown = quote(node, LONG) or (quote(node.pair[0]) if node.pair else "")
    key = node.pair[0] if node.pair else node
    if not shown or (
        effect.old and (scene.is_written(key) or (key is node and key.text in scene.new_terms))
    ):
        return
    frame, doubt = ("now", "") if effect.new else ("stopped", doubt_of_text(shown, shown))
    value = (node.pair[1] or node) if node.pair else node
    times = table["passed_on"] if value.is_variable and effect.kind is EffectKind.ARGUMENT else 1
    if call and rules().queueing.search(str(call.callee)):
        times, doubt = table["queued"], "job"
    elif (node.is_variable and call) or (node.pair and key.text in value.names and not node.calls):
        times = table["passed_on"]
    if call and (is_telling(call) or (node.pair and is_argument(node))) and not statement.fails:
        deed = Deed("passes", (shown,), callee_of(call))
    elif effect.kind is EffectKind.ARGUMENT and not node.pair:
        return
    else:
        holder = _holder(node, statement)
        is_own = scene.symbol is not None and holder == scene.symbol.name
        is_held = holder and not is_own
        deed = Deed("includes_in", (shown,), holder) if is_held else Deed("includes", (shown,))
        times *= table["local"] if scene.is_function and not is_held else 1
    yield scene.say(frame, [deed], effect, times=times, doubt=doubt)


def _holder(node: Node, statement: Statement) -> str:
    above = (one for one in node.ancestors() if statement.node.holds(one))
    halves = next(filter(None, (one.pair or one.assignment for one in above)), None)
    return whole(halves[0]) if halves else ""


def _of_replaced(scene: Scene, effect: Effect, old: Node, new: Node) -> Iterator[Behaviour]:
    before, after = effect.before, effect.after
    if not before or not after or before.kind is not after.kind:
        return
    wide = _unit(old, before), _unit(new, after)
    if scene.subject.noun == "type" and not after.value and after.parent:
        wide = before.head, after.head  # a field's declaration
    elif any(
        one.assignment or one is whole_one.head
        for one, whole_one in zip(wide, (before, after), strict=True)
    ):
        return
    is_widened = all(whole(one, SHORT) for one in wide)
    old, new = wide if is_widened else (old, new)
    is_whole = (old, new) == wide
    new = value if whole(value := scene.resolved(new, after)) else new
    if _is_named_now(scene, old, new):
        return
    was, now = (quote(one, LONG - _BRIEF) for one in (old, new))
    if not (was and now and old.kind and new.kind) or was == now or ("…" in was and "…" in now):
        label = without_self(whole(effect.label))
        if label and scene.is_function:
            yield scene.say("now", [Deed("recomputes", (label,))], effect)
        elif scene.subject.noun == "value" and not after.parent:
            yield fact(Deed("values_changed", (scene.subject.own_name,)), scene.place_of(effect))
        return
    is_renaming = scene.is_local(new, after) and (old.is_variable or not old.is_literal)
    is_same_name = was.endswith((f"::{now}", f".{now}"))
    is_fragment = was[0] in ":=." or (
        not is_whole and not effect.label and len(was + now) < _BRIEF / 2
    )
    if (is_renaming and new.is_variable) or is_same_name or is_fragment:
        return
    deed, times = _replacing(scene, effect, wide[1] if is_whole else None, was, now)
    if deed.kind == "value_changed":
        yield fact(deed, scene.place_of(effect))
    elif deed.kind:
        when = when_around(scene, after) if deed.kind == "returns_instead" else None
        times *= 1 if new.is_literal or old.is_literal or now[0].isdigit() else 0.8
        doubt = "header_changed" * bool(rules().security_headers.search(before.text[: LONG * 2]))
        yield scene.say("now", [deed], effect, when, times, doubt)


def _replacing(
    scene: Scene, effect: Effect, unit: Node | None, was: str, now: str
) -> tuple[Deed, float]:
    """By what the value is to the code around it. Without a `unit`, it is a part of one."""
    statement, call, parent = effect.statement, effect.call, unit and unit.parent
    halves = parent and (parent.pair or parent.assignment)
    if halves and unit and halves[0].holds(unit):
        is_target = bool(parent and parent.assignment) and not scene.is_local(unit, statement)
        return Deed("sets_other" * is_target, (now,), was=was), 1
    if halves and (label := without_self(whole(halves[0]).strip("\"':"))):
        if scene.symbol and label == scene.symbol.name and not scene.is_function:
            return Deed("value_changed", (scene.subject.own_name,), now, was), 1
        is_local = bool(parent and parent.assignment) and scene.is_local(halves[0], statement)
        return Deed("sets_instead", (label,), now, was), rules().times["local"] if is_local else 1
    if unit and call and is_argument(unit) and is_telling(call):
        times = rules().times["local"] if scene.is_local(unit, statement) else 1
        return Deed("passes_instead", (now,), callee_of(call), was), times
    if unit and unit is statement.value and statement.kind is StatementKind.RETURN:
        return Deed("returns_instead", (now,), was=was), 1
    if (
        not unit
        and effect.label
        and (label := whole(effect.label))
        and label != scene.subject.own_name
    ):
        if not scene.is_local(effect.label, statement) or now[0].isdigit():
            return Deed("uses_in", (now,), label, was), 1
    return Deed("uses_instead", (now,), was=was), 1


def _is_named_now(scene: Scene, old: Node, new: Node) -> bool:
    """Whether a new constant stands for the value that was written out."""
    named = scene.file.diff.symbols_by_name.get(new.text.rpartition(".")[2], ())
    lines = (one.file.new.code_at(one.symbol.line) for one in named if one.after)
    return old.is_literal and any(line.rstrip("; ").endswith(f"= {old.text}") for line in lines)


def _unit(node: Node, statement: Statement) -> Node:
    """The argument, entry, target or value that the node is a part of."""
    collections = node.syntax.language.shapes.collections
    while (parent := node.parent) and statement.head.holds(parent) and parent is not statement.head:
        is_edge = parent.pair or parent.assignment or parent.kind in collections
        if is_edge or is_argument(node) or node is statement.value or parent.is_block:
            break
        node = parent
    return node


def _has_markup(node: Node) -> bool:
    return "<" in node.text and any(is_element(one) for one in node.calls)


def _of_markup(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    old, new = effect.old, effect.new
    shown = [[one for one in side.calls if is_element(one)] if side else [] for side in (old, new)]
    tags = [{callee_of(one) for one in side} for side in shown]
    when = _shown_when(new) if new else None
    if when and effect.change is Change.WRAPPED and tags[0] == tags[1]:
        yield scene.say("only", [Deed("renders", (_tag(shown[1][0]),))], effect, when)
        return
    came = [one for one in shown[1] if is_telling(one) and callee_of(one) not in tags[0]]
    went = [
        one for one in shown[0] if is_telling(one) and not scene.new_terms[callee_of(one)[1:-1]]
    ]
    came.sort(key=lambda one: callee_of(one)[1:-1] in scene.old_terms)
    is_familiar = bool(came) and callee_of(came[0])[1:-1] in scene.old_terms
    if came and (not is_familiar or whole(came[0], SHORT)):
        times = rules().times["private"] if is_familiar else 1
        yield scene.say("now", [Deed("renders", (_tag(came[0]),))], effect, when, times)
    if went:
        yield scene.say("stopped", [Deed("renders", (_tag(went[0]),))], effect)


def _tag(element: Node) -> str:
    return whole(element, LONG - _BRIEF) or callee_of(element)


def _shown_when(node: Node) -> When | None:
    """The test of `test && <markup>`."""
    while len(node.children) == 1:
        node = node.children[0]
    parts = node.children
    is_guarded = len(parts) == 3 and parts[1].text == "&&" and is_element(parts[2])
    return When("holds", code) if is_guarded and (code := quote(parts[0])) else None
