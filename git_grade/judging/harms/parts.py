"""Arguments, entries, members, steps of a chain and clauses that went with a fix unasked."""

from collections.abc import Iterator
from itertools import product

from git_grade.findings.terms import vocabulary
from git_grade.judging.harms.differences import differences
from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, Use, is_at_fault, is_cut, is_like, uses
from git_grade.judging.syntax import (
    QUERY,
    bare,
    called,
    is_one_of,
    is_owner,
    names_under,
    own,
    own_nodes,
    written_by,
)
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, EffectKind
from git_shared.diff.effects.side import Side
from git_shared.tables import AnyCasePattern

_CLAUSE = AnyCasePattern(
    r"\b(?:(?:WHERE|AND) [\w.]*?(\w+)\b(?!\.)|(ORDER|GROUP) BY|(LIMIT|JOIN))\b"
)


def lost(ledger: Ledger) -> Iterator[Seen]:
    yield from _clauses(ledger)
    yield from _options(ledger)
    if ledger.has_other_change:
        yield from _variables(ledger)
        yield from _suggested(ledger)
        yield from _entries(ledger)
        yield from _steps(ledger)
        yield from _data(ledger)


def _steps(ledger: Ledger) -> Iterator[Seen]:
    """Off the cited lines a value no longer passes through a call, and its users take it raw."""
    made = {one.name for one in ledger.after if one.role is Role.CALL}
    gone = [
        use
        for use in ledger.was
        if use.role is Role.CALL and use.statement.value and use.name not in ledger.there
        if not (is_like(use.name, made) or ledger.is_fault(use))
    ]
    changes = (x for x in differences(ledger.scene) if 0 < len(x.new) <= len(x.old))
    swaps = {(x.old[-1].text, x.new[-1].text) for x in changes}
    for use in (one for one in gone if not ledger.asked.cites(one.statement.head)):
        raw = names_under(use.node) & ledger.variables & {one.name for one in ledger.now}
        is_swapped = swaps.intersection(product(written_by(use.statement), raw))
        if is_swapped or (raw and len(gone) == 1 and not ledger.came):
            yield Seen(Harm.PART_DROPPED, use.node, use.shown)


def _entries(ledger: Ledger) -> Iterator[Seen]:
    """A record lost a key, or a call a fixed argument, and only what was advised came."""
    effects, asked = ledger.scene.effects, ledger.asked
    came = ((one.after, _label(one.new)) for one in effects if _label(one.new) != _label(one.old))
    grown = {after for after, name in came if name and not ledger.work.ask.shows(name)}
    for effect in (one for one in effects if one.kind in (EffectKind.ARGUMENT, EffectKind.ENTRY)):
        node, after, name = effect.old, effect.after, _label(effect.old)
        if not (node and after and name) or after in grown or (effect.new and not node.pair):
            continue
        is_meant = (
            is_at_fault(name) or asked.speaks_of([name], node) or (node.pair and asked.cites(node))
        )
        kept = {*terms_of(after.text), *ledger.work.revision.brought}
        if not (is_meant or kept.issuperset(terms_of(name))):
            yield Seen(Harm.PART_DROPPED, node, node.text)


def _label(part: Node | None) -> str:
    """The key of an entry or a named argument, or the text of a fixed string."""
    if part is None or not part.pair:
        return (part and not names_under(part) and part.string) or ""
    return bare(part.pair[0].string or part.pair[0].text)


def _suggested(ledger: Ledger) -> Iterator[Seen]:
    """The fix follows a suggestion, without a name that both it and the cited code have."""
    written = terms_of(" ".join(one.text for one in ledger.work.with_helpers(ledger.scene.fresh)))
    for use in (one for one in ledger.was if one.name not in written and ledger.is_wanted(one)):
        yield Seen(Harm.PART_DROPPED, use.node, use.shown)


def _variables(ledger: Ledger) -> Iterator[Seen]:
    """A parameter or a variable that is still given its value, and that nothing reads now."""
    scene, side = ledger.scene, ledger.scene.matching.new
    parameters = {bare(each.name) for each in side.symbol.parameters} if side.symbol else set()
    kept = [one for one in scene.after if scene.partner(one) and one.assignment]
    given = parameters | (set().union(*map(written_by, kept)) & set(map(bare, side.locals)))
    texts = (x.text for x in own_nodes(scene.fresh) if x.string and not (x.children or _is_key(x)))
    given -= {*terms_of(" ".join(texts))}
    now = (*ledger.after, *_in_head(side))
    given -= {one.name for one in now if one.role is not Role.SET and not _is_key(one.node)}
    was = (*ledger.was, *_in_head(scene.matching.old))
    for use in (x for x in was if x.role is Role.READ and x.name in given and not _is_key(x.node)):
        is_cited = use.statement in scene.cited
        is_meant = ledger.is_fault(use) and (is_cited or use.name not in parameters)
        is_replaced = is_cited and any(one.role is Role.READ for one in ledger.came)
        if ledger.is_wanted(use) or not (
            is_meant or (is_replaced and not is_cut(use, ledger.scene))
        ):
            yield Seen(Harm.VALUE_IGNORED, use.node, use.statement.text, use.name)


