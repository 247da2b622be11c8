"""Old statements that now run under other conditions."""

import re
from collections.abc import Iterator, Sequence

from git_pr.behaviour.chosen_calls import best_call
from git_pr.behaviour.conditions import when_holds, when_of, when_tested
from git_pr.behaviour.deeds import as_written, deeds_of
from git_pr.behaviour.doubts import is_refusal
from git_pr.behaviour.model import Behaviour, Deed, When
from git_pr.behaviour.quotes import MEDIUM, SHORT, block_head, callee_of, last_name, quote, whole
from git_pr.behaviour.rules import rules, stems
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_incidental
from git_shared.code.conditions import Condition, Test
from git_shared.code.statements import Statement, StatementKind, call_in
from git_shared.code.words import terms_of, words_of
from git_shared.diff.effects.effect import Change, Effect

_FEW = 2  # statements, for which one can stand
_AFFIRMED = {"holds", "present", "not_null", "gives"}
_MARK = re.compile(r"\((?![\"'])|,")  # where a call's name, or its first string, ends


def of_condition(
    scene: Scene, effect: Effect, old: Condition, new: Condition
) -> Iterator[Behaviour]:
    """A branch whose condition reads otherwise."""
    after = effect.statement
    before = effect.before or after
    came = [test for test in new.tests if str(test) not in set(map(str, old.tests))]
    went = [test for test in old.tests if str(test) not in set(map(str, new.tests))]
    if len(came) > len(went) and all(any(_asks_the_same(x, y) for y in came) for x in went):
        came, went = [y for y in came if not any(_asks_the_same(x, y) for x in went)], []
    kept = (one for one in after.body if scene.did_before(one.text.partition("…")[0]))
    deeds = (deeds_of(scene, kept) or deeds_of(scene, after.body))[-1:]
    if not deeds and (deed := as_written(after.body)) and scene.did_before(deed.what[0]):
        deeds = [deed]
    is_joined_alike = old.needs_all == new.needs_all or 1 in (len(old.tests), len(new.tests))
    if is_joined_alike and len(came) + len(went) == 1:
        needs_all = (new if came else old).needs_all
        yield from _of_one_test(
            scene, effect, deeds, (came or went)[0], is_new=bool(came), needs_all=needs_all
        )
    elif is_joined_alike and not went and deeds and (when := when_holds(scene, new, after)):
        doubt = "guard_loosened" * (is_refusal(after) and new.needs_all)
        if new.needs_all and not (doubt or _is_done_once(deeds[0], after.body)):
            yield from _of_whole(scene, effect, deeds, old, new)
        else:
            yield scene.say("only" if new.needs_all else "now", deeds, effect, when, doubt=doubt)
    elif is_joined_alike and len(came) == len(went) == 1:
        now, was = when_tested(scene, came[0], after), when_tested(scene, went[0], before)
        if now and was and now.kind != was.kind and not {now.kind, was.kind} <= _AFFIRMED:
            now, was = When("holds", whole(new.node)), When("holds", whole(old.node))
        if now and was and now.code and was.code and _is_other(scene, was.code, now.code, after):
            yield scene.say("now", [Deed("checks_instead", (now.code,), was=was.code)], effect)
    elif old.is_negated == new.is_negated:
        yield from _of_whole(scene, effect, deeds, old, new)


def _asks_the_same(old: Test, new: Test) -> bool:
    """Of the same function, with other arguments."""
    was, now = (str(one.subject.callee or "") for one in (old, new))
    return bool(was) and (was, old.relation, old.against) == (now, new.relation, new.against)


def _of_whole(
    scene: Scene, effect: Effect, deeds: Sequence[Deed], old: Condition, new: Condition
) -> Iterator[Behaviour]:
    """A condition that is joined in another way."""
    branch, times = effect.statement, rules().times["conditional"]
    others = [one for one in new.tests if one.subject.text != old.node.text]
    was, now = whole(old.node, MEDIUM), whole(new.node, MEDIUM)
    if len(others) == len(new.tests) - 1 == 1:  # the old one is now a part of it
        yield from _of_one_test(
            scene, effect, deeds, others[0], is_new=True, needs_all=new.needs_all
        )
    elif was and now and _has_same_body(effect) and _is_other(scene, was, now, branch):
        yield scene.say("now", [Deed("checks_instead", (now,), was=was)], effect, None, times)
    elif old.needs_all == new.needs_all and _has_same_body(effect):
        compared = (x.subject.parent for x in new.tests if x.value and not x.subject.calls)
        came = (code for code in map(whole, compared) if code and not scene.did_before(code))
        olds = [whole(one.subject.parent) for one in old.tests]
        if tests := tuple(
            x for x in came if not any(scene.is_respelled(y, x, branch) for y in olds)
        ):
            yield scene.say("also", [Deed("checks", tests)], effect, None, times)


