"""Arguments, entries, members, steps of a chain and clauses that went with a fix unasked."""

from collections.abc import Iterator, Sequence

from git_grade.judging.harms.harm import Harm, Seen
from git_grade.judging.harms.ledger import Ledger, Role, Use, is_at_fault, is_cut, is_like
from git_grade.judging.requirements.fallback import checked_in
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    QUERY,
    bare,
    called,
    is_one_of,
    names_of,
    names_under,
    own,
    own_nodes,
    written_by,
)
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.words import terms_of
from git_shared.diff.effects.effect import Change, EffectKind
from git_shared.tables import AnyCasePattern

_CLAUSE = AnyCasePattern(
    r"\b(?:(?:WHERE|AND) [\w.]*?(\w+)\b(?!\.)|(ORDER|GROUP) BY|(LIMIT|JOIN))\b"
)


def lost(ledger: Ledger) -> Iterator[Seen]:
    yield from _clauses(ledger)
    yield from _options(ledger)
    if ledger.has_other_change:
        yield from _variables(ledger)
        yield from _pieces(ledger)
        yield from _arguments(ledger)
        yield from _entries(ledger)
        yield from () if ledger.came else _steps(ledger)


def _steps(ledger: Ledger) -> Iterator[Seen]:
    """Off the cited lines a value no longer passes through a call, and no new name came."""
    made = {one.name for one in ledger.after if one.role is Role.CALL}
    gone = [
        use
        for use in ledger.was
        if use.role is Role.CALL and use.statement.value and use.name not in ledger.there
        if not (is_like(use.name, made) or ledger.is_fault(use))
    ]
    for use in gone if len(gone) == 1 else ():
        is_bypassed = names_under(use.node) & ledger.variables & {one.name for one in ledger.now}
        if is_bypassed and not ledger.asked.cites(use.statement.head):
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


def _arguments(ledger: Ledger) -> Iterator[Seen]:
    """A variable that is still in use elsewhere is no longer given to a call that stays."""
    now = {use.name: use.node for use in ledger.now if use.role is Role.CALL}
    read = {use.name for use in ledger.now}
    for use in (one for one in ledger.was if one.name in ledger.variables - read):
        call = next((one for one in use.givers if use.node in one.arguments), None)
        new = now.get(called(call)) if call else None
        is_fewer = call and new and len(new.arguments) < len(call.arguments)
        is_redefined = call and called(call) in ledger.work.revision.diff.symbols_by_name
        if is_fewer and not (is_redefined or ledger.is_fault(use)):
            yield Seen(Harm.PART_DROPPED, use.node, use.name)


def _pieces(ledger: Ledger) -> Iterator[Seen]:
    scene = ledger.scene
    written = {*terms_of(" ".join(one.text for one in scene.fresh)), *ledger.work.revision.brought}
    kept = written | ledger.variables | {one.name for one in ledger.now}
    pieces = {use.name: use for use in ledger.was if use.name not in kept and _is_piece(use, scene)}
    gone = [use for use in pieces.values() if use.name not in ledger.there or is_cut(use, scene)]
    for use in (one for one in gone if not ledger.is_fault(one)):
        is_call = use.role is Role.CALL
        is_lost = _is_unwrapped(use, gone, ledger) if is_call else _is_unread(use, ledger)
        if is_lost or ledger.is_wanted(use):
            yield Seen(Harm.PART_DROPPED, use.node, use.shown)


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
        if ledger.is_wanted(use) or not (
            is_meant or (is_replaced and not is_cut(use, ledger.scene))
        ):
            yield Seen(Harm.VALUE_IGNORED, use.node, use.statement.text, use.name)


