"""Arguments, entries, members and steps of a chain that went with a fix unasked."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, Use, is_at_fault, is_like
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, called, is_one_of, own, own_nodes, written_by
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, EffectKind

_KEPT = 0.5  # of a statement's tokens; with fewer it was rewritten


def lost(ledger: Ledger) -> Iterator[Seen]:
    if not ledger.has_other_change:
        return
    yield from _variables(ledger)
    scene = ledger.scene
    written = {
        *(one.name for one in ledger.now),
        *ledger.work.revision.brought,
        *terms_of(" ".join(one.text for one in scene.fresh)),
    }
    gone = {
        use.name: use
        for use in ledger.was
        if use.name not in ledger.variables and use.name not in written
        if use.name not in ledger.there or _is_cut(use, ledger)
        if use.role in (Role.READ, Role.CALL) and not _is_qualifier(use, ledger)
        if scene.partner(use.statement) or use.statement in scene.cited or use.statement.condition
    }.values()
    for use in (one for one in gone if not ledger.is_fault(one)):
        is_lost = (
            _is_unwrapped(use, list(gone), ledger)
            if use.role is Role.CALL
            else _is_unread(use, list(gone), ledger)
        )
        if is_lost or ledger.is_wanted(use):
            yield Seen(Harm.PART_DROPPED, use.node, _shown(use))
    yield from _values(ledger)


def _variables(ledger: Ledger) -> Iterator[Seen]:
    """A parameter or a variable that is still given its value, and that nothing reads now."""
    scene, side = ledger.scene, ledger.scene.matching.new
    parameters = {bare(each.name) for each in side.symbol.parameters} if side.symbol else set()
    kept = [one for one in scene.after if scene.partner(one) and one.assignment]
    given = parameters | (set().union(*map(written_by, kept)) & set(map(bare, side.locals)))
    texts = (node.text for node in own_nodes(scene.fresh) if node.string and not node.children)
    given -= {*terms_of(" ".join(texts))}
    for use in (one for one in ledger.was if one.role is Role.READ and one.name in given):
        if any(one.name == use.name and one.role is not Role.SET for one in ledger.after):
            continue
        is_cited = use.statement in scene.cited
        is_meant = ledger.is_fault(use) and (is_cited or use.name not in parameters)
        is_replaced = is_cited and any(one.role is Role.READ for one in ledger.came)
        if ledger.is_wanted(use) or not (is_meant or (is_replaced and not _is_cut(use, ledger))):
            yield Seen(Harm.VALUE_IGNORED, use.node, use.statement.text, use.name)


def _is_unwrapped(use: Use, gone: Sequence[Use], ledger: Ledger) -> bool:
    """A call was cut from around a value, or the one call that came stands for another."""
    scene = ledger.scene
    if use.statement.call is use.node or use.statement.kind is StatementKind.LOOP:
        return False
    if is_one_of(calls().defaults, use.name) and any(one.condition for one in scene.came):
        return False
    new = [one for one in ledger.came if one.role is Role.CALL]
    told = [one.node for one in new if ledger.work.ask.has_term(one.name)]
    came = {one.name for one in new if not any(call in told for call in one.givers)}
    went = [one for one in gone if one.role is Role.CALL and not is_at_fault(one.name)]
    unasked = [one for one in went if not (ledger.is_fault(one) or is_like(one.name, came))]
    is_spare = len(came) > len(went) - len(unasked) and not all(map(ledger.work.ask.has_term, came))
    if use not in unasked or is_spare:
        return False
    return _is_cut(use, ledger) or (len(unasked) == 1 and len(went) > max(len(came), 1))


def _is_unread(use: Use, gone: Sequence[Use], ledger: Ledger) -> bool:
    """Nothing came that could stand for the member or the option."""
    there = {node.text for node in own_nodes(ledger.scene.fresh)}
    for call in (one for one in use.givers if called(one) not in ledger.there):
        if not any(one.text in there for one in call.arguments):
            return False  # another function takes other arguments
    cut, kept = _compared(use.statement, ledger.scene)
    went = {one.node.parent for one in gone if one.role is Role.READ}
    came = {one.name for one in ledger.came}
    return _is_cut(use, ledger) or (kept >= _KEPT and len(went) > max(len(came), 1) and bool(cut))


def _values(ledger: Ledger) -> Iterator[Seen]:
    """A plain value is known not to be the fault only if the advice was followed elsewhere."""
    work = ledger.work
    if not any(work.growth(each.terms) > 0 for each in work.target.remedies):
        return
    for effect in ledger.scene.effects:
        old = effect.old
        is_argument = effect.kind is EffectKind.ARGUMENT and effect.change is Change.WENT
        if is_argument and old and old.is_literal and effect.before in ledger.stale:
            terms = set(terms_of(old.text)) - ledger.there
            if terms and not ledger.asked.speaks_of(terms, old):
                yield Seen(Harm.PART_DROPPED, old, old.text)


def _is_qualifier(use: Use, ledger: Ledger) -> bool:
    """The `os.path` of a call says only where the function lives."""
    around = (one.node for one in ledger.was if one.role is Role.CALL and one.node.holds(use.node))
    return use.role is Role.READ and any(
        call.callee and use.name in terms_of(call.callee.receiver) for call in around
    )


def _is_cut(use: Use, ledger: Ledger) -> bool:
    """Its statement stands, and nothing came where it was."""
    cut, kept = _compared(use.statement, ledger.scene)
    return kept >= _KEPT / 2 and use.name in cut


@cache
def _compared(old: Statement, scene: Scene) -> tuple[set[str], float]:
    """With the new statement most like it: the tokens that none replaced, and the share kept."""
    was = _tokens(old)
    matchers = (
        SequenceMatcher(None, was, _tokens(new), autojunk=False)
        for new in scene.fresh
        if scene.partner(new) in (old, None)
    )
    best = max(matchers, key=SequenceMatcher.ratio, default=None)
    steps = best.get_opcodes() if best else []
    cut = {token for tag, start, stop, *_ in steps if tag == "delete" for token in was[start:stop]}
    kept = sum(stop - start for tag, start, stop, *_ in steps if tag == "equal")
    return cut, kept / max(len(was), 1)


def _tokens(statement: Statement) -> list[str]:
    return [
        bare(node.token) or node.token
        for node in own(statement)
        if node.is_leaf and node.token.strip("()[]{}.:|,")
    ]


def _shown(use: Use) -> str:
    node: Node = use.node
    if use.role is Role.CALL:
        return f"{use.name}(…)"
    return node.parent.text if node.parent and node.parent.pair else node.qualified
