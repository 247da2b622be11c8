"""What a definition takes, is marked with, and holds as fields."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import attrgetter

from git_pr.behaviour.doubts import doubt_of_call
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import LONG, quote, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene
from git_shared.code.conventions import conventions_of
from git_shared.code.nodes import Node
from git_shared.code.source import Member, SymbolKind
from git_shared.code.statements import Statement
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Change, Effect, EffectKind

_BRIEF = 30
_FORMATS = ("json", "yaml", "toml", "xml")


def of_head(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    for one in _of_head(scene, effect):
        is_overload = _spares_an_overload(scene, effect)
        yield one._replace(subjects=(one.subjects[0]._replace(is_overload=is_overload),))


def _spares_an_overload(scene: Scene, effect: Effect) -> bool:
    symbol, edit = scene.symbol, attrgetter("kind", "change", "name")
    if not (symbol and symbol.is_callable and conventions_of(scene.file.path).checks_types):
        return False
    namesakes = scene.file.new.source.namesakes(symbol)  # the alternatives of an `#if` too
    overloads = [one for one in namesakes if one.parameters != symbol.parameters]
    if effect.name and effect.old:  # nobody reads it as said of those without that parameter
        overloads = [x for x in overloads if any(one.name == effect.name for one in x.parameters)]
    changes = (one for one in scene.file.symbols if one.after in overloads)
    alike = {one.after for one in changes if edit(effect) in map(edit, one.effects)}
    return any(one not in alike and one.is_prototype == symbol.is_prototype for one in overloads)


def _of_head(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    was, now = quote(effect.old), quote(effect.new)
    frame = "now" if effect.new else "stopped"
    is_public = scene.symbol is not None and scene.symbol.is_public
    times = 1 if is_public else rules().times["private"]
    if effect.kind is EffectKind.DEFAULT:
        if was and now:
            yield scene.say("now", [Deed("defaults", (effect.name,), now, was)], effect)
    elif effect.kind is EffectKind.DECORATOR and not rules().idle_marks.search(now or was):
        if was and now and "…" not in was + now:
            yield scene.say("now", [Deed("uses_instead", (now,), was=was)], effect)
        elif (shown := now or was) and not (effect.old and effect.new):
            doubt = doubt_of_call(was) if not scene.is_written(effect.node) else ""
            yield scene.say(frame, [Deed("marked", (shown,))], effect, doubt=doubt)
    elif effect.kind is EffectKind.PARAMETER and _is_news(scene, effect):
        if effect.change is not Change.CHANGED:
            shown = now if "=" in now else effect.name
            is_wiring = scene.subject.noun == "constructor" and "=" not in now
            times *= rules().times["wiring"] if is_wiring else 1
            times *= rules().times["outward"] if scene.subject.route else 1
            yield scene.say(frame, [Deed("takes", (shown,))], effect, times=times)
        elif was and now and was.removeprefix("final ") != now.removeprefix("final "):
            yield scene.say(frame, [Deed("takes_instead", (now,), was=was)], effect, times=times)
    elif effect.kind is EffectKind.DECLARATION:
        yield from _of_declaration(scene, effect, times)


def _of_declaration(scene: Scene, effect: Effect, times: float) -> Iterator[Behaviour]:
    node, old = effect.node, scene.change and scene.change.origin.before
    is_item = node.parent and node.parent.kind in node.syntax.language.shapes.collections
    if is_item and not (effect.old and effect.new) and quote(node):  # a constant of an enum
        deed = Deed("has_members", (quote(node).partition("(")[0],))
        yield scene.say("now" if effect.new else "stopped", [deed], effect)
    elif old and scene.symbol and old.returns and scene.symbol.returns not in ("", old.returns):
        deed = Deed("returns_instead", (scene.symbol.returns,), was=old.returns)
        if len(old.returns + scene.symbol.returns) < LONG:
            yield scene.say("now", [deed], effect, times=times * rules().times["literal"])
    elif scene.symbol:
        yield from _of_modifiers(scene, effect, times)


def _of_modifiers(scene: Scene, effect: Effect, times: float) -> Iterator[Behaviour]:
    was, now = (
        _modifiers(scene, effect.old, effect.before),
        _modifiers(scene, effect.new, effect.after),
    )
    came, went = (
        " ".join(x for x in own if x not in other) for own, other in ((now, was), (was, now))
    )
    if came and went:
        yield scene.say("is", [Deed("declared_instead", (came,), was=went)], effect)
    elif (came or went) and (scene.is_function or (came or went) != "class"):
        deed = Deed("declared" if came else "declared_not", (came or went,))
        yield scene.say("is", [deed], effect, times=times)


def _modifiers(scene: Scene, node: Node | None, head: Statement | None) -> list[str]:
    """Those that stand before the definition's name."""
    name = scene.symbol.name if scene.symbol else ""
    if node is None or (head and _is_in_brackets(node, head)):
        return []
    leaves = takewhile(lambda one: one != name, (x.token for x in node.walk() if x.is_leaf))
    return [one for one in leaves if one in rules().modifiers]