def _has_same_body(effect: Effect) -> bool:
    """Or else its branches may only have changed places."""
    was, now = ([x.text for x in one.body[:1]] for one in (effect.before, effect.after) if one)
    return was == now


def _of_one_test(
    scene: Scene,
    effect: Effect,
    deeds: Sequence[Deed],
    test: Test,
    *,
    is_new: bool,
    needs_all: bool,
) -> Iterator[Behaviour]:
    """One that came into a list joined by `and` or `or`, or left it."""
    branch = effect.statement
    tested = test.subject if test.subject.children else test.subject.parent or test.subject
    others = (*branch.conditions, branch.condition) if test.subject.is_variable else ()
    is_implied = any(one and test.subject.text in one.node.names for one in others)
    is_implied |= any(x.node is y.node for x in branch.conditions for y in scene.new_conditions)
    if not is_new and (is_implied or scene.is_written(tested)):
        return  # the condition was split, or another test on the way may stand for it
    doubt = "guard_loosened" * (needs_all == is_new and is_refusal(branch))
    frame = ("only" if needs_all else "also") if is_new else "even" if needs_all else "stopped"
    told = when = when_tested(scene, test, branch)
    opposite = when_tested(scene, test.opposite, branch)
    if frame == "even":  # unless what it tested is gone
        told = opposite if _is_left(scene, test) else None
    elif frame == "only" and branch.exit:  # another exit may do the same
        frame, told = "spared", opposite if branch.exit.fails else None
    elif frame == "only" and deeds and not _is_done_once(deeds[0], branch.body):
        told = None
    if deeds and told:
        yield scene.say(frame, deeds, effect, told, rules().times["conditional"], doubt)
    elif when:
        yield scene.say("also" if is_new else "stopped", [_checking(when)], effect, doubt=doubt)


def _is_left(scene: Scene, test: Test) -> bool:
    """Whether the file still names all that it tests, and it only asks."""
    kept = scene.file.new.text
    return not test.subject.arguments[1:] and all(name in kept for name in test.subject.names)


def _checking(when: When) -> Deed:
    return Deed("checks_null" if when.kind.endswith("_null") else "checks", (when.code,))


def _is_other(scene: Scene, was: str, now: str, branch: Statement) -> bool:
    is_shorter_path = "::" in was and set(terms_of(now)) < set(terms_of(was))
    is_unexplained = any(
        name not in scene.old_terms and scene.bindings(name, branch) for name in terms_of(now)
    )
    return not (
        was == now.lstrip("(").partition(" := ")[0]
        or is_shorter_path
        or is_unexplained
        or scene.is_respelled(was, now, branch)
    )


