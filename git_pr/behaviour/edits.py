"""All that can be said of one changed definition, from its effects."""

from collections.abc import Iterator

from git_pr.behaviour.branches import of_condition, of_conditional
from git_pr.behaviour.came import of_came
from git_pr.behaviour.conditions import caught_by
from git_pr.behaviour.heads import of_field, of_head
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.order import of_entering, of_reordering, of_wrapping
from git_pr.behaviour.pairs import of_other_sources, paired
from git_pr.behaviour.parts import of_part
from git_pr.behaviour.rules import fact, rules
from git_pr.behaviour.scene import Scene
from git_pr.behaviour.subjects import subject_of
from git_pr.behaviour.went import of_went
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, Effect, EffectKind
from git_shared.diff.symbols import Verb

_OF_HEAD = (EffectKind.PARAMETER, EffectKind.DEFAULT, EffectKind.DECORATOR, EffectKind.DECLARATION)
_WRAPPINGS = (Change.WRAPPED, Change.UNWRAPPED)
_MOST_EFFECTS = 80
# Less than this, and a line or two that moved do not make the new definition an extraction.
_MANY_LINES = 6
_MUCH_OF_IT = 0.25


def of_effects(scene: Scene) -> list[Behaviour]:
    replaced = list(of_other_sources(scene))
    told = {effect for gone, new, _ in replaced for effect in (gone, new)}
    effects = (one for one in scene.effects[:_MOST_EFFECTS] if one not in told)
    found = paired([one for effect in effects for one in _of_effect(scene, effect)])
    found += (behaviour for _, _, behaviour in replaced)
    homes = {
        name for one in found if one.kind.startswith("extracted") for name in one.deeds[0].what
    }
    found = [one for one in found if not _only_calls(one, homes)]
    share = min(1, rules().most["effects"] / (len(found) or 1)) ** 0.5
    return [one._replace(weight=one.weight * share) for one in found]


def _only_calls(behaviour: Behaviour, names: set[str]) -> bool:
    """That a helper which was extracted is called goes without saying."""
    if behaviour.frame == "fact" or not names:
        return False
    return any(name.rpartition(".")[2] in code for name in names for code in behaviour.quoted)


def _of_effect(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    kind, before, after = effect.kind, effect.before, effect.after
    if kind in _OF_HEAD:
        yield from of_head(scene, effect)
    elif kind is EffectKind.REWRITTEN:
        yield fact(Deed("rewritten", (scene.subject.own_name,)), scene.place_of(effect))
        for part in effect.parts[:_MOST_EFFECTS]:
            if part.kind in (EffectKind.CALL, EffectKind.MOVE, EffectKind.HANDLER):
                yield from _of_effect(scene, part)
    elif kind is EffectKind.MOVE:
        yield from _of_move(scene, effect)
    elif kind is EffectKind.CONDITIONAL:
        yield from of_conditional(scene, effect)
    elif before and after:
        yield from _of_kept(scene, effect, before, after)
    elif effect.change in _WRAPPINGS:
        yield from of_wrapping(scene, effect)
    elif scene.subject.noun == "type" and (field := of_field(scene, effect)):
        yield field
    elif after:
        yield from of_came(scene, effect, after)
    elif before:
        yield from of_went(scene, effect, before)


def _of_kept(
    scene: Scene, effect: Effect, before: Statement, after: Statement
) -> Iterator[Behaviour]:
    if before.kind is not after.kind:
        if after.kind is StatementKind.THROW:
            yield from of_came(scene, effect, after)
        elif before.kind is StatementKind.THROW:
            yield from of_went(scene, effect, before)
    elif after.kind is StatementKind.BRANCH and before.condition and after.condition:
        told = list(of_condition(scene, effect, before.condition, after.condition))
        is_vague = any(one.kind == "checks_instead" and "…" in "".join(one.quoted) for one in told)
        yield from (
            (one for part in effect.parts for one in of_part(scene, part)) if is_vague else told
        )
    elif after.kind is StatementKind.HANDLER:
        was, now = caught_by(before), caught_by(after)
        for frame, own, other in (("now", now, was), ("stopped", was, now)):
            changed = tuple(name for name in own if name not in other)
            if changed and (
                frame == "now" or (now and not any(one in scene.written for one in changed))
            ):
                yield scene.say(frame, [Deed("catches", changed)], effect)
    elif effect.parts and effect.kind is not EffectKind.CALL:
        parts = (part for part in effect.parts if part.kind is not EffectKind.VALUE)
        yield from (one for part in parts for one in of_part(scene, part))
    else:
        yield from of_part(scene, effect)


def _of_move(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    home = effect.elsewhere
    if effect.crossed:
        yield from of_reordering(scene, effect)
    elif effect.entered:
        yield from of_entering(scene, effect)
    elif home and home.symbol and effect.change is Change.WENT:
        named = scene.file.diff.symbols_by_name.get(home.symbol.name, ())
        if change := next((one for one in named if one.after is home.symbol), None):
            kind = "extracted" if change.verb is Verb.ADDED else "extracted_old"
            deed = Deed(kind, (subject_of(change.file, home.symbol).own_name,))
            moves = [one for one in scene.effects if one.elsewhere == home]
            lines = sum(one.node.end_line - one.node.line + 1 for one in moves)
            is_same = not all(one.parts for one in moves)
            is_much = lines >= _MANY_LINES or (
                is_same and lines >= len(home.symbol.lines) * _MUCH_OF_IT
            )
            if is_much and deed.what[0] != scene.subject.own_name:  # the same name is an overload's
                yield fact(deed, scene.place_of(effect), scene.subject)
