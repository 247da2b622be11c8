"""Which effects take part in the flow of the cited statements."""

from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    acted_on,
    bare,
    calls_of,
    is_before,
    is_pure,
    names_of,
    names_under,
    own_nodes,
    read_by,
    set_by,
    written_by,
)
from git_grade.rules.calls import calls
from git_shared.code.statements import Statement
from git_shared.diff.effects.effect import Change, Effect, EffectKind

_WHOLE = (EffectKind.CALL, EffectKind.MOVE, EffectKind.CONDITIONAL)


def bearing_effects(scene: Scene) -> list[Effect]:
    """Those on the cited statements, on what feeds or holds them, or on what they make."""
    live = (each for each in scene.effects if not (each.after and is_dead(each.after, scene)))
    return [part for effect in live if _bears(effect, scene) for part in _finest(effect)]


def is_dead(new: Statement, scene: Scene) -> bool:
    """It can never run, or works out a value that nothing after it takes."""
    siblings = new.parent.body if new.parent and not new.is_clause else []
    if any(one.kind.is_exit and is_before(one, new) for one in siblings):
        return not scene.partner(new)
    if new.call and new.discards(new.call):
        return is_pure(new.call) and not scene.partner(new) and not calls_of(new, calls().asserts)
    if not new.assignment or new.children or is_lock(new):
        return False
    names = names_under(new.assignment[0]) - {"_"}
    is_own = names <= written_by(new) & set(map(bare, scene.matching.new.locals))
    later = [
        one for one in scene.after if one is not new and (new.is_in_loop or is_before(new, one))
    ]
    is_unread = any(map(scene.matching.new.is_settled, later))
    texts = (node.string for node in own_nodes(later) if node.string)  # as in `format!("{name}")`
    is_unread |= any(f"{{{name}" in text for text in texts for name in names)
    return is_own and not is_unread and names.isdisjoint(names_of(own_nodes(later)))


def _bears(effect: Effect, scene: Scene) -> bool:
    moved = [one for one in (effect.after, *effect.along, *effect.crossed) if one]
    is_cited = any(one in scene.cited for one in (effect.before, *effect.left))
    if is_cited or any(one in scene.standing for one in moved):
        return True
    statement = effect.after or effect.statement
    cited = scene.standing if effect.after else scene.cited
    if any(statement in one.ancestors() or one in statement.ancestors() for one in cited):
        return True
    beside = [one for one in cited if statement.parent is one.parent]
    inner, is_new = list(statement.walk()), not scene.partner(statement)
    is_ahead = any(is_before(statement, one) for one in cited)
    is_taker = not is_ahead and _takes_result(effect, scene)
    if beside and (statement.kind.is_exit or (beside[0].kind.is_exit and beside[0].value is None)):
        return is_new or beside[0].kind.is_exit or is_taker
    if effect.after and is_new and cited and (objects := acted_on(statement)):
        theirs = set().union(*map(acted_on, cited), *map(written_by, cited))
        return is_taker or bool(
            objects & (theirs | scene.inputs_at(statement) if is_ahead else theirs)
        )
    if is_new and any(next(one.following(), None) is statement for one in beside):
        return True
    touched = set().union(*map(set_by, inner), *(map(read_by, inner) if is_new else ()))
    return is_taker or bool((is_new or is_ahead) and touched & scene.inputs)


def _takes_result(effect: Effect, scene: Scene) -> bool:
    """Whether the very piece that changed has what they make."""
    made = set().union(*map(written_by, scene.cited))
    return not made.isdisjoint(names_under(effect.old, effect.new))


def _finest(effect: Effect) -> tuple[Effect, ...]:
    is_head = effect.change is Change.CHANGED and effect.kind not in _WHOLE
    return effect.parts if is_head and effect.parts else (effect,)
