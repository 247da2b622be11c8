"""Advice that a fix passed over, and new statements that seem to stand in the wrong place."""

from collections.abc import Iterator, Sequence

from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.protection import NEEDS_GUARD
from git_grade.judging.requirements.release import is_scoped
from git_grade.judging.requirements.remedy import passed_over
from git_grade.judging.scene import Scene
from git_grade.judging.syntax import (
    bare,
    called,
    is_before,
    read_by,
    written_by,
)
from git_grade.judging.work import Work
from git_shared.code.words import terms_of

_AS_GOOD = ("guard", "enclosed", "release", "fallback", "suggestion")  # as the advice
_KEYWORDS = ("finally", "await", "defer")  # as advice, nothing else does their work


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


def misplaced(scene: Scene) -> Iterator[Check]:
    yield from _copies(scene)
    yield from _set_too_late(scene)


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


def _copies(scene: Scene) -> Iterator[Check]:
    """A call was copied to where it belongs, and not moved there."""
    for new in (one for one in scene.fresh if one.call and one.parent):
        if any(one is not new and one.text == new.text for one in scene.standing):
            yield doubted("twice", new.text)
