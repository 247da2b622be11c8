"""Errors and values that no longer go where they went, though no finding asked for that."""

from collections.abc import Iterator

from git_grade.findings.ask import Ask
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.differences import differences
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    acted_on,
    bare,
    last_name,
    marks_of,
    names_of,
    names_under,
    own,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import Statement, StatementKind


def lost(ledger: Ledger) -> Iterator[Seen]:
    yield from _errors(ledger.scene, ledger.work, ledger.asked)
    yield from _waits(ledger.scene, ledger.work)
    yield from _stores(ledger.scene)


def _stores(scene: Scene) -> Iterator[Seen]:
    """The cited statement set a field, and its value now goes to a new variable alone."""
    stored = set().union(*map(written_by, scene.fresh))
    new = set(map(bare, scene.matching.new.locals - scene.matching.old.locals))
    is_diverted = any(written_by(one) & new for one in scene.standing)
    for old in scene.cited if is_diverted else ():
        target = old.assignment[0] if old.assignment else None
        is_field = target and target.children and "," not in target.text
        if target and is_field and stored.isdisjoint(written_by(old)):
            yield Seen(Harm.NOT_STORED, old.head, target.text)


def overwritten(scene: Scene, ask: Ask) -> Iterator[Seen]:
    """A value was built up, and a store now replaces it."""
    for new in (one for one in scene.fresh if one.value and _is_plain_store(one)):
        name = last_name(new.assignment[0]) if new.assignment else ""
        if name in names_under(new.value):
            continue
        is_emptied = ask.is_about("failure", "guard") and _empties_a_field(new, name, scene)
        if is_emptied or _ends_a_sum(new, name, scene):
            yield Seen(Harm.OVERWRITTEN, new.head, new.text, name)


def _is_plain_store(statement: Statement) -> bool:
    return bool(statement.assignment) and not marks_of(own(statement)).isdisjoint(("=", ":="))


def _ends_a_sum(new: Statement, name: str, scene: Scene) -> bool:
    """Each pass of a loop added to it, and the new `=` is not the whole fix."""
    found = differences(scene)
    return new.is_in_loop and any(
        name in acted_on(old) | {last_name(old.head)} and (old.call or found[1:])
        for old in (one.before for one in found if one.after is new)
        if old and not _is_plain_store(old)
    )


def _empties_a_field(new: Statement, name: str, scene: Scene) -> bool:
    """It is made anew on every call, and the cited statement then gives it its only item."""
    users = [one for one in new.following() if name in names_under(one.head)]
    is_always = new in scene.came and new.parent not in scene.came
    is_filled = users and users[0] in scene.standing and f"{name}[" in users[0].text
    is_field = name not in scene.matching.new.locals and not any(x.is_in_loop for x in users)
    return bool(is_always and is_field and is_filled and last_name(users[0].head) == name)


def _errors(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    """Where it threw or returned an error, it now goes on as if all were well."""
    for old in (one for one in scene.stale if one.fails and one.parent):
        holder = scene.partner(old.parent) if old.parent else None
        if holder is None or holder.parent is None or not holder.swallows:
            continue
        is_meant = asked.cites(
            (old.parent if old.parent and old.parent.is_guard else old).node
        ) or asked.speaks_of(names_of(own(old)), old.node)
        is_unasked = holder.kind is StatementKind.HANDLER and not (
            work.ask.wants_less or (work.gained and work.ask.is_about("throwing", "failure"))
        )
        if not work.ask.wants_fallback and (is_unasked or not is_meant):
            yield Seen(Harm.ERROR_HIDDEN, old.head, old.text)


def _waits(scene: Scene, work: Work) -> Iterator[Seen]:
    """The call that was advised took the place of one that blocked, without its `await`."""
    advice = [each.terms for each in work.target.remedies if "await" in each.terms]
    for new in scene.standing if advice and "await" not in work.after else ():
        callee = new.call.callee if new.call and not new.value else None
        is_new = callee and all(not old.call or old.call.callee != callee for old in scene.cited)
        if callee and is_new and any(callee.name in terms for terms in advice):
            yield Seen(Harm.NOT_AWAITED, new.head, new.text)
