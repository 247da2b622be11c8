"""What went with a fix, and what stayed, that the finding does not account for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from git_grade.findings.terms import names_in
from git_grade.judging.harms.ledger import is_at_fault
from git_grade.judging.requirements.alterations import acting_leaves
from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.protection import NEEDS_GUARD
from git_grade.judging.requirements.release import is_release, is_scoped
from git_grade.judging.requirements.remedy import passed_over
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    calls_of,
    is_before,
    is_log,
    is_name,
    is_one_of,
    is_operator,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement, StatementKind
from git_shared.code.words import terms_of

_AS_GOOD = ("guard", "enclosed", "release", "fallback", "suggestion")  # as the advice
_KEYWORDS = ("finally", "await", "defer")  # as advice, nothing else does their work
_FEW = 2  # statements; with more changed, the code was rebuilt
_NEARLY = 0.8  # of a string that was copied with a slip


def advice_passed_over(work: Work, checks: Sequence[Check]) -> Iterator[Check]:
    """A fix by another route does away with the faulty code, or keeps it from doing harm."""
    routes = (*_AS_GOOD, *(["some_guard"] if work.ask.is_about(*NEEDS_GUARD) else []))
    is_routed = any(each.state is State.SHOWN and each.key in routes for each in checks)
    quotes = work.target.quotes
    is_quote_left = work.is_in_place and quotes and all(work.growth(q.terms) >= 0 for q in quotes)
    advice = (work.ask.suggestion or "").strip() or passed_over(work)
    is_routed |= (work.is_afar and not work.ask.suggestion) or work.is_rebuilt
    if advice and (work.keeps_cited_code or is_quote_left) and not is_routed:
        yield doubted("recommended", advice)
    spelled = (each.text for each in work.target.remedies if not each.is_fenced)
    advised = {*work.ask.advice.split(), *terms_of(" ".join(spelled))}
    is_scope = work.scene and any(map(is_scoped, work.scene.fresh))
    for word in () if is_scope or work.ask.offers_choice or work.is_rebuilt else _KEYWORDS:
        if word in advised and word not in work.after:
            yield doubted("recommended", word)


def lost_beside(work: Work, scene: Scene) -> Iterator[Check]:
    """Beside the fix, another statement lost a call, a member, an operator or a value."""
    stale = [one for one in scene.stale if not is_log(one)]
    lost = _tokens(stale) - _tokens(work.with_helpers(scene.fresh))
    cited = (leaf for one in scene.cited for leaf in acting_leaves(one))
    mended = {leaf.token for leaf in cited if leaf.line in scene.cited_lines} & lost.keys()
    there = work.terms_now(scene) | work.revision.brought
    new_calls = {called(call) for one in scene.fresh for call in calls_of(one)} & work.gained.keys()
    is_rebuilt = sum(one not in scene.cited for one in stale) > _FEW or (
        work.is_rebuilt and not all(map(work.ask.has_term, new_calls))
    )
    for old in () if is_rebuilt else stale:
        new = scene.partner(old)
        beside = (leaf for leaf in acting_leaves(old) if leaf.line not in scene.cited_lines)
        gone = [leaf for leaf in beside if leaf.token in lost and _is_work(leaf)]
        is_meant = any(
            leaf.token in mended or is_at_fault(leaf.token) or work.ask.says(leaf.token)
            for leaf in gone
        )
        is_alone = {*scene.stale, *scene.fresh} <= {old, new} and len(work.running) < 2
        is_alone &= not mended
        for leaf in () if is_meant or is_alone or is_release(old) else gone:
            is_cut = new and (not new.condition or old.is_guard) and not leaf.string
            is_cut = is_cut and new and len(calls_of(new)) <= len(calls_of(old))
            if (
                not _lives_on(bare(leaf.token), there)
                if is_name(leaf)
                else is_cut and len(lost) <= 3
            ):
                yield doubted("lost", leaf.token, old.text)
    yield from _slips(work, scene)
    yield from _copies(scene)
    yield from _stores(scene)
    yield from _entries(work, scene, there)
    yield from _set_too_late(scene)


def _entries(work: Work, scene: Scene, there: set[str]) -> Iterator[Check]:
    """Beside the fix, a record lost one of its keys."""
    for effect in scene.effects if scene.is_cited_changed else ():
        pair = effect.old.pair if effect.old and not effect.new else None
        key = pair[0].string if pair and effect.before not in scene.cited else None
        if key and key not in there and not work.ask.says(key):
            yield doubted("lost", key, effect.statement.text)


def _set_too_late(scene: Scene) -> Iterator[Check]:
    """A local object is given a setting after the last thing was made of it."""
    own = set(map(bare, scene.matching.new.locals))
    for new in (one for one in scene.came if one.call and called(one.call).startswith("set")):
        name = bare(new.call.callee.receiver) if new.call and new.call.callee else ""
        users = [one for one in scene.after if name in read_by(one) and one not in scene.came]
        is_made = any(name in written_by(one) for one in scene.after) and name in own
        is_late = users and users[-1].assignment and is_before(users[-1], new)
        if is_made and is_late and not new.is_in_loop:
            yield doubted("guard", new.text)


def _stores(scene: Scene) -> Iterator[Check]:
    """The cited statement set a field, and its value now goes to a new variable alone."""
    stored = set().union(*map(written_by, scene.fresh))
    new = set(map(bare, scene.matching.new.locals - scene.matching.old.locals))
    is_diverted = any(written_by(one) & new for one in scene.standing)
    for old in scene.cited if is_diverted else ():
        target = old.assignment[0] if old.assignment else None
        is_field = target and target.children and "," not in target.text
        if target and is_field and stored.isdisjoint(written_by(old)):
            yield doubted("lost", target.text, old.text)


def _copies(scene: Scene) -> Iterator[Check]:
    """A call was copied to where it belongs, and not moved there."""
    for new in (one for one in scene.fresh if one.call and one.parent):
        is_last = new.parent and new.parent.kind is StatementKind.FINALLY
        twins = (one for one in scene.after if one is not new and one.text == new.text)
        if any(is_last or one in scene.standing for one in twins):
            yield doubted("twice", new.text)


def _slips(work: Work, scene: Scene) -> Iterator[Check]:
    """The fix lies in other code, and a string came out a little different."""
    was, now = (
        {leaf.token for one in side for leaf in acting_leaves(one) if leaf.string}
        for side in (scene.stale, scene.fresh)
    )
    is_beside = names_in(work.gained) and not work.ask.is_about("injection")
    for old, new in product(sorted(was - now), sorted(now - was)) if is_beside else ():
        if abs(len(new) - len(old)) <= 1 and SequenceMatcher(None, old, new).ratio() >= _NEARLY:
            yield doubted("other_number", new, old)


def _tokens(statements: Iterable[Statement]) -> Counter[str]:
    return Counter(leaf.token for one in statements for leaf in acting_leaves(one))


def _is_work(leaf: Node) -> bool:
    """Any but a variable, a type, a keyword or a bracket."""
    is_called = leaf.parent is not None and called(leaf.parent) == leaf.token
    is_member = (
        is_name(leaf)
        and names_in([bare(leaf.token)])
        and "type" not in leaf.kind
        and not leaf.is_variable
    )
    return bool(is_member) or is_called or leaf.is_literal or is_operator(leaf)


def _lives_on(name: str, there: set[str]) -> bool:
    """Also in a longer name. A length can be asked in many ways."""
    return any(new.startswith(name) for new in there) or is_one_of(calls().measures, name)
