"""Errors and values that no longer go where they went, though no finding asked for that."""

from collections.abc import Iterator

from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    is_log,
    names_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.statements import StatementKind


def lost(ledger: Ledger) -> Iterator[Seen]:
    yield from _errors(ledger.scene, ledger.work, ledger.asked)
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
