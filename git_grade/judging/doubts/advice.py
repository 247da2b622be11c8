"""Advice that a fix passed over."""

from collections.abc import Iterator, Sequence

from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.requirements.protection import NEEDS_GUARD
from git_grade.judging.requirements.release import is_scoped
from git_grade.judging.requirements.remedy import passed_over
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
    is_routed |= work.ask.offers_choice and work.is_in_place and not work.ask.suggestion
    is_routed |= (work.is_afar and not work.ask.suggestion) or work.is_rebuilt
    if advice and (work.keeps_cited_code or is_quote_left) and not is_routed:
        yield doubted("recommended", advice)
    spelled = (each.text for each in work.target.remedies if not each.is_fenced)
    advised = {*work.ask.advice.split(), *terms_of(" ".join(spelled))}
    is_scope = work.scene and any(map(is_scoped, work.scene.fresh))
    for word in () if is_scope or work.ask.offers_choice or work.is_rebuilt else _KEYWORDS:
        if word in advised and word not in work.after:
            yield doubted("recommended", word)
