"""From a review to its grade: find the fixes, judge them, weigh the claims, and score."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct, field

from git_grade.claims import BrokenTests, Flag, FlagKind, flags_for, with_reviewers_word, with_skips
from git_grade.history.isolate import isolated_fixes
from git_grade.hunks import with_hunks
from git_grade.judgements import judge_findings
from git_grade.review import Review
from git_grade.scoring import Score, score
from git_grade.verdicts import Judgement, Opinion
from git_shared.git.repository import Repository

if TYPE_CHECKING:
    from git_grade.testing.command import SuiteCommand
    from git_grade.testing.trial import Trial
    from git_shared.tools.model.ask import Model


class Grade(Struct, frozen=True):
    review: Review
    judgements: tuple[Judgement, ...]
    flags: tuple[Flag, ...]
    score: Score
    has_fixes: bool
    opinions: Mapping[int, Opinion] = field(default_factory=dict)  # by the finding's `n`
    trial: "Trial | None" = None


def grade(
    repo: Repository,
    review: Review,
    model: "Model | None" = None,
    suite: "SuiteCommand | None" = None,
) -> Grade:
    trial, broken = None, []
    opinions: dict[int, Opinion] = {}
    with isolated_fixes(repo, review) as (source, fixes):
        judgements, proactive = judge_findings(source, review.findings, fixes)
        judgements = with_hunks(source, judgements, fixes)
        has_fixes = any(each.changes for each in fixes.values())
        if suite and has_fixes:
            from git_grade.testing.proof import case_name, with_proof
            from git_grade.testing.trial import run_trial

            trial = run_trial(source, suite, judgements, fixes)
            judgements = tuple(with_proof(each, trial) for each in judgements)
            if names := tuple(map(case_name, trial.unblamed)):
                broken = [Flag(FlagKind.BROKEN_TESTS, BrokenTests(names))]
        judgements = with_skips(judgements, review.claims)
        if model:
            from git_grade.model_review import second_opinions, with_opinion

            opinions = second_opinions(model, source, judgements, fixes)
            judgements = tuple(with_opinion(one, opinions.get(one.finding.n)) for one in judgements)
    judgements = tuple(map(with_reviewers_word, judgements))
    flags = (*broken, *flags_for(judgements, review.claims, proactive))
    return Grade(review, judgements, flags, score(judgements, flags), has_fixes, opinions, trial)
