"""Statements and values that went with a fix, though no finding asked to lose them."""

from collections.abc import Iterator

from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, is_like
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_release, is_scoped
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    calls_of,
    is_log,
    is_one_of,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement, StatementKind


def lost(ledger: Ledger) -> Iterator[Seen]:
    yield from _errors(ledger.scene, ledger.work, ledger.asked)
    yield from _statements(ledger) if ledger.has_other_change else ()
    yield from _swapped(ledger.scene, ledger.work)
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


def _statements(ledger: Ledger) -> Iterator[Seen]:
    """Those that ran for their effect, and that no finding is on."""
    scene, asked = ledger.scene, ledger.asked
    for old in (one for one in ledger.stale if one in scene.went):
        effects = [
            use.name
            for use in ledger.was
            if use.statement is old
            if use.node is old.call or (use.role in (Role.SET, Role.FILL) and ledger.is_field(use))
        ] or [name for name in names_of(own(old)) if is_one_of(calls().locks, name)]
        if not effects and written_by(old) & read_by(old):  # a step, as `rows = rows.only(kind)` is
            effects = sorted(read_by(old) - ledger.there)
        is_value = old.is_last_value and not (old.call and "." in old.call.text)
        if old.kind is not StatementKind.PLAIN or is_value or not effects or asked.cites(old.node):
            continue
        # It went with its block, or with the variable that it worked on.
        is_moot = any(_takes_along(one, scene) for one in old.ancestors())
        is_moot |= not read_by(old) & ledger.variables <= ledger.there
        is_moot |= old.text.startswith("private ")  # a use that is left would not compile
        names = names_of(own(old)) - ledger.variables
        is_meant = all(asked.speaks_of([each], old.node) for each in names)
        if not (is_moot or is_meant or _is_taken_over(old, effects[0], ledger)):
            yield Seen(Harm.STATEMENT_DROPPED, old.head, old.text)


def _takes_along(block: Statement, scene: Scene) -> bool:
    """The finding is on it, or it was one of two ways to do the work."""
    if block not in scene.went:
        return block in scene.cited and block.kind is StatementKind.PLAIN
    is_one_of_two = any(one.is_clause for one in (block, *block.children))
    return block in scene.cited or (is_one_of_two and block.kind is not StatementKind.HANDLER)


def _is_taken_over(old: Statement, name: str, ledger: Ledger) -> bool:
    is_scope, scene = is_release(old) or is_lock(old), ledger.scene
    again = (one for one in ledger.now if one.role is Role.CALL and one.name == name)
    return (
        name in ledger.work.revision.brought
        or is_like(name, (one.name for one in ledger.came))
        or any(one.statement in scene.came or one.node.text in old.text for one in again)
        or any(names_of(own(old)) <= names_of(own(one)) for one in scene.fresh if calls_of(one))
        or (is_scope and any(is_scoped(one) or is_lock(one) for one in scene.fresh))
        or (is_scope and "synchronized" in ledger.work.gained)
        or _receiver(old) in {_receiver(one) for one in scene.came if one.call} - {""}
    )


def _receiver(statement: Statement) -> str:
    """If it is a field, and so more than `self`."""
    receiver = statement.call.callee.receiver if statement.call and statement.call.callee else ""
    return receiver if "." in receiver else ""


def _swapped(scene: Scene, work: Work) -> Iterator[Seen]:
    """Beside the fix, the cited statement takes another of the function's variables."""
    variables = set(map(bare, scene.matching.old.locals))
    advised = names_in(term for each in work.target.remedies for term in each.terms)
    new, known = (set().union(*map(read_by, side)) for side in (scene.fresh, scene.stale))
    for old in (one for one in scene.cited if one in scene.stale and not is_log(one)):
        items = (written_by(one) for one in old.ancestors() if one.kind is StatementKind.LOOP)
        went = (read_by(old) & variables).difference(new, *items)  # one may be taken by its index
        came = (new & variables) - advised - known - scene.derived_from(went)
        came = {
            name
            for name in came
            if not (work.ask.shows(name) or vocabulary([name]) & work.ask.prose)
        }
        is_beside = bool(went & advised) or len(names_in(work.gained)) > len(came)
        if (
            len(went) == len(came) == 1
            and is_beside
            and not scene.came
            and (went & advised or not any(map(work.ask.shows, went)))
        ):
            yield Seen(Harm.VALUE_SWAPPED, old.head, min(went), min(came))
