"""From a review to its grade: find the fixes, judge them, weigh the claims, and score."""

from dataclasses import dataclass

from git_grade.claims import Flag, flags_for, with_skips
from git_grade.history.isolate import isolated_fixes
from git_grade.judging.judge import judge_findings
from git_grade.review import Review
from git_grade.scoring import Score, score
from git_grade.verdicts import Judgement
from git_shared.git.repository import Repository


@dataclass(frozen=True)
class Grade:
    review: Review
    judgements: tuple[Judgement, ...]
    flags: tuple[Flag, ...]
    score: Score
    has_fixes: bool


def grade(repo: Repository, review: Review) -> Grade:
    with isolated_fixes(repo, review) as (source, fixes):
        judgements, proactive = judge_findings(source, review.findings, fixes)
    judgements = with_skips(judgements, review.claims)
    flags = flags_for(judgements, review.claims, proactive)
    has_fixes = any(each.changes for each in fixes.values())
    return Grade(review, judgements, flags, score(judgements, flags), has_fixes)
