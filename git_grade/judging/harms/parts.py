"""Arguments, entries, steps of a chain and pieces of a query that went with a fix unasked."""

import re
from collections.abc import Iterator

from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    QUERY,
    called,
    is_log,
    is_one_of,
    names_under,
    own_nodes,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, Effect, EffectKind

_CLAUSE = re.compile(
    r"\b(?:(?:WHERE|AND) [\w.]*?(\w+)\b(?!\.)|(ORDER|GROUP) BY|(LIMIT|JOIN))\b", re.IGNORECASE
)
_PARTS = (EffectKind.ARGUMENT, EffectKind.ENTRY, EffectKind.CALL, EffectKind.VALUE)


def lost(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    leaves = (node for node in own_nodes(work.with_helpers(scene.after)) if node.is_leaf)
    there = {term for leaf in leaves for term in terms_of(leaf.token)}
    bound = set().union(*map(written_by, scene.before))
    found = [
        (node, text)
        for node, text, names in (*_removed(scene), *_unnested(scene))
        if names - there and (names & bound) <= there and not asked.speaks_of(names - there, node)
        if not any(map(_is_at_fault, names))
    ]
    # A removal that is all that was done to the cited code is the fix itself, right or wrong.
    if not scene.cited or work.gained or any(map(work.ask.shows, work.lost)):
        yield from (
            Seen(Harm.PART_DROPPED, node, text)
            for node, text in found
            if not _is_the_fix(node, scene, work)
        )
    yield from _clauses(scene, asked, {term.lower() for term in there})
    yield from _bounds(scene, work, asked)


def _is_at_fault(name: str) -> bool:
    rules = calls()
    is_known = any(name.lower().replace("_", "") in alike for alike in rules.alike)
    return (
        is_known
        or f"{name}=true" in rules.hazardous
        or f"{name}=false" in rules.hazardous
        or is_one_of(rules.forces, name)
        or is_one_of(rules.formats, name)
    )


def _is_the_fix(node: Node, scene: Scene, work: Work) -> bool:
    """The cited statement lost it, and the finding gives no sign that the fault lay elsewhere."""
    is_cited = any(one.head.holds(node) for one in scene.cited)
    is_alone = all(
        each.before not in scene.cited or not each.new or each.change is Change.UNWRAPPED
        for each in scene.effects
    )
    is_told = any(map(work.ask.shows, [*work.lost, *work.gained]))
    return is_cited and is_alone and not is_told and not any(one.condition for one in scene.came)


def _removed(scene: Scene) -> Iterator[tuple[Node, str, set[str]]]:
    for effect in (part for each in scene.effects for part in _pieces(each)):
        old, new = effect.old, effect.new
        is_removal = effect.change in (Change.WENT, Change.UNWRAPPED) and effect.kind in _PARTS
        if is_removal and old and effect.before and effect.after and not is_log(effect.before):
            text = old.text.removeprefix(new.text) if new else old.text
            yield old, text, names_under(old) - names_under(new)


def _pieces(effect: Effect) -> tuple[Effect, ...]:
    """Another function takes other arguments."""
    return effect.parts if effect.parts and effect.kind is not EffectKind.CALL else (effect,)


def _unnested(scene: Scene) -> Iterator[tuple[Node, str, set[str]]]:
    """What a call that is still made had directly inside it, however much changed around it."""
    now = {called(node): node for node in own_nodes(scene.fresh) if node.callee}
    for old in (
        node
        for node in own_nodes(one for one in scene.stale if not is_log(one))
        if called(node) in now
    ):
        given = {each.text for each in now[called(old)].arguments}
        for argument in old.arguments:
            inner = {each.text for each in argument.arguments} | {
                argument.callee.receiver if argument.callee else ""
            }
            if argument.pair and not any(
                each.pair and each.pair[0].text == argument.pair[0].text
                for each in now[called(old)].arguments
            ):
                if len(given) < len(old.arguments):
                    yield argument, argument.text, names_under(argument.pair[0])
            elif argument.callee and inner & given:
                yield argument, argument.text, {called(argument)}
        chain, kept = (
            set(re.findall(r"(\w+)\(\)", call.callee.receiver if call.callee else ""))
            for call in (old, now[called(old)])
        )
        if kept < chain:
            yield from ((old, f".{name}(…)", {name}) for name in sorted(chain - kept))


def _clauses(scene: Scene, asked: Asked, there: set[str]) -> Iterator[Seen]:
    """A filter, an order or a limit of a query."""
    if there.isdisjoint(("select", "where", "from")):
        return
    for node in (one for one in own_nodes(scene.stale) if QUERY.search(one.string or "")):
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
