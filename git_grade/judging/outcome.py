"""From a finding's links to its verdict, and how sure that is."""

from collections.abc import Sequence, Set
from functools import cached_property
from itertools import chain

from msgspec import Struct

from git_grade.findings.ask import Stance
from git_grade.findings.target import Target
from git_grade.judging.doubts.all import find_doubts
from git_grade.judging.edit import FixEdit
from git_grade.judging.harms.harm import Regression
from git_grade.judging.links import Link
from git_grade.judging.proof import is_proved
from git_grade.judging.remainder import Remainder, find_groundwork, find_remainder
from git_grade.judging.requirements.all import check_all
from git_grade.judging.requirements.bearing import bearing_effects
from git_grade.judging.requirements.check import Check, State, flawed, still_open
from git_grade.judging.revision import Revision
from git_grade.judging.work import Work, is_free, links_of_work
from git_grade.rules.weights import Closeness, Signal, weights
from git_grade.verdicts import Verdict
from git_shared.confidence import Confidence
from git_shared.diff.edit import EditKind

_SHOWS_CODE = frozenset({Signal.SUGGESTION, Signal.RECOMMENDED, Signal.QUOTE_GONE})
_ROUTES = ("guard", "some_guard", "kept_apart", "release", "enclosed")  # as good as the advice
_HALVES = ("suggestion_omits", "not_all_added", "not_all_treated")  # the rest was done
_NOT_BEHAVIOUR = ("comment", "layout", "test")


class Outcome(Struct, frozen=True, dict=True):
    target: Target
    verdict: Verdict
    confidence: Confidence
    links: Sequence[Link]  # the best first
    remainder: Remainder | None = None
    lead: Link | None = None  # an edit that may be the fix, or its start, with too little to show
    regression: Regression | None = None
    checks: Sequence[Check] = ()

    def first(self, state: State) -> Check | None:
        return next((check for check in self.checks if check.state is state), None)

    @cached_property
    def work(self) -> set[FixEdit]:
        """The edits that may be part of the fix, sure or not."""
        near = (link for link in self.links if link.can_fix and link.closeness >= Closeness.SCOPE)
        return {
            link.edit
            for link in (*self.fixes, *near)
            if Signal.RIVAL not in link.signals or link.is_fix
        }

    @cached_property
    def fixes(self) -> list[Link]:
        """The best edit, and the others that are surely part of the same fix."""
        found = [link for link in self.links if link.is_fix]
        sure = [link for link in found if link is found[0] or _is_sure_part(link)]
        return [self.lead] if self.lead else sure or links_of_work(self.links)[:1]


def decide(
    work: Work, links: Sequence[Link], regression: Regression | None, loose: Set[FixEdit]
) -> Outcome:
    target, revision = work.target, work.revision
    if regression:
        return Outcome(
            target, Verdict.REGRESSION, regression.confidence, links, regression=regression
        )
    checks = check_all(work) if work.links else []
    shown = [check for check in checks if check.state is State.SHOWN]
    is_flawed = any(check.state is State.FLAWED for check in checks)
    if not any(link.is_fix for link in links) and (is_flawed or not _is_found(work, checks)):
        if groundwork := find_groundwork(target, links):
            return _partial(work, links, groundwork, Confidence.INFERRED, flawed("groundwork"))
        begun = (*_HALVES, *(["suggestion_differs"] if work.is_in_place else []))
        is_begun = any(each.state is State.FLAWED and each.key in begun for each in checks)
        if (is_begun or not is_flawed) and (lead := _lead(work, links, loose)):
            if flaw := next((each for each in checks if each.state is State.FLAWED), None):
                return _partial(work, links, lead, Confidence.INFERRED, flaw)
            wanting = (each for each in checks if each.state is State.OPEN and each.code)
            check = next(wanting, still_open("may_be"))
            return _partial(work, links, lead, Confidence.SPECULATIVE, check)
        confidence = _sureness_of_miss(target, links, loose, revision)
        return Outcome(target, Verdict.MISS, confidence, links, checks=checks)
    is_rerouted = any(each.key in _ROUTES for each in shown)
    remainder = find_remainder(target, links, revision, is_rerouted=is_rerouted)
    is_doubted = any(check.state is State.DOUBTED for check in checks)
    if is_flawed or is_doubted or remainder or not shown:
        is_seen = is_flawed or (remainder and remainder.is_evident and shown)
        confidence = Confidence.INFERRED if is_seen else Confidence.SPECULATIVE
        return Outcome(target, Verdict.PARTIAL, confidence, links, remainder, checks=checks)
    if doubt := next(find_doubts(work, checks), None):
        checks = [doubt, *checks]
        return Outcome(target, Verdict.PARTIAL, Confidence.SPECULATIVE, links, checks=checks)
    confidence = _sureness_of_pass(work, checks, links, loose)
    return Outcome(target, Verdict.PASS, confidence, links, checks=checks)


