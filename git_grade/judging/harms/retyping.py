"""What came out a little different beside the fix, though no finding asked for that."""

from collections.abc import Iterator
from itertools import product

from git_grade.findings.terms import names_in
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.requirements.alterations import acting_leaves
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    ARITHMETIC,
    is_log,
    is_message,
    marks_of,
    own,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.conditions import MIRRORED
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of

_LEAST_TERMS = 3  # a shorter string is a key or a word, and no format or query
_ADDING = frozenset(("+=", "-=", ".=", "|="))


def slipped(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    yield from _sums(scene, work, asked)
    if names_in(work.gained):  # or else the slip is the fix itself
        yield from _strings(scene, work)
        yield from _totals(scene)
        yield from _waits(scene, work)


def _strings(scene: Scene, work: Work) -> Iterator[Seen]:
    """A format in another letter case, or a query with another comparison."""
    was, now = (
        {leaf.token: leaf for one in side if not is_log(one) for leaf in acting_leaves(one)}
        for side in (scene.stale, scene.fresh)
    )
    for old, new in product(sorted(was.keys() - now), sorted(now.keys() - was)):
        before, after = terms_of(old), terms_of(new)
        if (
            was[old].string
            and not is_message(was[old])
            and _LEAST_TERMS <= len(before) == len(after)
        ):
            pairs = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
            terms = {term for pair in pairs for term in pair}
            is_slip = all(a.lower() == b.lower() or {a, b} <= {"=", *MIRRORED} for a, b in pairs)
            is_beside = names_in(work.gained.keys() - terms)
            if pairs and is_slip and is_beside and not all(map(work.ask.says, terms)):
                yield Seen(Harm.VALUE_SWAPPED, was[old], old, new)


def _totals(scene: Scene) -> Iterator[Seen]:
    """It added to a value, and now replaces it."""
    for old in scene.stale:
        new = scene.partner(old)
        if new and written_by(old) == written_by(new) and not written_by(new) & read_by(new):
            lost = marks_of(own(old)) & _ADDING - marks_of(own(new))
            yield from (Seen(Harm.VALUE_SWAPPED, old.head, mark, "=") for mark in sorted(lost))


def _waits(scene: Scene, work: Work) -> Iterator[Seen]:
    """The call that was advised took the place of one that blocked, without its `await`."""
    advice = [each.terms for each in work.target.remedies if "await" in each.terms]
    for new in scene.standing if advice and "await" not in work.after else ():
        callee = new.call.callee if new.call and not new.value else None
        is_new = callee and all(not old.call or old.call.callee != callee for old in scene.cited)
        if callee and is_new and any(callee.name in terms for terms in advice):
            yield Seen(Harm.NOT_AWAITED, new.head, new.text)


def _sums(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    """Off the cited lines a value gained or lost a sign, a `!` or a `+ 1`, beside the fix."""
    for effect in scene.effects if len(work.running) > 1 or len(scene.effects) > 1 else ():
        old, new = effect.old, effect.new
        if old and new and not (effect.statement.condition or asked.cites(old)):
            differing = _tokens(old) ^ _tokens(new)
            if differing == {"!"} or (differing & ARITHMETIC and differing <= {"+", "-", "1"}):
                yield Seen(Harm.VALUE_SWAPPED, old, old.text, new.text)


def _tokens(node: Node) -> set[str]:
    return {one.token for one in node.walk() if one.is_leaf}
