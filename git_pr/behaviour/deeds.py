"""What statements do, leaving out what is incidental."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from git_pr.behaviour.chosen_calls import best_call, is_link, with_literals
from git_pr.behaviour.conditions import case_label, caught_by
from git_pr.behaviour.model import NOTHING, Deed
from git_pr.behaviour.quotes import (
    SHORT,
    callee_of,
    is_element,
    is_plain,
    last_name,
    message_in,
    quote,
    whole,
    without_self,
)
from git_pr.behaviour.rules import rules, stems, weight_of
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.telling import is_incidental, is_logging, is_telling, only_builds, only_tidies
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.code.words import words_of

Kind = StatementKind

_MOST_DEEDS = 2
_MOST_CALLS = 2
_BRIEF_NAME = 2
_BRIEF_LABEL = 5  # `true` or `0` says nothing without what is switched on
_ALWAYS_ENTERED = (Kind.TRY, Kind.SCOPE, Kind.LOOP, Kind.FINALLY)
_THROWN = re.compile(r"(?:\\?\w+(?:\.|::|\\))*\\?[A-Z][\w.:]*")
_ADDING = ("add", "append", "push", "push_back")
_NO_RESULT = ("Ok(())", "undefined")
_LONGEST_READ = 400
_SENDING = ("render", "head", "return")
_LISTS = ("s", "list", "result", "queue", "set")  # how the name of one ends
_LOCKING = ("lock", "rlock")
_LISTENING = ("on", "once", "addListener", "addEventListener")
_GOING_ON = ("continue", "next")


def deeds_of(scene: Scene, statements: Iterable[Statement]) -> list[Deed]:
    """The most telling of what they do under no further condition, in their order."""
    every = list(unconditional(statements, with_scopes=True))
    steps = [(one, deed) for one in every if (deed := deed_of(scene, one))]
    steps = [(one, deed) for one, deed in steps if not only_tidies(one) or one is every[0]]
    main = [deed for one, deed in steps if not only_prepares(scene, one)]
    is_enough = any(weight_of(deed) >= weight_of(Deed("calls")) for deed in main)
    found = joined(main if is_enough else (deed for _, deed in steps))
    chosen = sorted(found, key=lambda deed: -weight_of(deed))[:_MOST_DEEDS]
    return [deed for deed in found if deed in chosen]


def as_written(statements: Sequence[Statement]) -> Deed | None:
    """A lone short statement, where nothing better can be said of it."""
    is_lone = (
        len(statements) == 1 and statements[0].kind is Kind.PLAIN and not statements[0].children
    )
    code = whole(statements[0].head, SHORT).rstrip(";") if is_lone else ""
    return Deed("runs", (code,)) if code and not code.isidentifier() else None


def only_prepares(scene: Scene, statement: Statement) -> bool:
    """Whether it only works on a local variable, which another statement will hand on."""
    callee = statement.call and statement.call.callee
    if not callee or "await" in statement.text or scene.is_parameter(callee.receiver):
        return False
    return bool(scene.bindings(callee.receiver, statement))


def unconditional(
    statements: Iterable[Statement], *, with_scopes: bool = False
) -> Iterator[Statement]:
    for statement in statements:
        if statement.kind in _ALWAYS_ENTERED:
            yield from [statement] * (statement.kind is Kind.SCOPE and with_scopes)
            yield from unconditional(statement.body)
        else:
            yield statement


def joined(deeds: Iterable[Deed]) -> list[Deed]:
    """Calls are told together, where the first stands."""
    found = list(dict.fromkeys(deeds))
    calls = [deed for deed in found if deed.kind == "calls"]
    if len(calls) > 1:
        every = [name for deed in calls for name in deed.what]
        full = [x for x in every if not any(y.startswith(f"{x}(") for y in every)]
        names = {one.lstrip("->.").partition(", ")[0]: one for one in full}
        found[found.index(calls[0])] = Deed("calls", tuple(names.values())[:_MOST_CALLS])
    return [deed for deed in found if len(calls) < 2 or deed not in calls]


def deed_of(scene: Scene, statement: Statement) -> Deed | None:
    if statement.kind is Kind.THROW:
        return _thrown(statement)
    if responded := response_of(statement):
        return responded
    if statement.kind is Kind.RETURN:
        return _returned(scene, statement)
    if statement.kind is Kind.JUMP:
        return _going_on(statement) or _breaking(statement)
    if statement.kind is Kind.SWITCH:
        labels = tuple(filter(None, (handled_label(scene, one) for one in statement.clauses)))
        are_names = all(
            (len(one) > _BRIEF_LABEL or one[0].isdigit()) and not set(one) & set(" (<")
            for one in labels
        )
        return Deed("handles", labels) if labels and are_names else None
    if statement.kind is not Kind.PLAIN:
        is_spoken = bool(stems(statement.text) & scene.said)
        is_scope = statement.kind is Kind.SCOPE
        return best_call(scene, statement.head, is_needed=is_spoken) if is_scope else None
    if statement.assignment:
        return _assigned(scene, statement, *statement.assignment)
    if statement.is_last_value and statement.fails:
        return _returned(scene, statement)
    if statement.head.is_leaf and scene.is_function_name(statement.text):  # it needs no brackets
        return Deed("calls", (statement.text,))
    return _called(scene, statement, statement.call) if statement.call else None


def handled_label(scene: Scene, case: Statement) -> str:
    """Unless it is an old one, or its case does nothing."""
    label, is_idle = case_label(case), [one.text.rstrip(";") for one in case.body] == ["break"]
    return "" if is_idle or scene.did_before(label) else label


def _going_on(jump: Statement) -> Deed | None:
    """To the next item: without having dealt with this one, or past the way out of the loop."""
    guard = jump.parent
    before = takewhile(lambda one: one is not jump, guard.body if guard else ())
    if not (jump.text.startswith(_GOING_ON) and all(x.call and is_logging(x.call) for x in before)):
        return None
    rest = [x for x in guard.parent.body if x.line > jump.line] if guard and guard.parent else []
    is_done = rest and rest[0].text.rstrip(";") in ("return", "break")
    return Deed("skips_instead" if is_done else "skips")


def _breaking(jump: Statement) -> Deed | None:
    """Not the `break` that only ends a case."""
    left = next((one for one in jump.ancestors() if one.kind in (Kind.LOOP, Kind.SWITCH)), None)
    is_sole = jump.parent and jump.parent.body == [jump] and jump.text.rstrip(";") == "break"
    return Deed("breaks") if is_sole and left and left.kind is Kind.LOOP else None


def response_of(statement: Statement) -> Deed | None:
    """One that is sent with the status of a refusal or a failure."""
    is_sent = (statement.kind is Kind.RETURN or statement.call) and not statement.children
    found = rules().status.search(statement.text[:_LONGEST_READ]) if is_sent else None
    if found is None or (statement.call and is_logging(statement.call)):
        return None
    if found["number"] and found["number"][0] == ":" and not statement.text.startswith(_SENDING):
        return None
    texts = (one for one in statement.head.walk() if one.string and " " in one.string)
    message = (
        message_in(said[0]) if len(said := list(texts)) == 1 else ""
    )  # or else: which is sent?
    return Deed(
        "responds_saying" if message else "responds",
        (found["number"] or found["name"],),
        words=message,
    )


def _called(scene: Scene, statement: Statement, call: Node) -> Deed | None:
    """A call made for its effect. Its arguments are shown if they say what for."""
    if is_logging(call):
        message = message_in(call)
        return Deed("logs", words=message) if message else None
    if rules().reporting.search(last_name(callee_of(call))) and (message := message_in(call)):
        return Deed("reports", words=message)
    if only_builds(call):
        return best_call(scene, call)
    if call.callee and call.callee.name in _LISTENING and call.arguments[1:]:
        event, source = whole(call.arguments[0]), without_self(call.callee.receiver)
        if call.arguments[0].string and event and source.replace(".", "_").isidentifier():
            return Deed("listens", (event,), source)
    if call.callee and call.callee.name.lower() in _LOCKING and not call.arguments:
        return (
            Deed("locks", (without_self(call.callee.receiver),)) if call.callee.receiver else None
        )
    if call.callee and call.callee.name.lower() in _ADDING and len(call.arguments) == 1:
        item, holder = whole(call.arguments[0]), without_self(call.callee.receiver)
        if is_plain(item) and holder.isidentifier() and holder.lower().endswith(_LISTS):
            return Deed("adds_to", (item,), holder)
    if is_link(call) and len(call.text) <= SHORT and is_telling(call) and is_plain(whole(call)):
        return Deed("calls", (without_self(whole(call)),))
    is_bare = not call.arguments and call.callee and call.callee.receiver and "(" not in call.text
    if is_bare and statement.discards(call) and not is_incidental(last_name(call.text)):
        return Deed("calls", (without_self(whole(call)),)) if whole(call) else None
    is_known = call.callee and call.callee.name in scene.old_terms  # so its name is no news
    given = (one for one in call.arguments if is_known or not scene.is_local(one, statement))
    is_said = is_telling(call) and any(given) and (is_known or len(call.text) <= SHORT)
    is_fragment = is_link(call) and not is_telling(call) and message_in(call)
    is_said |= any(map(_is_given, call.arguments)) and not is_fragment
    if is_said and (shown := with_literals(call)):
        return Deed("calls", (shown,))
    return best_call(scene, call, is_needed=True)


def catching(handler: Statement) -> Deed:
    caught = caught_by(handler)
    if caught and all(one.text in (*NOTHING, "pass") for one in handler.body):
        return Deed("catches_ignoring", caught)
    return Deed("catches", caught) if caught else Deed("catches_all")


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
        return Deed(f"{verb}_saying" if message else verb, (kind,), words=message)
    if any(one.kind is Kind.HANDLER for one in statement.ancestors()) and not message:
        return Deed("rethrows")
    if message:
        return Deed("fails_saying", words=message)
    shown = whole(value) if value and "<<" not in value.text else ""  # not a here-document's mark
    return Deed("throws", (shown,)) if shown else Deed("throws_some")


def _returned(scene: Scene, statement: Statement) -> Deed | None:
    value = statement.value or (statement.head if statement.kind is Kind.PLAIN else None)
    if value is None:
        return Deed("returns_early")
    message = message_in(value)
    is_error = any("rror" in callee_of(one) for one in value.calls) or "rror:" in value.text
    if message and (statement.fails or is_error):
        return Deed("fails_saying", words=message)
    if statement.fails:
        named = [name for name in sorted(value.names) if name.startswith("Err") and name[5:]]
        return Deed("returns", (named[0],)) if named else Deed("fails")
    if is_element(value):
        return best_call(scene, value)
    call, shown = call_in(value), whole(value)
    is_early = statement.parent is not None and statement.parent.is_guard
    is_sole = is_early and statement.parent and statement.parent.body == [statement]
    is_named = scene.is_parameter(shown) or (is_sole and value.is_variable and words_of(shown)[1:])
    is_local = scene.is_local(value, statement) and not is_named
    is_vague = (call and is_logging(call)) or is_local or shown in _NO_RESULT
    if (is_plain(shown) or (is_early and shown and not call)) and not is_vague:
        return Deed("returns", (shown,))
    is_early &= not value.is_variable
    return best_call(scene, value, is_needed=True) or (Deed("returns_early") if is_early else None)


def _assigned(scene: Scene, statement: Statement, target: Node, value: Node | None) -> Deed | None:
    """A local variable means nothing to the reader, so only what is called for it is told."""
    if value is None or (statement.children and not call_in(value)):
        return None
    holder = target.children[0] if target.text.endswith("]") and target.children else target
    name = without_self(whole(target))
    is_handed_on = value.is_variable and scene.is_local(value, statement)
    if is_handed_on and scene.symbol and scene.symbol.is_constructor:
        return None
    key = target.children[-1] if holder is not target else None
    if value.string and rules().reporting.search(last_name(name)) and (said := message_in(value)):
        return Deed("reports", words=said)
    if name.endswith(('"]', "']")) or (name and key and last_name(key.text)[:1].isupper()):
        # A header, a parameter or the like.
        return Deed("sets", (name,))
    is_pattern = name.endswith(")")  # as in `let Some(item) = …`
    if (
        is_pattern
        or scene.is_local(holder, statement)
        or len(name) <= _BRIEF_NAME
        or name.endswith("]")
    ):
        return best_call(scene, value, is_needed=scene.is_parameter(target.text))
    marks = [one.text for one in (target.parent or target).children if not one.kind]
    is_whole = not any(mark.endswith("=") and mark != "=" for mark in marks)
    is_as_made = is_handed_on and scene.new_terms[value.text] <= 2  # no other statement alters it
    shown = whole(scene.meaning(value, statement) if is_as_made else value)
    if is_whole and not value.assignment and is_plain(shown) and shown != name:
        return Deed("sets_to", (name,), shown)
    is_changed = not is_whole or (last_name(name) in value.names and not value.is_leaf)
    return (
        Deed("updates", (name,)) if is_changed else best_call(scene, value) or Deed("sets", (name,))
    )
