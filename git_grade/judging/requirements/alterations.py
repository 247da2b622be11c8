"""Which effects bear on the cited statements, and which of those alter what the code does."""

import re
from collections import Counter

from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    SAFE_MARKS,
    bare,
    called,
    calls_of,
    is_before,
    is_log,
    is_one_of,
    last_name,
    names_of,
    names_under,
    own,
    own_nodes,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.tokens import spelling
from git_shared.code.words import stream
from git_shared.diff.effects.effect import Change, Effect, EffectKind

# Concerns with requirements of their own, which the look of an edit must not overrule.
CHECKED = ("guard", "failure", "errors", "throwing", "release", "injection", "concurrency")

_WHOLE = (EffectKind.CALL, EffectKind.MOVE, EffectKind.CONDITIONAL)
_PLAIN = (EffectKind.CALL, EffectKind.ASSIGNMENT, EffectKind.STATEMENT)
_TYPE_SUFFIX = re.compile(r"(?:\.0?)?[A-Za-z]{0,3}")
_INFERRED_TYPES = ("auto", "var", "any")
_IDLE_KEYWORDS = frozenset(
    (
        "void",
        "as",
        "final",
        "const",
        "and",
        "or",
        "self",
        "this",
        "rescue",
        "private",
        "public",
        "protected",
        "internal",
    )
)


def bearing_effects(scene: Scene) -> list[Effect]:
    """Those on the cited statements, on what feeds or holds them, or on what they make."""
    found = (each for each in scene.effects if _bears(each, scene) and not _is_dead(each, scene))
    return [part for effect in found for part in _finest(effect)]


def _is_dead(effect: Effect, scene: Scene) -> bool:
    """It works out a value that nothing takes."""
    new = effect.after
    if new is None:
        return False
    if new.call and new.discards(new.call) and new.call.callee:
        is_in_place = new.call.callee.name.endswith("!") or calls_of(new, calls().asserts)
        return (
            not is_in_place
            and not scene.partner(new)
            and is_one_of(calls().computes, called(new.call))
        )
    names = names_under(new.assignment[0]) if new.assignment else set()
    if not names or names == {"_"}:
        return new.assignment is not None and set(new.assignment[0].text) <= set("_, ")
    is_local = names <= set(map(bare, scene.matching.new.locals))
    is_new = names.isdisjoint(names_of(own_nodes(scene.before)))
    others = (one for one in scene.after if one is not new)
    return (
        is_local and is_new and not is_lock(new) and names.isdisjoint(names_of(own_nodes(others)))
    )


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
    if beside and (statement.kind.is_exit or (beside[0].kind.is_exit and beside[0].value is None)):
        return True
    inner, is_new = list(statement.walk()), not scene.partner(statement)
    touched = set().union(*map(written_by, inner), *(map(read_by, inner) if is_new else ()))
    is_in_time = is_new or any(is_before(statement, one) for one in cited)
    made = set().union(*map(written_by, scene.cited))
    return bool((is_in_time and touched & scene.inputs) or made & read_by(statement))


def _finest(effect: Effect) -> tuple[Effect, ...]:
    is_head = effect.change is Change.CHANGED and effect.kind not in _WHOLE
    return effect.parts if is_head and effect.parts else (effect,)


def is_only_respelled(scene: Scene) -> bool:
    """Whether a piece of the cited statement was only put in a variable, just above it."""
    if len(scene.fresh) < 2:
        return False
    new, *users = scene.fresh
    if new.assignment is None or new.value is None:
        return False
    name = stream([last_name(new.assignment[0])])
    value = _spelled(new.value.text)
    was = [_spelled(one.text) for one in scene.stale]
    is_next = next(new.following(), None) is users[0]
    return is_next and was == [_spelled(one.text).replace(name, value) for one in users]


def _spelled(code: str) -> str:
    return stream(spelling(code.replace("$", "")))


def is_real(effect: Effect, work: Work, scene: Scene) -> bool:
    statement, old, new = effect.statement, effect.old, effect.new
    if effect.kind is EffectKind.MOVE:
        return True
    if is_log(statement) and (effect.kind is EffectKind.CALL or effect.before not in scene.cited):
        return effect.before in scene.cited and effect.change is Change.WENT
    if effect.change in (Change.WENT, Change.UNWRAPPED):
        return effect.before in scene.cited or not scene.fresh
    if effect.change is not Change.CHANGED or (old and new and _only_adds(old, new)):
        return _is_real_addition(effect, work, scene)
    if effect.kind is EffectKind.LITERAL:
        return _is_real_value(effect, work, statement)
    if effect.kind is EffectKind.ARGUMENT and old and old.is_literal:
        return False  # a setting, not the logic
    return not (
        _is_in_message(effect) or _is_retuned(effect) or (old and old.text in _INFERRED_TYPES)
    )


