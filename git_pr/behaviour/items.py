"""An argument or an entry that came or went."""

from collections.abc import Iterator

from git_pr.behaviour.doubts import doubt_of_text
from git_pr.behaviour.local_names import function_around
from git_pr.behaviour.model import Behaviour, Deed
from git_pr.behaviour.quotes import MEDIUM, callee_of, message_in, quote, whole
from git_pr.behaviour.rules import rules
from git_pr.behaviour.scene import Scene, squeezed
from git_pr.behaviour.telling import is_telling
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import words_of
from git_shared.diff.effects.effect import Effect, EffectKind
from git_shared.diff.effects.expressions import is_argument
from git_shared.diff.symbols import Verb


def of_item(scene: Scene, effect: Effect) -> Iterator[Behaviour]:
    node, statement, call, table = effect.node, effect.statement, effect.call, rules().times
    key = node.pair[0] if node.pair else node
    shown = whole(node, MEDIUM) or quote(node, MEDIUM) * bool(node.pair) or quote(key)
    is_kept = scene.is_written(key) or (key is node and key.text in scene.new_terms)
    inner = [one.text for one in node.walk() if one.pair and one is not node]
    is_kept |= bool(inner) and all(squeezed(one) in scene.new_code for one in inner)  # unwrapped
    if (
        _says_nothing(scene, shown, statement)
        or _only_names(node, statement)
        or (effect.old and is_kept)
    ):
        return
    alike = (
        x for x in scene.effects if x.before is effect.before and x.change is not effect.change
    )
    others = [x.node for x in alike if not (x.old and x.new)]
    if call and not (node.pair or _makes_a_list(call)) and sum(not x.pair for x in others) > 1:
        return  # which argument took the place of which cannot be told
    if any(_is_spelled(one.pair[0] if one.pair else one, key) for one in others):
        return  # both sides have that key
    if call and _is_reworded(scene, effect):
        return
    frame, doubt = ("now", "") if effect.new else ("stopped", doubt_of_text(shown))
    times = table["passed_on"] if call and _is_passed_on(node) else 1
    if (
        call
        and not node.pair
        and (effect.old or node.is_literal or node.is_leaf)
        and _is_own(scene, call)
    ):
        return  # it follows from the parameter that came or went
    if call and rules().queueing.search(str(call.callee)):
        times, doubt = table["queued"], "job"
    is_nested = call and any(one.pair for one in node.ancestors() if call.holds(one))
    if call and scene.subject.noun == "type" and node.pair and (declared := _declaration(call)):
        deed = Deed("declares_with", (shown,), declared)
    elif (
        call
        and not is_nested
        and (is_telling(call) or (node.pair and is_argument(node)))
        and not statement.fails
    ):
        deed = Deed("passes", (shown,), callee_of(call))
        times *= 1 if node.pair else table["unnamed"]
    elif effect.kind is EffectKind.ARGUMENT and not (node.pair or _makes_a_list(call)):
        return
    elif (holder := _holder(node, statement)) and not (
        scene.symbol and scene.symbol.name == holder
    ):
        deed = Deed("includes_in", (shown,), holder)
        times *= table["literal"] if node.string else 1
    elif shown.isidentifier() and scene.is_in_function(statement):
        return
    else:
        deed = Deed("includes", (shown,))
        times *= table["local"] if scene.is_function else 1
    yield scene.say(frame, [deed], effect, times=times, doubt=doubt)


def _says_nothing(scene: Scene, shown: str, statement: Statement) -> bool:
    """Mere marks, an attribute, or a local variable that the reader has not met."""
    name = shown.strip("{.}")
    is_strange = not (name in scene.old_terms or scene.is_parameter(name))
    is_mark = not any(map(str.isalnum, shown)) or shown.startswith("#[")
    return is_mark or (is_strange and bool(scene.bindings(name, statement)))


def _makes_a_list(call: Node | None) -> bool:
    """As `listOf(a, b, c)` and `Set.of(a, b, c)` do."""
    return bool(
        call and call.callee and call.arguments[2:] and words_of(call.callee.name)[-1:] == ["of"]
    )


def _is_spelled(one: Node, other: Node) -> bool:
    """The same, but for a namespace."""
    was, now = (x.text if x.string else x.text.rpartition("\\")[2] for x in (one, other))
    return was == now


def _declaration(call: Node) -> str:
    """As `validates :title` begins."""
    first = call.arguments[0] if call.arguments and not function_around(call) else None
    return f"{callee_of(call)} {first.text}" if first and first.text.startswith(":") else ""


def _is_reworded(scene: Scene, effect: Effect) -> bool:
    """Whether one message left the statement and another came, with whatever fills them."""
    alike = (one for one in scene.effects if one.after is effect.after and one.kind is effect.kind)
    return len({one.change for one in alike if one.node.string and message_in(one.node)}) > 1


def _is_own(scene: Scene, call: Node) -> bool:
    named = scene.file.diff.symbols_by_name.get(call.callee.name if call.callee else "", ())
    return any(one.verb is Verb.SIGNATURE for one in named)


def _only_names(node: Node, statement: Statement) -> bool:
    """Whether it is a name taken out of a value, or a callback's parameter."""
    if statement.assignment and statement.assignment[0].holds(node):
        return True
    closures = node.syntax.language.closures
    above = (one for one in node.ancestors() if statement.node.holds(one))
    return bool(statement.children) and any(one.kind in closures for one in above)


def _is_passed_on(node: Node) -> bool:
    key, value = node.pair or (None, node)
    if value is None or (value.is_leaf and not value.is_literal):
        return True
    return key is not None and key.text in value.names and not node.calls


def _holder(node: Node, statement: Statement) -> str:
    above = (one for one in node.ancestors() if statement.node.holds(one))
    halves = next(filter(None, (one.pair or one.assignment for one in above)), None)
    return whole(halves[0]) if halves else ""
