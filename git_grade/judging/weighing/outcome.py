"""From a finding's links to its verdict, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from git_grade.judging.diff.revision import Revision
from git_grade.judging.reading.target import Target
from git_grade.judging.rules import Closeness, Kind, Signal, weights
from git_grade.judging.weighing.links import Link
from git_grade.judging.weighing.regressions import Regression
from git_grade.judging.weighing.remainder import Remainder, find_groundwork, find_remainder
from git_grade.verdicts import Verdict
from git_shared.confidence import Confidence

_PROOF = frozenset({Signal.SUGGESTION, Signal.RECOMMENDED, Signal.QUOTE_GONE})


@dataclass(frozen=True)
class Outcome:
    target: Target
    verdict: Verdict
    confidence: Confidence
    links: Sequence[Link]  # the best first
    remainder: Remainder | None = None
    groundwork: Link | None = None
    regression: Regression | None = None

    @cached_property
    def fixes(self) -> list[Link]:
        """The best edit, and the others that are surely part of the same fix."""
        found = [link for link in self.links if link.is_fix]
        return [link for link in found if link is found[0] or _is_sure_part(link)]


def decide(
    target: Target, links: Sequence[Link], regression: Regression | None, revision: Revision
) -> Outcome:
    if regression:
        return Outcome(
            target, Verdict.REGRESSION, regression.confidence, links, regression=regression
        )
    fixes = [link for link in links if link.is_fix]
    if not fixes:
        if groundwork := find_groundwork(target, links):
            return Outcome(
                target, Verdict.PARTIAL, Confidence.INFERRED, links, groundwork=groundwork
            )
        return Outcome(target, Verdict.MISS, _sureness_of_miss(target, links, revision), links)
    confidence = _sureness_of_fix(fixes)
    if remainder := find_remainder(target, links, revision):
        is_likely = remainder.is_evident and confidence is not Confidence.SPECULATIVE
        confidence = Confidence.INFERRED if is_likely else Confidence.SPECULATIVE
        return Outcome(target, Verdict.PARTIAL, confidence, links, remainder)
    return Outcome(target, Verdict.PASS, confidence, links)


def _is_sure_part(link: Link) -> bool:
    return bool(link.signals & _PROOF) or (link.is_telling and link.closeness >= Closeness.BESIDE)


def _sureness_of_fix(fixes: Sequence[Link]) -> Confidence:
    points = weights().points
    is_proved = any(
        link.points >= points.proved and link.closeness >= Closeness.SCOPE and link.signals & _PROOF
        for link in fixes
    )
    if is_proved:
        return Confidence.CONFIRMED
    return Confidence.INFERRED if fixes[0].points >= points.likely else Confidence.SPECULATIVE


def _sureness_of_miss(target: Target, links: Sequence[Link], revision: Revision) -> Confidence:
    """Confirmed only if the cited code is the same, and no edit anywhere could be the fix."""
    points = weights().points
    if any(link.can_fix and link.points >= points.close_call for link in links):
        return Confidence.SPECULATIVE
    if not revision.edits:
        return Confidence.CONFIRMED
    if not target.is_certain or any(map(_leaves_doubt, links)):
        return Confidence.INFERRED
    return Confidence.CONFIRMED


def _leaves_doubt(link: Link) -> bool:
    edit = link.edit
    if edit.kind is Kind.LAYOUT:  # brackets can change the meaning
        return link.closeness >= Closeness.BESIDE and edit.old_text.count("(") != (
            edit.new_text.count("(")
        )
    if not link.can_fix:
        # We may have failed to see that the finding is about a name, a comment or a place.
        is_about_code = any(concern.needs_code for concern in link.target.ask.concerns)
        is_plain = is_about_code or link.target.remedies or link.target.faults
        return edit.kind is not Kind.EXCUSE and link.closeness >= Closeness.BESIDE and not is_plain
    if link.closeness >= Closeness.BESIDE:
        return True
    if Signal.RIVAL in link.signals and not link.affinity:
        return False
    is_near = link.closeness >= Closeness.CONNECTED
    return is_near or link.is_telling or len(link.subjects(Signal.WORD)) > 1
