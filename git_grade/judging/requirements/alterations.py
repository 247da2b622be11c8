"""Whether an effect is of a kind that mends more often than it only seems to.

The fault lies in what the old code does. So an edit counts if it changes an operation, its order
or what it is given, and not if the old code stands whole inside it, or only has another setting.
"""

from collections import Counter

from git_grade.judging.requirements.enclosure import is_lock
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    ARITHMETIC,
    SAFE_MARKS,
    bare,
    called,
    calls_of,
    is_before,
    is_log,
    is_message,
    is_name,
    is_one_of,
    names_of,
    own,
    read_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Change, Effect, EffectKind

# Concerns with requirements of their own, which the look of an edit must not overrule.
CHECKED = ("guard", "failure", "errors", "throwing", "release", "injection", "concurrency")

# If one of these goes with nothing in its place, its work goes with it.
_WORKING = (EffectKind.ARGUMENT, EffectKind.CALL, EffectKind.ENTRY)
# They change how a value is taken.
_TAKING = frozenset(("await", "return", "yield", "weak", "unowned", "try", "&", "*", "?", "="))


def is_real(effect: Effect, work: Work, scene: Scene) -> bool:
    before, after = effect.before, effect.after
    if effect.kind is EffectKind.MOVE or (before in scene.cited and before and not before.parent):
        return True  # a constant is nothing but its value
    if after and is_log(after) and not work.ask.is_about("logging", "errors"):
        is_changed = effect.change is Change.WRAPPED or not work.keeps_cited_code
        is_cited = before in scene.cited and is_changed
        if not is_cited:  # it may say that the fault is mended, but mends nothing
            return False
    if after and not scene.partner(after):
        return _is_real_statement(after, effect, work, scene)
    if before is None or after is None or not scene.partner(before):
        return _is_real_removal(effect.statement, work, scene)
    was, now = acting_leaves(before), acting_leaves(after)
    came, went = _surplus(now, was), _surplus(was, now)
    is_borrowed = any(map(is_name, came)) and [one.token for one in went] == ["&"]  # by a new call
    if not went or (is_borrowed and len(calls_of(after)) > len(calls_of(before))):
        return _is_real_addition(effect, came, scene) if came else _is_rearranged(before, after)
    if not came:
        return effect.kind not in _WORKING or not any(map(is_name, went))
    if all(one.is_literal for one in (*came, *went)):
        is_in_source = not scene.cited and (came[0].string is not None or "regex" in came[0].kind)
        return is_in_source or _is_real_value(came[0], went[0], work, after)
    return not _is_retuned(effect)


def acting_leaves(statement: Statement) -> list[Node]:
    """Those that say what it does: not the words of a message, nor how loudly it logs."""
    nodes = own(statement)
    messages = filter(is_message, nodes) if statement.fails or is_log(statement) else ()
    wording = {one for each in messages for one in (each, *each.children) if one.is_literal}
    leaves = (node for node in nodes if node.is_leaf and node.token not in SAFE_MARKS | {"."})
    levels = (one for one in nodes if is_log(statement) and is_one_of(calls().logs, one.token))
    wording.update(levels)
    return [leaf for leaf in leaves if leaf not in wording]


def _surplus(leaves: list[Node], others: list[Node]) -> list[Node]:
    more = Counter(one.token for one in leaves) - Counter(one.token for one in others)
    return [one for one in leaves if one.token in more]


def _is_rearranged(before: Statement, after: Statement) -> bool:
    """The same tokens, in another order or with other brackets."""
    was, now = (
        [(leaf.token, sum(map(one.head.holds, leaf.ancestors()))) for leaf in acting_leaves(one)]
        for one in (before, after)
    )
    return was != now


def _is_real_statement(new: Statement, effect: Effect, work: Work, scene: Scene) -> bool:
    """Other requirements judge a new check, handler or release."""
    if new.kind.is_exit or new.kind is StatementKind.LOOP:
        return new.parent not in scene.came and new.kind is not StatementKind.THROW
    if new.kind is StatementKind.SCOPE and not is_lock(new):  # a transaction, say
        return len(new.body) > 1 and any(one in scene.standing for one in new.walk())
    if new.is_guard and not scene.cited:  # what the cited code calls now refuses some case
        return not new.swallows
    if new.kind is StatementKind.BRANCH and not new.is_guard:
        return not work.ask.is_about(*CHECKED) and any(not is_log(one) for one in new.body)
    if new.kind is not StatementKind.PLAIN or effect.change is Change.WRAPPED:
        return False
    is_ahead = new.call and not new.assignment and all(is_before(new, at) for at in scene.standing)
    prepares = is_ahead and read_by(new) & scene.inputs and not is_log(new)  # so it need not fail
    checked = (name for name in CHECKED if name != "failure" or not prepares)
    return not (work.ask.is_about(*checked) or new.children)


def _is_real_removal(old: Statement, work: Work, scene: Scene) -> bool:
    """To delete the faulty statement is to lose its work too, unless it only checks or logs."""
    is_work = old.kind is StatementKind.PLAIN and not is_log(old)
    is_replaced = bool(work.gained or scene.fresh)
    return (old in scene.cited or not scene.fresh) and (is_replaced or not is_work)


def _is_real_addition(effect: Effect, came: list[Node], scene: Scene) -> bool:
    node, old, statement = effect.node, effect.old, effect.statement
    marks = {one.token for one in came if not is_name(one) and not one.is_literal}
    ignored = set(map(bare, scene.matching.old.locals)).difference(*map(read_by, scene.before))
    if (_is_arithmetic(node) and marks & ARITHMETIC) or not ignored.isdisjoint(names_of(came)):
        return True
    if old is None and effect.kind in (EffectKind.ARGUMENT, EffectKind.ENTRY):
        value = (node.pair or (node, node))[1] or node
        is_computed = any(one.is_variable and one in came for one in value.walk())
        return is_computed and not calls_of(statement, calls().catches)
    calls_anew = any(called(one) == leaf.token for one in node.calls for leaf in came)
    if {"?", ":"} <= marks or {"if", "else"} <= marks:
        return calls_anew
    if calls_anew:  # around the cited code it keeps the fault, and above it changes the input
        return is_log(statement) or all(is_before(statement, one) for one in scene.standing)
    return bool(marks & _TAKING) and not any(one.is_literal for one in came)


def _is_arithmetic(node: Node) -> bool:
    parts = node.children
    is_text = any(inner.string is not None for inner in node.walk())
    return len(parts) == 3 and parts[1].text in ARITHMETIC and not is_text


def _is_real_value(new: Node, old: Node, work: Work, statement: Statement) -> bool:
    """A flag that flipped, `2` as `2.0`, or the only thing in the statement that could be wrong."""
    is_retyped = new.text[:1].isdigit() and new.text.rstrip(".0LlFfDdMmUu") == old.text.rstrip(".0")
    if (is_retyped and not new.text.isdecimal()) or new.text.lower() in ("true", "false"):
        return True
    is_kept_out = statement.kind is StatementKind.BRANCH or not work.ask.is_about(*CHECKED)
    return not calls_of(statement) and is_kept_out and not statement.fails


def _is_retuned(effect: Effect) -> bool:
    """One constant for another, as an argument of the same call."""
    sides = [side for side in (effect.old, effect.new) if side]
    return effect.call is not None and all(
        side.is_literal
        or (side.arguments and all(one.is_literal for one in side.arguments))
        or (side.is_leaf and side.token[:1].isupper() and effect.kind is not EffectKind.CALL)
        for side in sides
    )
