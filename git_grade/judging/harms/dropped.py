"""Statements and values that went with a fix, though no finding asked to lose them."""

from collections import Counter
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
    marks_of,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of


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
    for old in (one for one in ledger.stale if one in scene.went and not asked.cites(one.node)):
        work = _work_of(old, ledger)
        # It went with its block, or with the variable that it worked on.
        blocks = [one for one in old.ancestors() if one in scene.went]
        variables = (read_by(old) & ledger.variables).difference(*map(written_by, blocks))
        is_moot = any(_takes_along(one, scene) for one in blocks) or not variables <= ledger.there
        is_meant = ledger.work.ask.wants_less and asked.speaks_of(work, old.node)
        if work and not (is_moot or is_meant or _is_taken_over(old, work, ledger)):
            yield Seen(Harm.STATEMENT_DROPPED, old.head, old.text)


def _work_of(old: Statement, ledger: Ledger) -> set[str]:
    """What it sets that is still read, or else what it calls or throws."""
    side, uses = ledger.scene.matching.new, [use for use in ledger.was if use.statement is old]
    if old.kind is StatementKind.THROW and old.parent and not old.parent.is_guard:
        return {old.kind}
    is_value = old.is_last_value and not (old.call and "." in old.call.text)
    if old.kind is not StatementKind.PLAIN or is_value or not old.parent:
        return set()
    targets = [use for use in uses if use.role in (Role.SET, Role.FILL)]
    if targets or old.assignment:
        read = {use.name for use in ledger.after} & set(map(bare, side.locals))
        fields = {use.name for use in targets if ledger.is_field(use)}
        is_in_function = side.symbol and side.symbol.is_callable
        return (
            fields | read & {*written_by(old), *(use.name for use in targets)}
            if is_in_function
            else set()
        )
    made = {use.name for use in uses if use.role is Role.CALL and not any(use.givers)}
    return made or {name for name in names_of(own(old)) if is_one_of(calls().locks, name)}


def _takes_along(block: Statement, scene: Scene) -> bool:
    """The finding is on it, or it was one of two ways to do the work."""
    is_one_of_two = any(one.is_clause for one in (block, *block.children))
    is_cut = block in scene.cited and not any(one.body for one in scene.came)
    return is_cut or (is_one_of_two and block.kind is not StatementKind.HANDLER)


def _is_taken_over(old: Statement, work: set[str], ledger: Ledger) -> bool:
    """By code that came. What a changed statement did all along does not count."""
    scene, symbol = ledger.scene, ledger.scene.matching.new.symbol
    if old.fails:
        return any(one.fails for one in ledger.work.with_helpers(scene.came))
    added = Counter(use[:2] for use in ledger.now)
    added -= Counter(use[:2] for use in ledger.was if use.statement not in scene.went)
    if written_by(old) or not calls_of(old):
        done = {name for role, name in added if role in (Role.SET, Role.FILL)}
        given = set(filter(str.isalnum, terms_of(old.value.text if old.value else "")))
        is_merged = given <= {term for one in scene.came for term in terms_of(one.text)}
        rebound = map(written_by, scene.came if is_merged or "=" in marks_of(own(old)) else ())
        is_done = not work.isdisjoint(done.union(*rebound))
    else:
        done = {name for role, name in added if role is Role.CALL or name in work}
        is_done = any(is_like(name, done) for name in work)
    edits = (one for one in ledger.work.revision.edits if one.is_to_code)
    is_scope = is_release(old) or is_lock(old)
    return (
        is_done
        or any(work & one.gained.keys() for one in edits if not symbol or one.holder != symbol.name)
        or any(names_of(own(old)) <= names_of(own(one)) for one in scene.fresh if calls_of(one))
        or (is_scope and any(is_scoped(one) or is_lock(one) for one in scene.fresh))
        or (is_scope and "synchronized" in ledger.work.gained)
        or any(_is_on_the_same(old, one) for one in scene.came if one.call and not is_log(one))
    )


def _is_on_the_same(old: Statement, new: Statement) -> bool:
    """Two calls for their effect, on one field or with one first argument."""
    subjects = []
    for call in (one.call for one in (old, new) if not one.value):
        receiver = call.callee.receiver if call and call.callee else ""
        first = call.arguments[0].text if call and call.arguments else ""
        subjects.append(receiver if "." in receiver else "" if receiver else first)
    return len(subjects) == 2 and subjects[0] == subjects[1] != ""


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