def _only_adds(old: Node, new: Node) -> bool:
    """Whether all of the old code is still there, in its order."""
    was, now = _leaves(old), _leaves(new)
    rest = iter(now)
    is_regrouped = was == now and "." not in was
    return not is_regrouped and all(token in rest for token in was if token != "&")


def _leaves(node: Node) -> list[str]:
    return ["." if one.token in SAFE_MARKS else one.token for one in node.walk() if one.is_leaf]


def _is_real_addition(effect: Effect, work: Work, scene: Scene) -> bool:
    """Other requirements judge a new check, handler or release, and a wrap keeps the old fault."""
    statement = effect.statement
    is_flow = effect.kind in (EffectKind.RETURN, EffectKind.JUMP, EffectKind.LOOP)
    if is_flow and effect.node in (statement.node, statement.head):
        return statement.parent not in scene.came
    if effect.kind in _PLAIN and effect.after and not scene.partner(effect.after):
        if effect.change is Change.WRAPPED or statement.children:
            return False
        is_in_time = (
            not statement.assignment
            or any(
                written_by(statement) & read_by(one) and is_before(statement, one)
                for one in scene.after
            )
            or not written_by(statement) <= scene.matching.new.locals
        )
        is_replacing = any(one in scene.went for one in scene.cited)
        return is_replacing or (is_in_time and not work.ask.is_about(*CHECKED))
    if effect.after is None or not scene.partner(effect.after):
        return False
    return _changes_the_taking(effect, scene)


def _changes_the_taking(effect: Effect, scene: Scene) -> bool:
    """`await`, `&`, `+ 1`, a comparer, a choice, or an assignment of a result that was dropped."""
    before, after = effect.before, effect.after
    added = Counter(_leaves(effect.node)) - Counter(_leaves(effect.old) if effect.old else ())
    if before and after and before.call and after.assignment:
        return any(written_by(after) & read_by(one) for one in scene.after if one is not after)
    if added.keys() in ({"+", "1"}, {"-", "1"}):
        return True
    if effect.kind is EffectKind.ARGUMENT and not {"=>", "->", "lambda"}.isdisjoint(added):
        return not calls_of(effect.statement, calls().catches)
    if {"?", ":"} <= added.keys() or {"if", "else"} <= added.keys():
        return any(node.callee for node in effect.node.walk() if called(node) in added)
    keywords = {token for token in added if token.isalpha() or token == "&"} - _IDLE_KEYWORDS
    has_names = names_under(effect.new) - names_under(effect.old) - {"await", "weak", "unowned"}
    is_on_closure = "await" in added and any("async" in one.text for one in scene.standing)
    is_literal = any(one.is_literal and one.token in added for one in effect.node.walk())
    return bool(keywords) and not (has_names or is_on_closure or is_literal)


def _is_real_value(effect: Effect, work: Work, statement: Statement) -> bool:
    """A flag that flipped, `2` as `2.0`, or the only thing in the statement that could be wrong."""
    is_retyped = effect.old and _TYPE_SUFFIX.fullmatch(
        effect.node.text.removeprefix(effect.old.text)
    )
    if is_retyped or effect.node.text.lower() in ("true", "false"):
        return True
    is_alone = not any(node.callee for node in own(statement))
    is_kept_out = statement.kind is StatementKind.BRANCH or not work.ask.is_about(*CHECKED)
    return is_alone and is_kept_out and not statement.fails


def _is_in_message(effect: Effect) -> bool:
    call = effect.call
    has_text = call is not None and any(" " in (one.string or "") for one in call.arguments)
    return has_text and (effect.statement.fails or is_log(effect.statement))


def _is_retuned(effect: Effect) -> bool:
    """One constant for another, as an argument of the same call."""
    sides = [side for side in (effect.old, effect.new) if side]
    are_constant = all(
        called(side) and side.arguments and all(one.is_literal for one in side.arguments)
        for side in sides
    )
    are_members = all(
        side.is_leaf and side.token[:1].isupper() and not side.is_variable for side in sides
    )
    return effect.call is not None and (
        are_constant or (are_members and effect.kind is not EffectKind.CALL)
    )
