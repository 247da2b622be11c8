"""Pieces of a query or a pattern that went with a fix unasked."""

import re
from collections.abc import Iterator

from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import QUERY, own_nodes
from git_grade.judging.work import Work
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import EffectKind
from git_shared.tables import AnyCasePattern

_CLAUSE = AnyCasePattern(
    r"\b(?:(?:WHERE|AND) [\w.]*?(\w+)\b(?!\.)|(ORDER|GROUP) BY|(LIMIT|JOIN))\b"
)


def lost(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    yield from _clauses(scene, asked, {term.lower() for term in work.terms_now(scene)})
    yield from _bounds(scene, work, asked)


def _clauses(scene: Scene, asked: Asked, there: set[str]) -> Iterator[Seen]:
    """A filter, an order or a limit of a query."""
    if there.isdisjoint(("select", "where", "from")):
        return
    for node in (one for one in own_nodes(scene.stale) if one.string and QUERY.search(one.string)):
        for clause in _CLAUSE.finditer(node.string or ""):
            name = clause[clause.lastindex or 0]
            if (
                name.lower() not in there
                and name.isidentifier()
                and not asked.speaks_of([name], node)
            ):
                yield Seen(Harm.PART_DROPPED, node, clause[0])


def _bounds(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    """The numbers of a pattern that was edited for another reason."""
    for effect in (each for each in scene.effects if each.kind is EffectKind.LITERAL):
        old, new = effect.old, effect.new
        for bound in re.findall(r"\{\d+,?\d*\}", old.text) if old and new else ():
            is_gone = new and "{" not in new.text and not set(terms_of(bound)) & set(work.after)
            if (
                old
                and is_gone
                and work.target.remedies
                and not asked.speaks_of(terms_of(bound), old)
            ):
                yield Seen(Harm.PART_DROPPED, old, bound)