def of_conditional(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """Statements that now depend on a condition, on another, or on none."""
    statements = [effect.statement, *effect.along]
    deeds = deeds_of(scene, statements)[-1:]
    blocks = effect.entered or effect.left
    when = when_of(scene, blocks[0]) if blocks else None
    if not when or when.kind == "case":
        return
    block, times = blocks[0], rules().times["conditional"]
    if effect.change is Change.CAME:
        yield from _of_entered(scene, effect, deeds, when)
    elif effect.change is Change.CHANGED:
        deed = deeds[0] if deeds else as_written(statements)
        if deed and _is_done_once(deed, statements) and (when := _in_place_of(scene, effect)):
            yield scene.say("now", [deed], effect, when, times)
    elif (
        deeds
        and _is_done_once(deeds[0], statements)
        and not (block.is_clause or block.clauses or block.is_guard or effect.statement.conditions)
        and not any(x.after and x.after.is_guard and not x.before for x in scene.effects)
    ):
        is_check = block.kind is StatementKind.BRANCH and rules().checking.search(when.code)
        if len(blocks) == 1 and not any(map(scene.still_tests, block.entry)):
            yield scene.say("always", deeds, effect, when, times, "guard_removed" * bool(is_check))


def _of_entered(
    scene: Scene, effect: Effect, deeds: Sequence[Deed], when: When
) -> Iterator[Behaviour]:
    statements, block = [effect.statement, *effect.along], effect.entered[0]
    times = rules().times["conditional"]
    if effect.statement.condition and effect.statement.condition.node.text in when.code:
        yield scene.say("also", [_checking(when)], block)  # a wider test stands around it
    elif any(x.kind is StatementKind.HANDLER for x in (effect.before or block).enclosers):
        last = deeds_of(scene, block.body)[-1:]  # it was no more unconditional then
        yield from (scene.say("now", [deed], block, when) for deed in last)
    elif deeds and _is_done_once(deeds[0], statements) and len(statements) <= _FEW:
        yield scene.say("only", deeds, effect, when, times)
    elif block.condition and (around := _landmark(scene, statements)):
        yield scene.say("only", [around], block, when, times)
    elif block.condition and not (scene.did_before(when.code) or _is_copied(scene, statements)):
        if deed := as_written(statements):
            yield scene.say("only", [deed], block, when)
        elif not when.code.startswith("let "):
            yield scene.say("also", [_checking(when)], block)
    elif (
        block.parent and (test := when_of(scene, block.parent)) and not scene.did_before(test.code)
    ):
        yield scene.say("also", [_checking(test)], block)  # an else's is written on its branch


def _in_place_of(scene: Scene, effect: Effect) -> When | None:
    """Where code left one plain branch for another, and its old test was not merely split."""
    old, new = (one and one.parent for one in (effect.before, effect.after))
    if not (old and new and old.condition and new.condition) or old.is_clause or new.is_clause:
        return None
    before, after = ({str(x) for x in one.tests} for one in (old.condition, new.condition))
    around = {str(x) for one in (*old.conditions, *new.conditions) for x in one.tests}
    was, now = when_holds(scene, old.condition, old), when_holds(scene, new.condition, new)
    if not (was and now) or was.also or now.also or after <= before or around & (before | after):
        return None
    is_other = old in effect.left and _is_other(scene, was.code, now.code, new)
    return now._replace(was=was) if is_other else None


def _is_copied(scene: Scene, statements: Sequence[Statement]) -> bool:
    """Whether it also runs in another new branch."""
    codes = (squeezed(one.node.text) for one in statements)
    return all(scene.new_code.count(code) > scene.old_code.count(code) > 0 for code in codes)


def _landmark(scene: Scene, statements: Sequence[Statement]) -> Deed | None:
    """Much code is known by a call that stands nowhere else."""
    calls = (best_call(scene, one.node, is_needed=True) for one in statements)
    found = [one for one in calls if one and one.kind == "calls" and _is_done_once(one, statements)]
    best = max(found, key=lambda one: len(stems(one.what[0]) & scene.said), default=None)
    return best and best._replace(kind="runs_around")


def of_wrapping(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    """A lock, a transaction or a timer that came around old code, or left it."""
    block, is_new = effect.statement, effect.change is Change.WRAPPED
    if block.kind is StatementKind.FINALLY:
        last = (one for one in deeds_of(scene, block.body) if one.kind == "calls")
        if is_new and (deed := next(last, None) or as_written(block.body)):
            yield scene.say("now", [deed._replace(kind="runs_finally")], effect)
        return
    if block.kind is StatementKind.LOOP:
        head = block_head(block.head)
        is_all = not any(one.change is Change.UNWRAPPED for one in scene.effects)
        if is_new and is_all and head and not scene.did_before(head) and len(block.body) > 1:
            yield scene.say("now", [Deed("loops", (head,))], effect)
        return
    call = call_in(block.value or block.head) if block.kind is StatementKind.PLAIN else None
    while call and call.callee and block.body and call.children[0].holds(block.body[0].node):
        call = next(iter(call.children[0].calls), None)  # a later link of a chain holds none
    head = callee_of(call) if call else block_head(block.head, SHORT).removeprefix("with ")
    was_there = scene.did_before(head) if is_new else scene.is_written(block.head)
    is_named = call and len(words_of(head)) > 1 and not is_incidental(last_name(head))
    if was_there or not ((is_new and is_named) or rules().enclosing.search(head)):
        return
    if call and (given := [quote(one) for one in call.arguments[1:] if one.is_literal]):
        head = f"{head}(…, {', '.join(given)})"
    kept = (one for one in block.body if is_new and scene.did_before(one.text.partition("…")[0]))
    inner = [one for one in deeds_of(scene, kept) if one.kind == "calls"]
    deed = Deed("calls_inside", inner[0].what, head) if inner else Deed("runs_inside", (head,))
    yield scene.say("now" if is_new else "stopped", [deed], effect)


def _is_done_once(deed: Deed, statements: Sequence[Statement]) -> bool:
    """Whether the definition does it nowhere but in those statements."""
    everything = [statements[0], *statements[0].ancestors()][-1].node.text
    inside = " ".join(one.node.text for one in statements)
    marks = [_MARK.split(one.removesuffix("…"), maxsplit=1)[0] for one in deed.what]
    marks = [deed.words.partition("…")[0]] if deed.words else marks
    marks = marks or [statements[-1].text.partition(" ")[0].rstrip(";")]
    return all(everything.count(mark) <= inside.count(mark) for mark in marks)
