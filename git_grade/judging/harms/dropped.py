"""Statements and values that went with a fix, though no finding asked to lose them."""

from collections.abc import Iterator

from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.requirements.release import is_release, is_scoped
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    is_log,
    last_name,
    marks_of,
    names_of,
    own,
    own_nodes,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import EffectKind


def lost(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    yield from _errors(scene, work, asked)
    yield from _statements(scene, work, asked)
    yield from _ignored(scene, work, asked)
    yield from _swapped(scene, work)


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


def _statements(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    is_moved = any(each.kind is EffectKind.MOVE for each in scene.effects)
    if scene.cited and not (scene.fresh or scene.is_cited_changed or is_moved):
        return  # a removal that is all of the work is the fix itself, right or wrong
    variables = set(map(bare, scene.matching.old.locals))
    there = names_of(own_nodes(scene.after))
    carried = [each.statement for each in scene.effects if each.elsewhere and each.old]
    for old in (one for one in scene.went if one.kind is StatementKind.PLAIN and not is_log(one)):
        if (
            (old.is_last_value and not (old.call and old.call.callee and old.call.callee.receiver))
            or old in carried
            or any(one in (*carried, *scene.went) for one in old.ancestors())
        ):
            continue
        target = last_name(old.assignment[0]) if old.assignment else ""
        if not target and not {"++", "--"}.isdisjoint(marks_of(own(old))):
            target = last_name(old.head)
        name = called(old.call) if old.call else target
        is_field = target not in variables and scene.matching.old.symbol is not None
        if not name or not (old.call or is_field) or not (read_by(old) & variables) <= there:
            continue
        is_meant = all(asked.speaks_of([each], old.node) for each in names_of(own(old)) - variables)
        if not (asked.cites(old.node) or is_meant or _is_taken_over(old, name, scene, work)):
            yield Seen(Harm.STATEMENT_DROPPED, old.head, old.text)


def _is_taken_over(old: Statement, name: str, scene: Scene, work: Work) -> bool:
    if name in work.revision.brought:
        return True
    if is_release(old) or is_lock(old):
        return any(is_scoped(one) or is_release(one) or is_lock(one) for one in scene.fresh)
    stand_ins = (one for one in scene.fresh if not one.condition and not is_log(one))
    is_rebuilt = any(one in scene.went for one in scene.cited)
    for new in stand_ins:
        partner = scene.partner(new)
        gained = names_of(own(new)) - (names_of(own(partner)) if partner else set())
        is_at_fault = new.parent in scene.came and new.kind.is_exit
        values = read_by(old) | written_by(old)
        if not is_at_fault and (
            name in gained or (values and values <= gained) or (is_rebuilt and values & gained)
        ):
            return True
    return False


def _ignored(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    """A parameter or a variable that is still given its value, and that nothing reads now."""
    side = scene.matching.new
    parameters = {bare(each.name) for each in side.symbol.parameters} if side.symbol else set()
    kept = [one for one in scene.after if scene.partner(one) and one.assignment]
    given = parameters | (set().union(*map(written_by, kept)) & set(map(bare, side.locals)))
    texts = " ".join(
        node.text for node in own_nodes(scene.fresh) if node.string and not node.children
    )
    still_read = set().union(*map(_mentions, scene.after), terms_of(texts))
    for old in scene.stale:
        for name in sorted(read_by(old) & given - still_read):
            is_replaced = bool(set().union(*map(read_by, scene.fresh)) - read_by(old))
            is_the_fix = old in scene.cited and (is_replaced or not work.gained)
            is_meant = asked.speaks_of([name], old.node) and (
                old in scene.cited or name not in parameters
            )
            if not (is_the_fix or is_meant):
                yield Seen(Harm.VALUE_IGNORED, old.head, old.text, name)


def _mentions(statement: Statement) -> set[str]:
    target = statement.assignment[0] if statement.assignment else None
    nodes = own(statement)
    if target and "[" not in target.text and any(one.token == "=" for one in nodes if one.is_leaf):
        written = [leaf for leaf in target.walk() if leaf.is_leaf][-1:]
        nodes = [node for node in nodes if node not in written]
    return names_of(nodes)


def _swapped(scene: Scene, work: Work) -> Iterator[Seen]:
    """Beside the fix, the cited statement takes another of the function's variables."""
    variables = set(map(bare, scene.matching.old.locals))
    advised = names_in(term for each in work.target.remedies for term in each.terms)
    new, known = (set().union(*map(read_by, side)) for side in (scene.fresh, scene.stale))
    for old in (one for one in scene.cited if one in scene.stale):
        went = (read_by(old) & variables) - new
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
