"""Which tests each fix mends or breaks, found by running them with and without it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct, field

from git_grade.findings.finding import Category
from git_grade.fixes import Fixes
from git_grade.history.scratch import ScratchRepository
from git_grade.patch import Patch
from git_grade.testing.bodies import calls, reads_the_source
from git_grade.testing.command import SuiteCommand
from git_grade.testing.copies import Copies, scratch_folder
from git_grade.testing.results import Case, Result, Run
from git_grade.testing.shares import Share, shares_of
from git_grade.testing.trees import Trees
from git_grade.verdicts import Judgement, Verdict
from git_shared.confidence import Confidence
from git_shared.git.repository import Repository

MOST_RUNS = 16
_MOST_EXAMINED = 20
_CANNOT_START = (126, 127)


class Trial(Struct):
    command: str
    runs: list[tuple[str, Run]] = field(default_factory=list)  # with where; the head's is first
    mended: dict[int, list[Case]] = field(default_factory=dict)  # by the finding's `n`
    broken: dict[int, list[Case]] = field(default_factory=dict)
    unblamed: list[Case] = field(default_factory=list)  # broken, by no one finding's fix
    dropped: list[Case] = field(default_factory=list)  # they passed, and are no longer run
    fewer: int = 0  # how many less were run at the head than at the reviewed commit
    untried: list[Judgement] = field(default_factory=list)  # for want of runs

    @property
    def head(self) -> Run:
        return self.runs[0][1]


def run_trial(
    repo: Repository,
    command: SuiteCommand,
    judgements: Sequence[Judgement],
    fixes: Mapping[str, Fixes],
) -> Trial:
    """At least one of `fixes` must change something."""
    with scratch_folder() as folder:
        # One that exists already holds trees that we need.
        scratch = repo if isinstance(repo, ScratchRepository) else ScratchRepository(repo, folder)
        copies = Copies(scratch, folder, command)
        trial = Trial(command.text, copies.runs)
        rounds = [Trees(scratch, Patch(scratch, each)) for each in fixes.values() if each.changes]
        head = copies.run(rounds[0].after, "at the head")
        if head.status is None or (head.status in _CANNOT_START and not head.tallies):
            return trial
        for trees in rounds:
            own = [one for one in judgements if one.finding.reviewed == trees.patch.fixes.reviewed]
            _Round(trial, copies, trees).run(own)
        _settle_unblamed(trial, copies, rounds[0].after)
    return trial


class _Round:
    """The findings that were written on one commit."""

    def __init__(self, trial: Trial, copies: Copies, trees: Trees) -> None:
        self._trial, self._copies, self._trees, self._head = trial, copies, trees, trial.head

    def run(self, judgements: Sequence[Judgement]) -> None:
        trial, head = self._trial, self._head
        if len(trial.runs) + 2 > MOST_RUNS:
            trial.untried += judgements
            return
        at = f"at {self._trees.patch.fixes.reviewed[:7]}"
        reviewed = self._copies.run(self._trees.before, f"{at}, the reviewed commit")
        if not head.tallies:
            return
        overlaid = self._copies.run(self._trees.with_new_tests(), f"{at} with the fix's tests")
        failing = head.named(Result.FAILED)
        trial.dropped += _dropped(reviewed, head)
        if head.status == 0:
            trial.fewer = max(
                trial.fewer, reviewed.count(Result.PASSED) - head.count(Result.PASSED)
            )
        trial.unblamed += [
            case
            for case in failing
            if reviewed.result_of(case) is Result.PASSED
            or (overlaid.passes(case, head) and reviewed.result_of(case) is not Result.FAILED)
        ]
        suspects = [case for case in failing if reviewed.result_of(case) is not Result.FAILED]
        suspects = [case for case in suspects if overlaid.result_of(case) is not Result.FAILED]
        may_mend = any(
            not case.name or head.passes(case, overlaid) for case in overlaid.named(Result.FAILED)
        )
        if suspects or may_mend or overlaid.status is None:
            for share in sorted(shares_of(judgements, self._trees), key=_urgency):
                self._try(share, overlaid, suspects)

    def _try(self, share: Share, overlaid: Run, suspects: Sequence[Case]) -> None:
        judgement, head = share.judgement, self._head
        undone = share.pieces if suspects else share.inside or share.pieces
        tree = self._trees.without(undone)
        if not self._copies.has_run(tree):
            if _is_proven(judgement) and not suspects:
                return
            if len(self._trial.runs) >= MOST_RUNS - 1:  # the last is kept for the head
                self._trial.untried.append(judgement)
                return
        run = self._copies.run(tree, f"without the fix for finding {judgement.finding.label}")
        if broken := [case for case in suspects if run.passes(case, head)]:
            self._trial.broken[judgement.finding.n] = broken
        failing = [case for case in run.named(Result.FAILED) if head.passes(case, run)]
        if any(overlaid.passes(case, run) for case in failing):
            return  # the rest of the fixes need these hunks, so a failure shows nothing
        named = [case for case in failing if case.name][:_MOST_EXAMINED]
        is_inside = undone == share.inside
        if mended := [case for case in named if self._exercises(case, share, is_inside)]:
            self._trial.mended[judgement.finding.n] = mended

    def _exercises(self, case: Case, share: Share, is_inside: bool) -> bool:
        """`is_inside`: it failed for want of hunks in the cited code, so it depends on that."""
        if is_inside and not reads_the_source(case, share.judgement.path or "", self._trees):
            return True
        return bool(share.definition and calls(case, share.definition, self._trees))


def _is_proven(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.PASS and judgement.confidence is Confidence.CONFIRMED


def _urgency(share: Share) -> tuple[bool, int]:
    return _is_proven(share.judgement), list(Category).index(share.judgement.finding.category)


def _dropped(reviewed: Run, head: Run) -> Iterator[Case]:
    """Known only where every test is named, and the head's run went to its end."""
    is_whole = len(head.named(Result.PASSED)) >= max(1, head.count(Result.PASSED))
    for case in reviewed.named(Result.PASSED):
        result = head.result_of(case)
        if result is Result.SKIPPED or (not result and is_whole and head.status == 0):
            yield case


def _settle_unblamed(trial: Trial, copies: Copies, head: str) -> None:
    """A test is called broken only if it fails twice, since it may be flaky."""
    if not trial.broken and not trial.unblamed:
        return
    again = copies.run(head, "at the head again", again=True)
    failing = set(again.named(Result.FAILED))
    steady = {n: [case for case in cases if case in failing] for n, cases in trial.broken.items()}
    trial.broken = {n: cases for n, cases in steady.items() if cases}
    blamed = {case for cases in trial.broken.values() for case in cases}
    trial.unblamed = sorted(set(trial.unblamed) & failing - blamed)
