"""A verdict for each finding."""

from collections.abc import Mapping, Sequence

from git_grade.findings import Finding
from git_grade.fixes import Fixes
from git_grade.verdicts import Judgement, Place, ProactiveFix, Quality, Verdict
from git_shared.confidence import Confidence
from git_shared.git.repository import Repository


def judge_findings(
    repo: Repository, findings: Sequence[Finding], fixes: Mapping[str, Fixes]
) -> tuple[tuple[Judgement, ...], tuple[ProactiveFix, ...]]:
    """One judgement for each finding, in order. `fixes` is keyed by the reviewed commit."""
    return tuple(_by_overlap(finding, fixes[finding.reviewed]) for finding in findings), ()


def _by_overlap(finding: Finding, fixes: Fixes) -> Judgement:
    for location in finding.locations:
        for change in fixes.changes:
            if not f"/{change.old_path}".endswith(f"/{location.path}"):
                continue
            for hunk in change.hunks:
                if not location.lines or any(
                    hunk.old.start <= lines.stop and lines.start <= hunk.old.stop
                    for lines in location.lines
                ):
                    return Judgement(
                        finding,
                        Verdict.PASS,
                        Confidence.INFERRED,
                        change.old_path,
                        (Place(change.path, hunk.new.start),),
                        "The cited lines changed.",
                        "Check that the edit answers the finding.",
                        Quality.GOOD,
                    )
    unchanged = "The cited lines are unchanged."
    return Judgement(finding, Verdict.MISS, Confidence.INFERRED, None, (), unchanged)