def _partial(
    work: Work, links: Sequence[Link], lead: Link, confidence: Confidence, check: Check
) -> Outcome:
    return Outcome(work.target, Verdict.PARTIAL, confidence, links, lead=lead, checks=[check])


def _lead(work: Work, links: Sequence[Link], loose: Set[FixEdit]) -> Link | None:
    """A change to running code that could be the fix, and that no other finding accounts for."""
    for link in links if work.target.sites else ():
        is_near = link.closeness >= Closeness.BESIDE or (
            link.closeness >= Closeness.FILE and _may_mend_from_afar(link.edit, work.target)
        )
        is_near |= bool(work.scene and link in work.links and bearing_effects(work.scene))
        is_around_fault = (
            link.closeness is Closeness.CITED
            and Signal.QUOTE_STANDS in link.signals
            and (
                work.target.remedies
                or any(one.stance is Stance.FAULT for one in work.target.faults)
            )
        )
        if (
            link.can_fix
            and link.edit in loose
            and is_free(link)
            and is_near
            and not is_around_fault
        ):
            return link
    return None


def _is_found(work: Work, checks: Sequence[Check]) -> bool:
    """Whether the syntax points to a fix in edits that share few words with the finding."""
    if not work.is_focused or not (work.scene or work.is_afar):
        return False
    shown = [each for each in checks if each.state is State.SHOWN]
    if any(not each.is_guess and each.key != "concern" for each in shown):
        return True
    return work.is_among_few and bool(
        shown or any(each.key in ("from_afar", "in_caller") for each in checks)
    )


def _is_sure_part(link: Link) -> bool:
    return bool(link.signals & _SHOWS_CODE) or (
        link.is_telling and link.closeness >= Closeness.BESIDE
    )


def _sureness_of_pass(
    work: Work, checks: Sequence[Check], links: Sequence[Link], loose: Set[FixEdit]
) -> Confidence:
    near = (x.edit for x in links if x.closeness >= Closeness.CONNECTED and is_free(x))
    if is_proved(work, checks, chain(near, (x for x in work.neighbours if x in loose))):
        return Confidence.CONFIRMED
    is_seen = any(check.state is State.SHOWN and not check.is_guess for check in checks)
    is_tied = any(link.points >= weights().points.likely and link.affinity for link in work.links)
    return Confidence.INFERRED if is_seen or is_tied else Confidence.SPECULATIVE


def _sureness_of_miss(
    target: Target, links: Sequence[Link], loose: Set[FixEdit], revision: Revision
) -> Confidence:
    """Confirmed only if the cited code is the same, and no edit anywhere could be the fix."""
    if any(map(_is_close_call, links)):
        return Confidence.SPECULATIVE
    if not revision.edits:
        return Confidence.CONFIRMED
    if not target.is_certain or any(map(_leaves_doubt, links)):
        return Confidence.INFERRED
    is_open = any(_may_mend_from_afar(edit, target) for edit in loose)
    return Confidence.INFERRED if is_open else Confidence.CONFIRMED


def _is_close_call(link: Link) -> bool:
    is_own = link.closeness is Closeness.CITED and Signal.RIVAL not in link.signals
    return link.can_fix and (is_own or link.points >= weights().points.close_call)


def _may_mend_from_afar(edit: FixEdit, target: Target) -> bool:
    """A fix in another layer need share no word with the finding; a typo has no such fix."""
    concerns = target.ask.concerns
    if concerns and all(each.is_in_place or each.name in _NOT_BEHAVIOUR for each in concerns):
        return False
    is_bystander = edit.old in target.versions and edit.old.counts[edit.holder] == 1
    is_on_cited_name = not target.cited_members.isdisjoint(edit.before + edit.after)
    return is_on_cited_name or not (is_bystander and edit.holder in edit.old.function_names)


def _leaves_doubt(link: Link) -> bool:
    edit = link.edit
    if edit.kind is EditKind.LAYOUT:
        return False
    if not link.can_fix:
        # We may have failed to see that the finding is about a name, a comment or a place.
        is_plain = link.target.wants_code or link.target.remedies or link.target.faults
        is_reworded = (
            edit.is_to_comment and link.closeness is Closeness.CITED and bool(edit.removed)
        )
        is_close = link.closeness >= Closeness.BESIDE and edit.kind is not EditKind.EXCUSE
        return is_close and (is_reworded or not is_plain)
    if link.closeness >= Closeness.BESIDE:
        return True
    if Signal.RIVAL in link.signals and (not link.affinity or link.closeness <= Closeness.FILE):
        return False
    return link.closeness >= Closeness.CONNECTED or link.affinity > 0
