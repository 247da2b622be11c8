"""What statements do, leaving out what is incidental."""

import re
from collections.abc import Iterable, Iterator

from git_pr.behaviour.conditions import case_label, caught_by
from git_pr.behaviour.model import Deed
from git_pr.behaviour.quotes import (
    MEDIUM,
    SHORT,
    callee_of,
    is_element,
    message_in,
    quote,
    whole,
    without_self,
)
from git_pr.behaviour.rules import weight_of
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_logging, is_telling, only_builds
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.code.words import terms_of, words_of

Kind = StatementKind

_MOST_DEEDS = 2
_MOST_CALLS = 2
_BRIEF_NAME = 2
_OBSCURE_NAME = 3
_BRIEF_LABEL = 5  # `true` or `0` says nothing without what is switched on
_ALWAYS_ENTERED = (Kind.TRY, Kind.SCOPE, Kind.LOOP, Kind.FINALLY)
_THROWN = re.compile(r"(?:\\?\w+(?:\.|::|\\))*\\?[A-Z][\w.:]*")
_GOING_ON = ("continue", "next")


def deeds_of(scene: Scene, statements: Iterable[Statement]) -> list[Deed]:
    """The most telling of what they do under no further condition, in their order."""
    found = [deed for one in unconditional(statements) if (deed := deed_of(scene, one))]
    found = joined(found)
    chosen = sorted(found, key=lambda deed: -weight_of(deed))[:_MOST_DEEDS]
    return [deed for deed in found if deed in chosen]


def unconditional(statements: Iterable[Statement]) -> Iterator[Statement]:
    for statement in statements:
        if statement.kind in _ALWAYS_ENTERED:
            yield from unconditional(statement.body)
        else:
            yield statement


def joined(deeds: Iterable[Deed]) -> list[Deed]:
    """Calls are told together, where the first stands."""
    found = list(dict.fromkeys(deeds))
    calls = [deed for deed in found if deed.kind == "calls"]
    if len(calls) > 1:
        names = tuple(name for deed in calls for name in deed.what)[:_MOST_CALLS]
        found[found.index(calls[0])] = Deed("calls", names)
    return [deed for deed in found if len(calls) < 2 or deed not in calls]


def deed_of(scene: Scene, statement: Statement) -> Deed | None:
    if statement.kind is Kind.THROW:
        return _thrown(statement)
    if statement.kind is Kind.RETURN:
        return _returned(scene, statement)
    if statement.kind is Kind.JUMP:
        above = (one.kind for one in statement.ancestors() if one.kind in (Kind.LOOP, Kind.CASE))
        if statement.text.startswith(_GOING_ON):
            return Deed("skips")
        is_break = statement.text.startswith("break") and next(above, None) is Kind.LOOP
        return Deed("stops_loop") if is_break else None
    if statement.kind is Kind.ASSERTION:
        tested = quote(statement.condition.node) if statement.condition else ""
        return Deed("asserts", (tested,)) if tested else None
    if statement.kind is Kind.SWITCH:
        labels = tuple(filter(None, map(case_label, statement.clauses)))
        is_plain = all(len(one) > _BRIEF_LABEL and not set(one) & set(" (") for one in labels)
        return Deed("handles", labels) if labels and is_plain else None
    if statement.kind is not Kind.PLAIN:
        return None
    if statement.assignment:
        return _assigned(scene, statement, *statement.assignment)
    if statement.is_last_value and statement.fails:
        return _returned(scene, statement)
    return called(scene, statement.call) if statement.call else None


def called(scene: Scene, call: Node) -> Deed | None:
    """A call made for its effect. Its arguments are shown if a literal among them says what for."""
    if is_logging(call):
        message = message_in(call)
        return Deed("logs", (message,)) if message else None
    if only_builds(call):
        return best_call(scene, call)
    shown = quote(call, MEDIUM) if any(map(_is_given, call.arguments)) else ""
    if shown and ("…" not in shown or '"' in shown or "'" in shown) and not shown.endswith("}"):
        return Deed("calls", (without_self(shown),))
    is_alone = is_telling(call) and len(call.calls) <= _MOST_CALLS and scene.is_small
    if is_alone and call.arguments and not call.text.startswith("new ") and (shown := whole(call)):
        return Deed("calls", (without_self(shown),))
    reported = Deed("calls", (callee_of(call),)) if message_in(call) else None
    return best_call(scene, call, is_needed=True) or reported


def best_call(scene: Scene, node: Node, *, is_needed: bool = False) -> Deed | None:
    """Unless one `is_needed`, only a call that is notable."""
    calls = [
        one
        for one in node.calls
        if is_telling(one) and ((is_needed and not _only_reads(one)) or scene.is_notable(one))
    ]
    call = max(
        calls[::-1] if _is_link(node) else calls,
        key=lambda one: scene.interest(one) + 2 * (one is node and not _is_link(one)),
        default=None,
    )
    if call is None:
        return None
    is_made = call.text.startswith("new ")
    kind = "renders" if is_element(call) else "creates" if is_made else "calls"
    return Deed(kind, (callee_of(call),))


