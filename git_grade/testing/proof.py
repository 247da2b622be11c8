"""What a trial makes of the verdicts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from git_grade.explaining.phrases import some_of
from git_grade.testing.results import Case, Result
from git_grade.testing.trial import MOST_RUNS, Trial
from git_grade.verdicts import Judgement, Quality, Verdict
from git_shared.confidence import Confidence
from git_shared.markdown import code
from git_shared.redaction import redact
from git_shared.text import shorten

_LONGEST_NAME = 160


def with_proof(judgement: Judgement, trial: Trial) -> Judgement:
    n = judgement.finding.n
    if broken := trial.broken.get(n):
        them = "it passes" if len(broken) == 1 else "they pass"
        return replace(
            judgement,
            verdict=Verdict.REGRESSION,
            confidence=Confidence.CONFIRMED,
            quality=None,
            feedback=f"This change breaks {case_names(broken)}: {them} with the change undone.",
            tests=tuple(map(case_name, broken)),
        )
    mended = trial.mended.get(n)
    if not mended or judgement.verdict is Verdict.REGRESSION:
        return judgement
    verbs = ("fails", "passes") if len(mended) == 1 else ("fail", "pass")
    shown = "{} {} without this change and {} with it".format(case_names(mended), *verbs)
    judgement = replace(judgement, tests=tuple(map(case_name, mended)))
    if _leaves_work(judgement):  # a test of one half says nothing of the other
        return replace(judgement, feedback=f"{judgement.feedback} So far, {shown}.".lstrip())
    if judgement.verdict is Verdict.MISS:
        return replace(
            judgement,
            verdict=Verdict.PASS,
            confidence=Confidence.INFERRED,
            quality=Quality.ADEQUATE,
            what_changed="The cited code behaves differently, by an edit there or in a callee.",
            feedback=f"{shown}; check that this is the fault that was found.",
        )
    is_well_done = judgement.verdict is Verdict.PASS and judgement.quality is not Quality.MINIMAL
    return replace(
        judgement,
        verdict=Verdict.PASS,
        confidence=Confidence.CONFIRMED,
        quality=judgement.quality if is_well_done else Quality.GOOD,
        feedback=f"Proven by the tests: {shown}.",
    )


def _leaves_work(judgement: Judgement) -> bool:
    is_sure = judgement.confidence is Confidence.CONFIRMED
    return judgement.verdict is Verdict.PARTIAL and (judgement.is_unfinished or is_sure)


def case_name(case: Case) -> str:
    return shorten(redact(str(case)), _LONGEST_NAME)


def case_names(cases: Sequence[Case]) -> str:
    return some_of([case_name(case) for case in cases])


def remarks_on(trial: Trial) -> Iterator[str]:
    """What the tests showed beside the verdicts, or why they showed nothing, as Markdown."""
    head = trial.head
    if head.status is None:
        yield f"The tests were {head.last_words}, so they show nothing."
    elif not head.tallies:
        words = code(shorten(redact(head.last_words), _LONGEST_NAME))
        said = f": {words}" if head.last_words else ""
        ending = f" It ended with status {head.status}{said}." if head.status else ""
        yield (
            "No test could be told from another in the command's output, so no verdict rests on it;"
            f" have it write JUnit XML, and mind that the copies hold only tracked files.{ending}"
        )
    elif failing := head.named(Result.FAILED):
        yield f"Failing at the head: {case_names(failing)}."
    if head.tallies and not (trial.mended or trial.broken):
        yield "No test is shown to depend on any one finding's fix."
    if trial.dropped:
        dropped = sorted(set(trial.dropped))
        yield f"Passed at the reviewed commit, and no longer run: {case_names(dropped)}."
    elif trial.fewer:
        yield f"Fewer tests pass at the head than at the reviewed commit, by {trial.fewer}."
    if trial.untried:
        yield f"After {MOST_RUNS} runs, {len(trial.untried)} of the findings were left untried."
