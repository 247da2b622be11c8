"""Statements that are new to a definition."""

from collections.abc import Iterator

from git_pr.behaviour.conditions import case_label, failed_call, when_around, when_of
from git_pr.behaviour.deeds import catching, deeds_of, last_name, unconditional
from git_pr.behaviour.doubts import hides_error
from git_pr.behaviour.model import CALLBACK, NOTHING, Behaviour, Deed, When
from git_pr.behaviour.quotes import LONG, MEDIUM, callee_of, is_element, whole
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.subjects import declared_name
from git_pr.behaviour.telling import is_logging, is_telling, only_builds
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Change, Effect

Kind = StatementKind

BLOCKS = (Kind.BRANCH, Kind.OTHERWISE, Kind.CASE)

_MANY_CASES = 3
_LOOPS = ("for", "foreach", "while", "until", "loop")
_JUMPS = ("stops_loop", "skips")
_CONSTANTS = ("true", "false", "null", "nil", "undefined")


def of_came(scene: Scene, effect: Effect, statement: Statement) -> Iterator[Behaviour]:
    if statement.kind is Kind.CASE and (_has_many_cases(scene) or _is_mute(scene, statement)):
        if label := case_label(statement):
            yield scene.say("now", [Deed("handles", (label,))], effect)
    elif statement.kind in BLOCKS:
        for block in (statement, *statement.clauses[:1]):
            yield from _of_block(scene, effect, block, None)
    elif statement.kind is Kind.HANDLER:
        done = deeds_of(scene, statement.body)
        done = [Deed("logs_error") if one.kind == "logs" else one for one in done]
        deeds = [catching(statement), *(done if Deed("rethrows") in done else done[-1:])]
        yield scene.say("now", deeds, effect, doubt="swallowed" * hides_error(statement))
    elif repeated := _repeated(scene, statement):
        yield scene.say("now", [repeated], effect)
    elif deeds := _new_deeds(scene, statement):
        yield from _of_plain(scene, effect, deeds)
    elif statement.call and (runs := _quoted(scene, statement)):
        yield scene.say("now", runs, effect)
    if statement.kind in (Kind.LOOP, Kind.SCOPE):
        for inner in (one for one in unconditional(statement.body) if one.kind is Kind.BRANCH):
            yield from _of_block(scene, effect, inner, None)


def _repeated(scene: Scene, loop: Statement) -> Deed | None:
    """A call that the definition made once, and that is now all that a new loop calls."""
    is_first = loop.kind is Kind.LOOP and not any(scene.old_terms[word] for word in _LOOPS)
    calls = [call for one in loop.body for call in one.node.calls] if is_first else []
    if len(calls) != 1 or not calls[0].callee or calls[0].callee.name not in scene.old_terms:
        return None
    head = whole(loop.head, LONG).rstrip(":{ ")
    return Deed("repeats", (calls[0].callee.name,), head) if head else None


def _is_mute(scene: Scene, case: Statement) -> bool:
    is_quotable = _is_one_line(case) and not _is_value(scene, case.body[0])
    return not deeds_of(scene, case.body) and not is_quotable


def _is_value(scene: Scene, statement: Statement) -> bool:
    """Whether it is written for its result, so that nothing can be said to run."""
    is_result = statement.is_last_value and scene.symbol and scene.symbol.returns
    return bool(statement.call and (is_result or only_builds(statement.call)))


def _is_one_line(block: Statement) -> bool:
    return len(block.body) == 1 and block.body[0].kind is Kind.PLAIN


def _has_many_cases(scene: Scene) -> bool:
    came = (one.statement for one in scene.effects if _is_whole(one))
    return sum(one.kind is Kind.CASE for one in came) >= _MANY_CASES


def _of_plain(scene: Scene, effect: Effect, deeds: list[Deed]) -> Iterator[Behaviour]:
    statement, table, first = effect.statement, rules().times, deeds[0]
    when = when_around(scene, statement)
    if first.kind == "sets_to" and not scene.symbol and not (statement.parent or statement).parent:
        if first.to not in NOTHING:
            yield fact(Deed("value_added", first.what, first.to), scene.place_of(effect))
        return
    is_local = statement.assignment and scene.is_local(statement.assignment[0], statement)
    is_aid = first.kind != "calls" and (is_local or scene.subject.noun == "type")
    times = table["local"] if is_aid else 1
    times /= table["conditional"] if when else 1  # the condition is not new
    told = scene.say("now", deeds, effect, when, times)
    if statement.kind is Kind.RETURN:
        is_own = scene.is_function and told.subjects[0].inner != CALLBACK
        is_bare = statement.value is not None and statement.value.is_variable
        if not is_own or is_bare or not (when or statement.head.calls):
            return
    yield told