def _only_reads(call: Node) -> bool:
    return bool(call.callee and words_of(call.callee.name)[:1] in (["get"], ["is"], ["has"]))


def _is_link(call: Node) -> bool:
    """Of a chain, whose first call says what it is about."""
    return bool(call.callee and ")" in call.callee.receiver)


def catching(handler: Statement) -> Deed:
    caught = caught_by(handler)
    return Deed("catches", caught) if caught else Deed("catches_all")


def last_name(what: str) -> str:
    """`save` from `user.save(now)`."""
    names = [term for term in terms_of(what.partition("(")[0]) if term.isidentifier()]
    return names[-1] if names else ""


def _is_given(argument: Node) -> bool:
    value = argument.pair[1] if argument.pair else argument
    return bool(value and (value.string or any(one.pair or one.string for one in value.walk())))


def _thrown(statement: Statement) -> Deed:
    value, head = statement.value, statement.head
    message = message_in(head)
    if (call := call_in(head)) and call.callee and "exit" in call.callee.name.lower():
        return Deed("exits")
    is_call = call is not None and not head.text.startswith(("raise", "throw", "fail"))
    if is_call and not message and (shown := quote(call)):
        return Deed("aborts", (shown,))
    made = call_in(value) if value else None
    named = _THROWN.match(callee_of(made) if made else value.text if value else "")
    if named and not named[0].isupper():
        kind = named[0].removesuffix(".new")
        verb = "raises" if head.text.startswith("raise") else "throws"
        return Deed(f"{verb}_saying" if message else verb, (kind,), message)
    if any(one.kind is Kind.HANDLER for one in statement.ancestors()) and not message:
        return Deed("rethrows")
    if message:
        return Deed("errs_saying" if head.text.startswith("raise") else "fails_saying", (message,))
    return Deed("throws", (shown,)) if (shown := quote(value)) else Deed("fails")


def _returned(scene: Scene, statement: Statement) -> Deed | None:
    value = statement.value or (statement.head if statement.kind is Kind.PLAIN else None)
    if value is None:
        return Deed("returns_early")
    if statement.fails:
        message = message_in(value)
        named = [name for name in sorted(value.names) if name.startswith("Err") and name[5:]]
        if message:
            return Deed("fails_saying", (message,))
        return Deed("returns", (named[0],)) if named else Deed("fails")
    if is_element(value):
        return best_call(scene, value)
    if (call := call_in(value)) and is_logging(call):
        return Deed("returns_early")
    shown = quote(value)
    if "(…)" in shown and (message := message_in(value)):
        return (
            Deed("fails_saying", (message,)) if "rror" in value.text else Deed("returns", (shown,))
        )
    return (
        Deed("returns", (shown,))
        if shown and shown.count("(…)") < 2
        else best_call(scene, value, is_needed=True)
    )


def _assigned(scene: Scene, statement: Statement, target: Node, value: Node | None) -> Deed | None:
    if value is None or (statement.children and not call_in(value)):
        return None
    is_local = scene.is_local(target, statement)
    first = scene.bindings(target.text, statement)[:1] if is_local and target.is_variable else []
    is_again = (
        is_local and target.is_variable and not any(statement.node.holds(x.node) for x in first)
    )
    is_again |= scene.is_parameter(target.text)
    is_handed_on = value.is_variable and scene.is_local(value, statement)
    if is_handed_on and (is_local or (scene.symbol and scene.symbol.is_constructor)):
        return None
    if is_local and not scene.is_parameter(target.text) and call_in(value):
        is_keyed = is_again and is_telling(value) and any(one.string for one in value.arguments)
        return called(scene, value) if is_keyed else best_call(scene, value, is_needed=is_again)
    marks = [one.text for one in (target.parent or target).children if not one.kind]
    name = without_self(whole(target))
    is_obscure = not name or (len(name) <= _BRIEF_NAME and not value.is_literal)
    if (is_local and not is_again) or is_obscure or (is_local and ":=" in marks):
        return best_call(scene, value)
    given = value.arguments if value.callee and value.callee.name == "append" else []
    if len(given) == 2 and given[0].text == target.text and (item := quote(given[1])):
        return Deed("includes_in", (item,), name)
    is_plain = not any(mark.endswith("=") and mark not in ("=", ":=") for mark in marks)
    value = meant if is_handed_on and whole(meant := scene.meaning(value, statement)) else value
    if is_handed_on and value.is_variable and len(value.text) <= _OBSCURE_NAME:
        return Deed("sets", (name,))
    if is_plain and name.endswith("[]") and (item := whole(value)):
        return Deed("includes_in", (item,), name.removesuffix("[]"))
    if is_plain and not value.assignment and (shown := whole(value, SHORT)):
        return Deed("sets", (name,)) if shown == name else Deed("sets_to", (name,), shown)
    return best_call(scene, value, is_needed=True) if is_local else Deed("sets", (name,))
