"""From a finding's links to its verdict, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from git_grade.findings.target import Target
from git_grade.judging.checks import hazards_changed
from git_grade.judging.edit import FixEdit
from git_grade.judging.links import TELLING, Link
from git_grade.judging.regressions import Regression
from git_grade.judging.remainder import Remainder, find_groundwork, find_remainder
from git_grade.judging.revision import Revision
from git_grade.rules.weights import Closeness, Signal, limits, weights
from git_grade.verdicts import Verdict
from git_shared.confidence import Confidence
from git_shared.diff.edit import EditKind

_PROOF = frozenset({Signal.SUGGESTION, Signal.RECOMMENDED, Signal.QUOTE_GONE})
_NOT_BEHAVIOUR = ("comment", "layout", "test")
_FOLLOWED = (TELLING - {Signal.QUOTE_GONE, Signal.NAME_GONE}) | {Signal.REWRITTEN}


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
        return [link for link in found if link is found[0] or _is_sure_part(link)]


def decide(
    target: Target,
    links: Sequence[Link],
    regression: Regression | None,
    loose: Sequence[FixEdit],
    revision: Revision,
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
        confidence = _sureness_of_miss(target, links, loose, revision)
        return Outcome(target, Verdict.MISS, confidence, links)
    confidence = _sureness_of_fix(fixes)
    if remainder := find_remainder(target, links, revision):
        is_likely = remainder.is_evident and confidence is not Confidence.SPECULATIVE
        confidence = Confidence.INFERRED if is_likely else Confidence.SPECULATIVE
        return Outcome(target, Verdict.PARTIAL, confidence, links, remainder)
    return Outcome(target, Verdict.PASS, confidence, links)


def _is_sure_part(link: Link) -> bool:
    return bool(link.signals & _PROOF) or (link.is_telling and link.closeness >= Closeness.BESIDE)


def _sureness_of_fix(fixes: Sequence[Link]) -> Confidence:
    if any(map(_is_proof, fixes)):
        return Confidence.CONFIRMED
    is_likely = any(
        link.points >= weights().points.likely and _is_as_advised(link) for link in fixes
    )
    return Confidence.INFERRED if is_likely else Confidence.SPECULATIVE


def _is_as_advised(link: Link) -> bool:
    """False for a small edit that has none of the code that the finding recommends."""
    is_slight = link.edit.size <= limits().small_fix and link.edit.is_to_code and link.edit.gained
    return not (link.target.remedies and is_slight and link.signals.isdisjoint(_FOLLOWED))


def _is_proof(link: Link) -> bool:
    """Code that the finding shows came or went, or the very change that it names was made."""
    if link.closeness < Closeness.SCOPE or not _is_as_advised(link):
        return False
    if link.signals & _PROOF:
        return link.points >= weights().points.proved
    met, edit = link.subjects(Signal.CONCERN), link.edit
    return link.closeness is Closeness.CITED and (
        ("removal" in met and not edit.gained)
        or ("naming" in met and bool(edit.renames))
        or ("injection" in met and any(change < 0 for change in hazards_changed(edit).values()))
    )


def _sureness_of_miss(
    target: Target, links: Sequence[Link], loose: Sequence[FixEdit], revision: Revision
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
    return not (is_bystander and edit.holder in edit.old.function_names)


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