def _of_block(
    scene: Scene, effect: Effect, block: Statement, outer: When | None
) -> Iterator[Behaviour]:
    call = block.condition and failed_call(block.condition.tests[0], block)
    when = when_of(scene, block)
    if not when or (call and not rules().checking.search(callee_of(call))):
        return  # passing an error on is routine
    deeds = deeds_of(scene, block.body)
    if any(one.kind in _JUMPS for one in deeds) and _is_in_new_loop(scene, block):
        return  # how a new loop steers itself changes nothing that was there
    if not deeds and _is_one_line(block):
        deeds = _quoted(scene, block.body[0])
    if deeds:
        if outer and len(outer.code + when.code) <= LONG:
            when = outer._replace(also=when)
        is_second = block.kind is Kind.OTHERWISE
        times = rules().times["local"] if is_second else 1
        times *= rules().times["wiring"] if _only_names_case(when, deeds) else 1
        yield scene.say("now", deeds, effect, when, times)
    elif not outer:
        inner = (one for one in unconditional(block.body) if one.kind is Kind.BRANCH)
        told = next((found for one in inner for found in _of_block(scene, effect, one, when)), None)
        if told:
            yield told
        elif (
            block.condition
            and when.kind in ("holds", "fails", "negated")
            and not when.code.isidentifier()
            and not _is_in_new_loop(scene, block)
        ):
            yield scene.say("now", [Deed("checks", (when.code,))], effect)


def _is_in_new_loop(scene: Scene, block: Statement) -> bool:
    loop = next((one for one in block.ancestors() if one.kind is Kind.LOOP), None)
    new = (one.after for one in scene.effects if one.after and not one.before)
    came = (one.after for one in scene.effects if _is_whole(one) and one.after)
    return loop is not None and (loop in new or any(one.node.holds(loop.node) for one in came))


def _is_whole(effect: Effect) -> bool:
    return effect.change is Change.CAME and not effect.before


def _only_names_case(when: When, deeds: list[Deed]) -> bool:
    """As `case DROP: return "drop"` does."""
    words = set(words_of(" ".join(deeds[-1].what)))
    is_returned = when.kind == "case" and deeds[-1].kind == "returns"
    return is_returned and bool(words) and words <= set(words_of(when.code))


def _new_deeds(scene: Scene, statement: Statement) -> list[Deed]:
    if name := declared_name(statement):
        return [Deed("defines", (name,))]
    found = deeds_of(scene, [statement])
    if not found and scene.is_function:  # those of a callback, which leaves only itself
        found = deeds_of(scene, (one for one in statement.body if not one.kind.is_exit))
    deeds = list(filter(None, (_if_new(scene, deed) for deed in found)))
    return deeds or _new_calls(scene, statement)


def _new_calls(scene: Scene, statement: Statement) -> list[Deed]:
    """The first call, however deep in its callbacks, to something notable that is new here."""
    is_deep = scene.is_function and statement.kind is Kind.PLAIN and statement.children
    for call in statement.node.calls if is_deep else ():
        is_new = call.callee and call.callee.name not in scene.old_terms
        if is_new and is_telling(call) and scene.is_notable(call) and not is_element(call):
            return [Deed("calls", (callee_of(call),))]
    return []


def _if_new(scene: Scene, deed: Deed) -> Deed | None:
    """Without what the definition did before."""
    if deed.kind == "sets_to":
        is_local = deed.to.isidentifier() and deed.to[0].islower() and deed.to not in _CONSTANTS
        is_respelled = is_local and deed.to not in scene.old_terms
        return (
            None if scene.did_before(f"{deed.what[0]}={'' if is_respelled else deed.to}") else deed
        )
    if deed.kind not in ("calls", "creates", "renders", "sets"):
        return deed
    new = tuple(
        one
        for one in deed.what
        if not (scene.did_before(one) if "(" in one else last_name(one) in scene.old_terms)
    )
    return deed._replace(what=new) if new else None


def _quoted(scene: Scene, statement: Statement) -> list[Deed]:
    """The statement itself, where there is little else to tell."""
    calls = statement.head.calls if scene.is_small and not _is_value(scene, statement) else []
    shown = whole(statement.node, MEDIUM) if calls and not any(map(is_logging, calls)) else ""
    return [Deed("runs", (shown,))] if shown and not scene.did_before(shown) else []