def _is_unwrapped(use: Use, gone: Sequence[Use], ledger: Ledger) -> bool:
    """A call was cut from around a value, or the one call that came stands for another."""
    scene = ledger.scene
    is_whole = use.node is use.statement.call or (
        use.node is use.statement.value and use.statement in scene.cited and scene.came
    )
    has_check = any(one.condition for one in scene.came) or any(
        next(checked_in(one), None) for one in scene.fresh
    )
    is_repeated = sum(use.name in edit.lost for edit in ledger.work.neighbours) > 1
    if is_whole or is_repeated or is_one_of(calls().measures, use.name):
        return False
    if has_check and is_one_of(calls().defaults, use.name):
        return False
    if _tests_a_lost_member(use, ledger):
        return True
    new = [one for one in ledger.came if one.role is Role.CALL]
    told = [one.node for one in new if ledger.work.ask.has_term(one.name)]
    came = {one.name for one in new if not any(call in told for call in one.givers)}
    went = [one for one in gone if one.role is Role.CALL and not is_at_fault(one.name)]
    unasked = [one for one in went if not (ledger.is_fault(one) or is_like(one.name, came))]
    is_spare = len(came) > len(went) - len(unasked) and not all(map(ledger.work.ask.has_term, came))
    applied_to = (
        one for one in ledger.was if use.node.holds(one.node) and use.node not in one.givers
    )
    is_on_the_fault = any(
        one.role is Role.CALL
        and one is not use
        and ledger.is_fault(one)
        and one.name in ledger.work.lost
        for one in applied_to
    )
    if use.statement.condition and any(one.statement in scene.came for one in new):
        return False  # the new call may tell the same
    heir = scene.partner(use.statement)
    is_bare = heir and names_of(own(heir)) < names_of(own(use.statement))
    is_bare = is_bare and use.statement not in scene.cited
    if use in unasked and (is_bare or (came and _is_displaced(use, came, ledger))):
        return True
    is_rebuilt = use.statement in scene.cited and len(unasked) > 1
    if use not in unasked or is_spare or is_on_the_fault or is_rebuilt:
        return False
    return is_cut(use, ledger.scene) or (len(unasked) == 1 and len(went) > max(len(came), 1))


def _tests_a_lost_member(use: Use, ledger: Ledger) -> bool:
    """As a filter's closure does."""
    inner = (one for one in ledger.was if use.statement in (one.statement, one.statement.parent))
    closures = use.node.syntax.language.closures
    members = (one for one in inner if one.role is Role.READ and not one.node.is_variable)
    return any(
        any(given.kind in closures and given.holds(one.node) for given in use.node.arguments)
        and not (one.name in ledger.there or ledger.is_fault(one))
        for one in members
    )


def _is_displaced(use: Use, came: set[str], ledger: Ledger) -> bool:
    """An uncited step went with all that it was given, and what came has the finding to answer."""
    given = {one.name for one in ledger.was if use.node in one.givers}
    cures = [each.adds for each in ledger.work.ask.concerns if each.adds]
    is_cure = all(any(each.search(name.lower()) for each in cures) for name in came)
    is_meant = ledger.asked.cites(use.statement.head) or ledger.asked.speaks_of(given, use.node)
    return is_cure and bool(given) and not (is_meant or given & ledger.there or any(use.givers))


def _is_unread(use: Use, ledger: Ledger) -> bool:
    """A member or an option was cut. Another function, though, takes other arguments."""
    scene = ledger.scene
    swaps = (one for one in scene.effects if one.change is Change.CHANGED and one.new)
    is_recast = use.name in names_of(own_nodes(scene.cited)) and any(
        one.before is use.statement and one.node.callee and not one.old.calls
        for one in swaps
        if one.old
    )
    if is_recast or is_like(use.name, (one.name for one in ledger.came)):
        return False  # the new call may do its work
    there = {node.text for node in own_nodes(ledger.scene.fresh)}
    replaced = (call for call in use.givers if called(call) not in ledger.there)
    is_comparable = all(any(one.text in there for one in call.arguments) for call in replaced)
    has_heir = any(
        one.role is Role.CALL and one.statement.kind is use.statement.kind for one in ledger.now
    )
    return is_comparable and (has_heir or not any(use.givers)) and is_cut(use, ledger.scene)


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


def _is_piece(use: Use, scene: Scene) -> bool:
    """Of a statement that stands or was rebuilt."""
    statement = use.statement
    if use.role is Role.CALL:
        return bool(scene.partner(statement)) or statement in scene.cited or is_cut(use, scene)
    if use.role is not Role.READ or use.is_owner:
        return False
    if statement.condition:  # one that stands is looked at test by test
        return statement in scene.went and any(one in scene.cited for one in statement.walk())
    return bool(scene.partner(statement)) or statement in scene.cited
