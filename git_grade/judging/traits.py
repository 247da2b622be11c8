"""What stands out about a fix, and the quality tag that follows from it."""

from msgspec import Struct

from git_grade.findings.terms import vocabulary
from git_grade.judging.edit import FixEdit
from git_grade.judging.outcome import Outcome
from git_grade.judging.requirements.check import State
from git_grade.judging.revision import Revision
from git_grade.rules.weights import Closeness, Signal, limits
from git_grade.verdicts import Quality, Verdict
from git_shared.code.roles import Role
from git_shared.confidence import Confidence
from git_shared.diff.edit import EditKind
from git_shared.place import Place

# Concerns whose fixes change no behaviour that a test could show, and those that may grow large.
_TIDYING = ("comment", "spelling", "naming", "layout", "moving", "typing", "removal", "reuse")
_OPEN_ENDED = ("reuse", "moving", "test", "definition", "constant")


class Traits(Struct, frozen=True):
    lines: int  # changed for this finding, tests aside
    cited_lines: int
    is_oversized: bool
    is_testable: bool
    test: Place | None
    has_tests: bool  # some came that may cover it
    excuse: FixEdit | None
    fault: str  # quoted code that went, and would be as wrong anywhere else
    leftovers: tuple[Place, ...]  # where it still stands


def traits_of(outcome: Outcome, revision: Revision) -> Traits:
    target, best = outcome.target, outcome.fixes[0]
    own = [link.edit for link in outcome.fixes if not link.edit.is_to_test]
    # A large rewrite serves many findings, and a distant edit may.
    near_fixes = (link.edit for link in outcome.fixes if link.closeness >= Closeness.SCOPE)
    growth = sum(
        len(edit.added)
        for edit in near_fixes
        if edit in own and edit.kind is EditKind.CODE and len(edit.removed) <= limits().small_fix
    )
    cited = sum(len(site.lines) for site in target.sites)
    is_large = growth >= max(limits().oversized_lines, limits().oversized_factor * cited)
    met = best.subjects(Signal.CONCERN)
    is_tidying = bool(met) and all(name in _TIDYING for name in met)
    is_source = (
        best.edit in own and best.edit.kind is EditKind.CODE and best.edit.new.role is Role.SOURCE
    )
    is_testable = is_source and not is_tidying and any(edit.added for edit in outcome.work)
    near = (link for link in outcome.links if link.closeness >= Closeness.BESIDE)
    excuses = (link.edit for link in near if link.edit.kind is EditKind.EXCUSE and not link.can_fix)
    reach = range(best.edit.new_at - 1, best.edit.new_at + len(best.edit.added) + 1)
    return Traits(
        sum(edit.size for edit in outcome.work if not edit.is_to_test),
        cited,
        is_large and cited > 0 and not target.ask.is_about(*_OPEN_ENDED),
        is_testable,
        _covering_test(outcome, revision) if is_testable else None,
        any(_may_cover(outcome, test) for test in revision.tests),
        next(
            (edit for edit in excuses if edit.new is best.edit.new and edit.new_at in reach), None
        ),
        *(("", ()) if is_tidying else _leftovers(outcome, revision)),
    )


def quality_of(outcome: Outcome, traits: Traits) -> Quality:
    if left := outcome.remainder:
        is_mostly_done = left.done > len(left.places) + len(left.steps)
        return Quality.ADEQUATE if is_mostly_done else Quality.MINIMAL
    if outcome.verdict is Verdict.PARTIAL:
        return Quality.MINIMAL if outcome.first(State.FLAWED) else Quality.ADEQUATE
    if traits.is_oversized:
        return Quality.OVER_ENGINEERED
    if traits.excuse:
        return Quality.MINIMAL
    if traits.leftovers or outcome.confidence is Confidence.SPECULATIVE:
        return Quality.ADEQUATE
    signals = outcome.fixes[0].signals
    is_exact = {Signal.RECOMMENDED, Signal.QUOTE_GONE} <= signals and not traits.is_testable
    return Quality.EXCELLENT if traits.test or is_exact else Quality.GOOD


def _covering_test(outcome: Outcome, revision: Revision) -> Place | None:
    """A changed test that asserts, names the fixed code, and speaks of the finding."""
    names = _fixed_names(outcome)
    tests = (test for test in revision.tests if not names.isdisjoint(test.after))
    best = max(tests, key=lambda test: _shared_words(outcome, test), default=None)
    return best.place if best and _shared_words(outcome, best) else None


def _may_cover(outcome: Outcome, test: FixEdit) -> bool:
    return bool(_shared_words(outcome, test) or _fixed_names(outcome).intersection(test.after))


def _fixed_names(outcome: Outcome) -> set[str]:
    return {outcome.fixes[0].edit.holder, *outcome.target.holders} - {""}


def _shared_words(outcome: Outcome, test: FixEdit) -> int:
    topic = outcome.target.ask.words | outcome.fixes[0].edit.words
    return len((topic - vocabulary(_fixed_names(outcome))) & test.words)


def _leftovers(outcome: Outcome, revision: Revision) -> tuple[str, tuple[Place, ...]]:
    target = outcome.target
    gone = {text for link in outcome.fixes for text in link.subjects(Signal.QUOTE_GONE)}
    telling = (each for each in target.faults if len(each.terms) > 2 and not each.is_fenced)
    fault = next((each for each in telling if each.text in gone), None)
    if fault is None or not outcome.fixes[0].edit.is_to_code:
        return "", ()
    return fault.text, tuple(
        Place(version.path, line)
        for version in map(revision.latest, target.versions)
        for line in version.find(fault.terms)
    )