def _is_in_brackets(node: Node, statement: Statement) -> bool:
    """Then it belongs to a parameter or an inner field, and not to what the statement declares."""
    before = node.syntax.bare[statement.node.start : node.start]
    return sum(map(before.count, "({")) > sum(map(before.count, ")}"))


def _is_news(scene: Scene, parameter: Effect) -> bool:
    """It has a name, and none of nearly that name went as it came, or the reverse."""
    own, sides = set(words_of(parameter.name)), {Change.CAME, Change.WENT}
    others = (x for x in scene.effects if x.name and {x.change, parameter.change} == sides)
    names = (set(words_of(one.name)) for one in others if one.kind is parameter.kind)
    return bool(own) and not any(own < other or own > other for other in names)


def of_retyped(scene: Scene, effect: Effect) -> Behaviour | None:
    """For a part that reads otherwise, and lies in the type of a field."""
    statement, members = effect.statement, scene.symbol.members if scene.symbol else ()
    was, now = _type_around(effect.old), _type_around(effect.new)
    if not (was and now and statement.parent) or statement.parent.parent:
        return None
    if (statement.value and statement.value.holds(now)) or _is_in_brackets(now, statement):
        return None
    names = [one.name for one in members if one.name in statement.head.names - now.names]
    is_shown = names and whole(was) and whole(now) and was.text != now.text
    return (
        scene.say("now", [Deed("retypes", (names[0],), now.text, was.text)], effect)
        if is_shown
        else None
    )


def _type_around(node: Node | None) -> Node | None:
    above = takewhile(lambda one: "type" in one.kind, (node, *node.ancestors()) if node else ())
    return [None, *(one for one in above if not one.text.startswith(":"))][-1]


def member_kind(members: Iterable[Member]) -> str:
    return "has_properties" if any(one.is_property for one in members) else "has_fields"


def of_field(scene: Scene, effect: Effect) -> Behaviour | None:
    """For a statement that came into a type, or left it, and declares one of its members."""
    statement, change = effect.statement, scene.change
    symbol = change and (change.after if effect.new else change.origin.before)
    if not symbol or not statement.parent or statement.parent.parent or statement.call:
        return None
    declared = statement.assignment[0] if statement.assignment else statement.head
    names = {one.lstrip("$") for one in declared.names}
    member = next((one for one in symbol.members if one.name in names), None)
    is_listed = symbol.kind is SymbolKind.TYPE and statement.head.text[:1].isupper()
    if member is None and not is_listed:
        return None
    name = member.name if member else statement.head.text.partition("(")[0].split()[0]
    if name in (scene.old_terms if effect.new else scene.new_terms) and not (member and effect.new):
        return None
    other = change and (change.origin.before if effect.new else change.after)
    if other and any(one.name == name for one in other.members):
        return None
    is_private = name.startswith(("_", "#")) or "private " in statement.text
    value, times = (
        statement.value,
        rules().times["wiring" if effect.new else "private"] if is_private else 1,
    )
    times = 1 if value and value.is_literal else times
    tags = [one for one in statement.head.children if one.string and ':"' in one.string]
    deed = Deed(member_kind([member]) if member else "has_members", (name,))
    form, _, tag = (tags[0].string or "").partition(':"') if tags else ("", "", "")
    shown = whole(value, _BRIEF)
    if value and shown and (value.is_literal or any(map(str.isdigit, shown))):
        deed = deed._replace(what=(f"{name} = {shown}",))
    elif (key := tag.partition('"')[0].partition(",")[0]) not in ("", "-") and form in _FORMATS:
        deed = Deed("has_keys", (key,), form)
    return scene.say("now" if effect.new else "stopped", [deed], effect, times=times)
