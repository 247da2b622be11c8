"""What went with a fix, and what stayed, that the finding does not account for."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from git_grade.findings.ask import Snippet, Stance
from git_grade.findings.terms import names_in
from git_grade.judging.harms.ledger import is_at_fault
from git_grade.judging.requirements.alterations import acting_leaves
from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.protection import NEEDS_GUARD
from git_grade.judging.requirements.release import is_release
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import bare, called, is_log, is_name, is_one_of, is_operator
from git_grade.judging.work import Work
from git_grade.rules.calls import calls
from git_shared.code.nodes import Node
from git_shared.code.statements import Statement
from git_shared.code.words import words_of

_LONGEST_NAME = 7  # terms; longer code in prose is an example, which a fix seldom copies
_AS_GOOD = ("guard", "enclosed", "release", "fallback", "suggestion")  # as the advice
_FEW = 3  # tokens; with more gone, the code was rebuilt
_NEARLY = 0.8  # of a string that was copied with a slip


def advice_passed_over(work: Work, checks: Sequence[Check]) -> Iterator[Check]:
    """A fix by another route does away with the faulty code, or keeps it from doing harm."""
    routes = (*_AS_GOOD, *(["some_guard"] if work.ask.is_about(*NEEDS_GUARD) else []))
    is_routed = any(each.state is State.SHOWN and each.key in routes for each in checks)
    quotes = work.target.quotes
    is_quote_left = work.is_in_place and quotes and all(work.growth(q.terms) >= 0 for q in quotes)
    if (work.keeps_cited_code or is_quote_left) and not (is_routed or work.is_afar):
        offers = list(_offers(work))
        if work.ask.suggestion or (offers and not any(_is_taken(one, work) for one in offers)):
            yield doubted("recommended", (work.ask.suggestion or offers[0].text).strip())


def _offers(work: Work) -> Iterator[Snippet]:
    """Code that the finding proposes, and that the file did not have."""
    for each in work.ask.snippets:
        is_example = not each.is_fenced and len(each.terms) > _LONGEST_NAME
        is_last_word = each.is_closing and " " not in each.text
        is_last_word &= not each.text.endswith(("Error", "Exception"))
        is_offered = (each.stance is Stance.REMEDY or is_last_word) and names_in(each.terms)
        is_known = any(version.find(each.terms) for version in work.target.versions)
        if is_offered and not (is_example or is_known):
            yield each


def _is_taken(offer: Snippet, work: Work) -> bool:
    """Its last name came, by itself or as a part of another: `toHashSet` for `Set`."""
    new = names_in(offer.terms) - set(work.before) or names_in(offer.terms)
    last = next(term for term in reversed(offer.terms) if term in new)
    return any({*words_of(last)} <= {*words_of(name)} for name in names_in(work.gained))


def lost_beside(work: Work, scene: Scene) -> Iterator[Check]:
    """Beside the fix, another statement lost a call, a member, an operator or a value."""
    stale = [one for one in scene.stale if not is_log(one)]
    lost = _tokens(stale) - _tokens(work.with_helpers(scene.fresh))
    mended = _tokens(scene.cited) - _tokens(scene.standing)
    there = work.terms_now(scene) | work.revision.brought
    for old in (one for one in stale if one not in scene.cited):
        new = scene.partner(old)
        gone = [leaf for leaf in acting_leaves(old) if leaf.token in lost and _is_work(leaf)]
        is_meant = any(
            leaf.token in mended or is_at_fault(leaf.token) or work.ask.says(leaf.token)
            for leaf in gone
        )
        is_alone = {*scene.stale, *scene.fresh} <= {old, new} and len(work.running) < 2
        for leaf in () if is_meant or is_alone or is_release(old) else gone:
            is_cut = new and (not new.condition or old.is_guard) and len(lost) <= _FEW
            if not _lives_on(bare(leaf.token), there, work) if is_name(leaf) else is_cut:
                yield doubted("lost", leaf.token, old.text)
    yield from _slips(work, scene)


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
    is_member = is_name(leaf) and "type" not in leaf.kind and not leaf.is_variable
    return is_member or is_called or leaf.is_literal or is_operator(leaf)


def _lives_on(name: str, there: set[str], work: Work) -> bool:
    """Also in a longer name, or as another way to measure."""
    is_measure = is_one_of(calls().measures, name)
    return any(new.startswith(name) for new in there) or (
        is_measure and any(is_one_of(calls().measures, new) for new in work.gained)
    )
