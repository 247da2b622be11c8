"""Statements that ran for their effect, and went with a fix though no finding is on them."""

from collections import Counter
from collections.abc import Iterator

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, is_at_fault, is_like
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
    set_by,
    written_by,
)
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of


def lost(ledger: Ledger) -> Iterator[Seen]:
    scene, asked = ledger.scene, ledger.asked
    went = scene.went if ledger.has_other_change else ()
    for old in (one for one in ledger.stale if one in went and not _may_go(one, ledger)):
        work = _work_of(old, ledger)
        # It went with its block, or with the variable that it worked on.
        blocks = [one for one in old.ancestors() if one in scene.went]
        makers = (one for one in scene.before if not (is_release(old) and _still_takes(one, scene)))
        made = ledger.variables & set().union(*map(written_by, makers))
        variables = (read_by(old) & made).difference(*map(written_by, blocks))
        is_moot = any(_takes_along(one, scene) for one in blocks) or not variables <= ledger.there
        is_meant = ledger.work.ask.wants_less and asked.speaks_of(work, old.node)
        if work and not (is_moot or is_meant or _is_taken_over(old, work, ledger)):
            yield Seen(Harm.STATEMENT_DROPPED, old.head, old.text)
    yield from _exits(ledger)


def _still_takes(old: Statement, scene: Scene) -> bool:
    """What a call opens has to be released, whether or not a variable holds it."""
    new = scene.partner(old)
    return bool(new and new.call and old.value and new.call.text == old.value.text)


def _exits(ledger: Ledger) -> Iterator[Seen]:
    """A block that ended by leaving now runs on into what follows it."""
    scene = ledger.scene
    exits = (one for one in scene.before if one.kind.is_exit)
    for old in (one for one in exits if one.parent and one is one.parent.exit):
        new = scene.partner(old.parent) if old.parent and scene.added else None
        if not (new and new.body) or any(one.kind.is_exit for one in new.walk()):
            continue
        is_reworked = any(one in scene.fresh and not is_release(one) for one in new.body)
        is_open = new.kind is StatementKind.CASE or any(new.following())
        if is_open and not (is_reworked or _may_go(old, ledger)):
            yield Seen(Harm.STATEMENT_DROPPED, old.head, old.text)


def _may_go(old: Statement, ledger: Ledger) -> bool:
    """A finding is on it, and what came may do its work, as a check, lock or release cannot."""
    scene = ledger.scene
    checking = {one for each in scene.came if each.is_guard for one in each.walk()}
    is_replaced = any(use.statement not in scene.came for use in ledger.came) or any(
        one.kind in (StatementKind.PLAIN, StatementKind.LOOP, StatementKind.RETURN)
        for one in scene.came
        if not (one in checking or is_release(one) or is_lock(one))
    )
    is_unwanted = ledger.work.ask.wants_less or any(map(is_at_fault, names_of(own(old))))
    is_free = is_replaced or is_unwanted or is_release(old) or not scene.fresh
    return is_free and ledger.asked.cites(old.node)


def _work_of(old: Statement, ledger: Ledger) -> set[str]:
    """What it sets that is still read, or else what it calls or throws."""
    side, uses = ledger.scene.matching.new, [use for use in ledger.was if use.statement is old]
    if old.kind is StatementKind.THROW and old.parent and not old.parent.is_guard:
        return {old.kind}
    is_value = old.is_last_value and not (old.call and "." in old.call.text)
    is_clean_up = old.kind is StatementKind.RETURN and is_release(old)
    if (old.kind is not StatementKind.PLAIN and not is_clean_up) or is_value or not old.parent:
        return set()
    targets = [use for use in uses if use.role in (Role.SET, Role.FILL)]
    if targets or old.assignment:
        read = {use.name for use in ledger.after} & set(map(bare, side.locals))
        fields = {use.name for use in targets if ledger.is_field(use)}
        live = fields | read & {*set_by(old), *(use.name for use in targets)}
        return live if side.symbol and side.symbol.is_callable else set()
    made = {use.name for use in uses if use.role is Role.CALL and not any(use.givers)}
    return made or {name for name in names_of(own(old)) if is_one_of(calls().locks, name)}


def _takes_along(block: Statement, scene: Scene) -> bool:
    """The finding is on it, or it was one of two ways to do the work."""
    is_one_of_two = any(one.is_clause for one in (block, *block.children))
    is_cut = block in scene.cited and not any(one.body for one in scene.came)
    return is_cut or (is_one_of_two and block.kind is not StatementKind.HANDLER)


def _is_taken_over(old: Statement, work: set[str], ledger: Ledger) -> bool:
    scene, symbol = ledger.scene, ledger.scene.matching.new.symbol
    if old.fails:
        return any(one.fails for one in ledger.work.with_helpers(scene.came))
    edits = (one for one in ledger.work.revision.edits if one.is_to_code)
    if any(work & one.gained.keys() for one in edits if not symbol or one.holder != symbol.name):
        return True
    if is_release(old) or is_lock(old):
        is_held = any(is_scoped(one) or is_lock(one) for one in scene.fresh)
        if is_held or "synchronized" in ledger.work.gained:
            return True
    # What a changed statement did all along does not count.
    added = Counter(use[:2] for use in ledger.now)
    added -= Counter(use[:2] for use in ledger.was if use.statement not in scene.went)
    if written_by(old) or not calls_of(old):
        done = {name for role, name in added if role in (Role.SET, Role.FILL)}
        return not work.isdisjoint(done | _bound_anew(old, scene))
    done = {name for role, name in added if role is Role.CALL or name in work}
    return (
        any(is_like(name, done) for name in work)
        or any(names_of(own(old)) <= names_of(own(one)) for one in scene.fresh)
        or any(_subject(one) == _subject(old) != "" for one in scene.came if not is_log(one))
    )


def _bound_anew(old: Statement, scene: Scene) -> set[str]:
    """What the new statements set. Of a `+=`, they must also hold what it added."""
    given = set(filter(str.isalnum, terms_of(old.value.text if old.value else "")))
    is_merged = given <= {term for one in scene.came for term in terms_of(one.text)}
    is_plain = "=" in marks_of(own(old))
    return set().union(*map(written_by, scene.came if is_merged or is_plain else ()))


def _subject(statement: Statement) -> str:
    """Of a call for its effect: the field that it is made on, or a function's first argument."""
    call = statement.call
    if not (call and call.callee):
        return statement.assignment[0].text if statement.assignment else ""
    if receiver := call.callee.receiver:
        return receiver if "." in receiver else ""
    return call.arguments[0].text if call.arguments else ""