def _is_key(node: Node) -> bool:
    """A key that is spelled as a variable does not read it."""
    pair = node.parent.pair if node.parent else None
    return bool(pair and pair[0] is node and pair[1] and node.is_leaf and not node.is_variable)


def _in_head(side: Side) -> Iterator[Use]:
    """Between a constructor's parameters and its body, where it may set fields."""
    if side.symbol and side.symbol.is_constructor:
        yield from (x for x in uses([side.root]) if x.node.start >= side.symbol.parameter_span[1])


def _clauses(ledger: Ledger) -> Iterator[Seen]:
    """A filter, an order or a limit of a query that is still made."""
    queries = (one for one in ledger.stale if any(QUERY.search(at.string or "") for at in own(one)))
    texts = [node for node in own_nodes(queries) if node.string]
    there = {term.lower() for term in ledger.work.terms_now(ledger.scene)} if texts else set()
    for node in texts if there & {"select", "where", "from"} else ():
        for clause in _CLAUSE.finditer(node.text):
            name = clause[clause.lastindex or 0]
            is_gone = name.isidentifier() and name.lower() not in there
            if is_gone and not ledger.asked.speaks_of([name], node):
                yield Seen(Harm.PART_DROPPED, node, clause[0])


def _options(ledger: Ledger) -> Iterator[Seen]:
    """Of a command that is still run."""
    written = " ".join(one.text for one in ledger.work.with_helpers(ledger.scene.fresh))
    for node in (one for one in own_nodes(ledger.stale) if one.string):
        program, *words = (node.string or "").split() or [""]
        options = (one.partition("=")[0] for one in words if one[0] == "-" and one[1:].strip("->="))
        for option in options if program.isalpha() and program in terms_of(written) else ():
            if option not in written and not ledger.asked.speaks_of([option.strip("-")], node):
                yield Seen(Harm.PART_DROPPED, node, option)


def _data(ledger: Ledger) -> Iterator[Seen]:
    """A right fix mostly loses the faulty call. The fields and keys of its subject tend to stay."""
    unasked = (one for one in ledger.came if not ledger.work.ask.says(one.name))
    if any(_is_datum(one, ledger) for one in unasked):
        return
    own = ledger.work.target.holders  # a variable may have its function's name
    for use in (one for one in ledger.was if _is_datum(one, ledger) and one.name not in own):
        is_kept = use.name in ledger.there or is_like(use.name, (one.name for one in ledger.came))
        if not (is_kept or ledger.is_fault(use) or _may_be_swapped(use, ledger)):
            yield Seen(Harm.PART_DROPPED, use.node, use.shown)


def _may_be_swapped(use: Use, ledger: Ledger) -> bool:
    """What came in its place may be the fix, unless that was to be added or has another home."""
    scene, old = ledger.scene, use.statement
    if old not in scene.cited and not scene.partner(old):
        is_beside_fix = any(each.change is Change.CHANGED for each in scene.effects)
        is_check = old.is_guard or (old.condition and is_beside_fix and not ledger.came)
        return not (is_check or (old.kind.is_exit and old.parent not in scene.went))
    if ledger.work.ask.wants_more or is_cut(use, scene):
        return False
    closures = use.node.syntax.language.closures
    takers = (x for x in use.givers if any(one.kind in closures for one in x.arguments))
    is_filter = any(called(x) in ledger.work.lost for x in takers)
    if is_filter or (use.node.parent and use.node.parent.pair):  # no call stands for those
        return any(one.role is Role.READ for one in ledger.came)
    return old in scene.cited or not any(one in scene.went for one in scene.cited)


def _is_datum(use: Use, ledger: Ledger) -> bool:
    families = (calls().measures, calls().empties, calls().denies)
    is_general = any(is_one_of(each, use.name) for each in families) or not vocabulary([use.name])
    is_local = use.name in ledger.scene.matching.new.locals or not ledger.is_field(use)
    return use.role is Role.READ and not (is_general or is_local or is_owner(use.node))
