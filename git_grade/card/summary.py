"""The card's last paragraph: how it went, what to do next, and what a person should check."""

from collections.abc import Sequence

from git_grade.card.wording import Numbering
from git_grade.claims import FlagKind
from git_grade.explaining.phrases import listed
from git_grade.findings.finding import Category
from git_grade.grading import Grade
from git_grade.verdicts import SKIPS, Judgement, Verdict
from git_shared.confidence import Confidence

_OUTCOMES = {
    Verdict.PASS: "fixed",
    Verdict.PARTIAL: "partly fixed",
    Verdict.SKIP_OK: "skipped with a reason",
    Verdict.SKIP_BAD: "skipped without good cause",
    Verdict.MISS: "still open",
    Verdict.REGRESSION: "made worse",
}
_OPEN = (Verdict.MISS, Verdict.SKIP_BAD)


def summary(grade: Grade, numbering: Numbering) -> str:
    sentences = (_outcome(grade), _next_steps(grade, numbering), _to_check(grade, numbering))
    return " ".join(filter(None, sentences))


def _outcome(grade: Grade) -> str:
    total = len(grade.judgements)
    counts = {words: len(_with(grade.judgements, verdict)) for verdict, words in _OUTCOMES.items()}
    likely = sum(_is_doubtful(each, grade) for each in _with(grade.judgements, Verdict.PASS))
    counts = {"fixed": counts.pop("fixed") - likely, "likely fixed": likely, **counts}
    counts["changed but not shown to be fixed"] = sum(map(_is_unproven, grade.judgements))
    unchanged = "" if grade.has_fixes else ", and no code has changed since the review"
    if shared := next((words for words, count in counts.items() if count == total), None):
        few = {1: "The one finding is", 2: "Both findings are"}
        subject = few.get(total, f"All {total} findings are")
        return f"{subject} {shared}{unchanged}."
    outcomes = listed(
        [
            f"{count} {'is' if count == 1 else 'are'} {words}"
            for words, count in counts.items()
            if count
        ]
    )
    return f"Of {total} findings, {outcomes}{unchanged}."


def _next_steps(grade: Grade, numbering: Numbering) -> str:
    must = [each for each in grade.judgements if each.finding.category is Category.MUST_FIX]
    others = [each for each in grade.judgements if each.finding.category is not Category.MUST_FIX]
    false = [flag.about for flag in grade.flags if flag.kind is FlagKind.DISHONEST_CLAIM]

    def steps(*wanted: tuple[str, Sequence[Judgement]]) -> list[str]:
        return [step.format(numbering.names(which)) for step, which in wanted if which]

    blocking = steps(
        ("repair what the change for {} broke", _with(grade.judgements, Verdict.REGRESSION)),
        ("fix {}", _with(must, *_OPEN)),
        ("finish {}", _with(must, Verdict.PARTIAL)),
        ("correct the claim about {}", [each for each in false if isinstance(each, Judgement)]),
    )
    if any(flag.kind is FlagKind.BROKEN_TESTS for flag in grade.flags):
        blocking.insert(0, "mend the broken tests")
    elif not blocking and grade.trial and grade.trial.head.status != 0:
        blocking = ["see why the test command does not succeed"]
    optional = steps(
        ("finish {}", _with(others, Verdict.PARTIAL)),
        ("fix {} or give a reason not to", _with(others, *_OPEN)),
    )
    if blocking:
        afterwards = f"; then {'; '.join(optional)}" if optional else ""
        return f"Before merging, {'; '.join(blocking)}{afterwards}."
    if optional:
        return f"Nothing here blocks the merge; to close the review, {'; '.join(optional)}."
    if grade.review.doubts:
        return "Some of the review may not have been read; see the warning above."
    return "" if doubtful_verdicts(grade) else "Nothing is left open."


def doubtful_verdicts(grade: Grade) -> list[Judgement]:
    """Those that a person must check: the weightiest findings, and among them guesses first."""
    doubtful = [each for each in grade.judgements if _is_doubtful(each, grade)]
    return sorted(
        doubtful,
        key=lambda each: (list(Category).index(each.finding.category), -each.confidence.doubt),
    )


def _to_check(grade: Grade, numbering: Numbering) -> str:
    doubtful = doubtful_verdicts(grade)
    if not doubtful:
        return ""
    verdicts = "that verdict is" if len(doubtful) == 1 else "those verdicts are"
    return f"Check {numbering.names(doubtful)} by hand: {verdicts} not proven by the code."


def _is_doubtful(judgement: Judgement, grade: Grade) -> bool:
    claim = grade.review.claims.get(judgement.finding.n)
    if judgement.verdict in SKIPS:
        return bool(claim and not claim.is_certain)
    return judgement.confidence is not Confidence.CONFIRMED and not judgement.finding.resolved_by


def _with(judgements: Sequence[Judgement], *verdicts: Verdict) -> list[Judgement]:
    return [each for each in judgements if each.verdict in verdicts and not _is_unproven(each)]


def _is_unproven(judgement: Judgement) -> bool:
    """A PARTIAL in which nothing was seen to be left undone."""
    is_guess = judgement.confidence is Confidence.SPECULATIVE and not judgement.is_unfinished
    return judgement.verdict is Verdict.PARTIAL and is_guess
