"""Auditing a small fix that would otherwise pass."""

from collections.abc import Iterator, Sequence

from git_grade.findings.ask import Stance
from git_grade.findings.terms import names_in
from git_grade.judging.doubts import names, places
from git_grade.judging.doubts.sameness import is_only_respelled
from git_grade.judging.requirements.check import Check, State, doubted
from git_grade.judging.syntax import ARITHMETIC
from git_grade.judging.work import Work
from git_shared.code.words import terms_of


def find_doubts(work: Work, checks: Sequence[Check]) -> Iterator[Check]:
    if not (work.is_focused and work.site and work.running) or work.target.is_on_test:
        return
    shown = [each for each in checks if each.state is State.SHOWN]
    is_replacing = bool(work.lost) and work.is_in_place
    is_as_told = is_replacing and any(each.is_exact for each in shown)
    if not (is_as_told or (work.is_tidy_up and not work.is_afar)) and is_only_respelled(work):
        yield doubted("same")
    yield from names.doubts(work, work.site)
    yield from places.doubts(work, work.site)
    is_routed = any(
        not each.is_guess and each.key not in ("concern", "recommended") for each in shown
    )
    yield from _still_open(work, checks, is_routed=is_routed)


def _still_open(work: Work, checks: Sequence[Check], *, is_routed: bool) -> Iterator[Check]:
    """A fix has to take all of the advice that it starts on, unless it has a route of its own."""
    told = {each.text for step in work.ask.steps for each in step.snippets}
    there = work.terms_now(work.scene) if work.scene else set(work.after)
    refused = {each.text for each in work.target.faults if each.stance is Stance.FAULT}
    is_started = any(each.state is State.SHOWN and each.key == "recommended" for each in checks)
    for each in (each for each in checks if each.state is State.OPEN and each.code):
        terms = terms_of(each.code)
        if each.key == "recommended" and is_started and not work.is_afar:
            is_formula = len(terms) > 2 and not ARITHMETIC.isdisjoint(terms)
            is_name_left = each.code in told and not is_routed and names_in(terms[-1:]) - there
            if is_name_left or (is_formula and not set(terms) <= set(work.after)):
                yield doubted("not_all_added", each.code)
        elif is_routed:
            continue
        elif each.key == "still_raw" and not work.is_in_place and not work.lost:
            yield doubted("still_raw", each.code)
        elif each.key == "stands" and each.code in refused and terms[-1] in work.after:
            yield doubted("stands", each.code)
