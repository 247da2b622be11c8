"""Arguments, entries, operands and steps of a chain that went with a fix unasked."""

import re
from collections.abc import Iterator

from git_grade.findings.terms import names_in, vocabulary
from git_grade.judging.harms.asked import Asked
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.requirements.fallback import checked_in
from git_grade.judging.requirements.release import is_release
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    FALLBACK_MARKS,
    bare,
    called,
    is_log,
    is_name,
    is_one_of,
    names_of,
    names_under,
    own_nodes,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, Effect, EffectKind

_PARTS = (EffectKind.ARGUMENT, EffectKind.ENTRY, EffectKind.CALL, EffectKind.VALUE)


def lost(scene: Scene, work: Work, asked: Asked) -> Iterator[Seen]:
    there = work.terms_now(scene)
    bound = set().union(*map(written_by, scene.before))
    tested = set().union(*(names_under(one.head) for one in scene.came if one.condition))
    found = [
        (node, text)
        for node, text, names in (
            *_removed(scene, work),
            *_unnested(scene),
            *_operands(scene),
        )
        if names - there and (names & bound) <= there and not asked.speaks_of(names - there, node)
        if not any(map(is_at_fault, names))
        if not (is_one_of(calls().defaults, called(node)) and tested & names_under(node))
    ]
    # A removal that is all that was done to the cited code is the fix itself, right or wrong.
    if not scene.cited or work.gained or any(map(work.ask.shows, work.lost)):
        yield from (
            Seen(Harm.PART_DROPPED, node, text)
            for node, text in found
            if not _is_the_fix(node, scene, work)
        )
    yield from _net_loss(scene, work, asked, there)
    yield from _fallbacks(scene, work)


def is_at_fault(name: str) -> bool:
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


def _removed(scene: Scene, work: Work) -> Iterator[tuple[Node, str, set[str]]]:
    for effect in (part for each in scene.effects for part in _pieces(each)):
        old, new = effect.old, effect.new
        is_removal = effect.change in (Change.WENT, Change.UNWRAPPED) and effect.kind in _PARTS
        if is_removal and old and effect.before and effect.after and not is_log(effect.before):
            text = old.text.removeprefix(new.text) if new else old.text
            # A plain value is known not to be the fault only if the advice was followed elsewhere.
            is_advised = any(work.growth(each.terms) > 0 for each in work.target.remedies)
            values = set(terms_of(text)) if old.is_literal and is_advised else set()
            yield old, text, values or names_under(old) - names_under(new)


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
            elif given < {each.text for each in old.arguments} and argument.text not in given:
                yield argument, argument.text, names_under(argument)
        chain, kept = (
            set(re.findall(r"(\w+)\(\)", call.callee.receiver if call.callee else ""))
            for call in (old, now[called(old)])
        )
        if kept < chain:
            yield from ((old, f".{name}(…)", {name}) for name in sorted(chain - kept))


def _operands(scene: Scene) -> Iterator[tuple[Node, str, set[str]]]:
    """One side of an `and` in a value, while the other stays. Branches are looked at apart."""
    fresh = names_of(own_nodes(scene.fresh))
    for node in own_nodes(one for one in scene.stale if not one.condition):
        parts = node.children
        if len(parts) == 3 and parts[1].is_leaf and parts[1].token in ("&&", "and"):
            for side, other in ((parts[0], parts[2]), (parts[2], parts[0])):
                if (
                    names_under(other) <= fresh
                    and not names_under(side) <= fresh
                    and len(scene.came) <= len(scene.went)
                ):
                    yield side, side.text, names_under(side)


def _net_loss(scene: Scene, work: Work, asked: Asked, there: set[str]) -> Iterator[Seen]:
    """In a slight fix, more names went than came to take their place."""
    came = names_in(work.gained) - names_of(own_nodes(scene.before))
    # Unless the finding shows what the fix is, what went may be the fault itself.
    is_located = any(map(work.ask.shows, names_in((*work.lost, *work.gained))))
    if (
        not (work.gained and is_located)
        or len([name for name in came if not work.ask.shows(name)]) > 1
    ):
        return
    kept = there | work.revision.brought | set().union(*map(written_by, scene.before))
    working = (one for one in scene.stale if not is_log(one) and not is_release(one))
    gone = {
        bare(node.token): node
        for node in own_nodes(working)
        if is_name(node) and bare(node.token) not in kept and "type" not in node.kind
        if not asked.speaks_of([bare(node.token)], node) and not is_at_fault(bare(node.token))
        if not _qualifies_the_fault(node, work)
    }
    stand_ins = len(came) - sum(map(work.ask.shows, names_in(work.lost) - there))
    # Without a name for it, an operator may do what a call did.
    if len(gone) > max(stand_ins, 0) + (not came and not _is_nudged(work)):
        left = [node for name, node in gone.items() if not vocabulary([name]) & vocabulary(came)]
        for node in left[:1]:
            yield Seen(Harm.PART_DROPPED, node, node.token)


def _qualifies_the_fault(node: Node, work: Work) -> bool:
    """The `a` of `a.b` goes with the `b` that the finding shows."""
    whole = node.parent.text if node.parent else ""
    member = whole.removeprefix(node.text).lstrip(".:")
    return member.isidentifier() and member in work.lost and work.ask.shows(member)


def _is_nudged(work: Work) -> bool:
    return any(term[0].isdigit() for term in work.gained)


def _fallbacks(scene: Scene, work: Work) -> Iterator[Seen]:
    """`or {}` went, while the finding is about other code on the line."""
    is_elsewhere = any(map(work.ask.shows, work.gained)) and not work.ask.is_about(
        "guard", "failure", "errors"
    )
    if not is_elsewhere or any(any(checked_in(one)) or one.condition for one in scene.fresh):
        return
    for node in own_nodes(scene.stale):
        mark = node.children[1] if len(node.children) == 3 else None
        is_fallback = (
            mark and mark.is_leaf and mark.token in FALLBACK_MARKS and mark.token in work.lost
        )
        if mark and is_fallback and not work.ask.shows(mark.token):
            yield Seen(Harm.PART_DROPPED, node, f"{mark.token} {node.children[2].text}")
