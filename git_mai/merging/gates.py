"""What must hold before a pull request is merged."""

import json
from typing import Any

from git_mai.review import is_outdated
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.branches import Tip
from git_shared.notes.merges import reflogs
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.scoring.grade_scale import NO_FINDINGS, letters


def refuse_rejected(pull: PullRequest) -> None:
    if pull.verdict and not pull.verdict.verdict:
        raise Failure("unresolved comments exist (use --force to override)")


def refuse_outdated_branch(
    pulls: PullRequests, pull: PullRequest, source: Tip, head: str | None
) -> None:
    """The notes can arrive before the branch does."""
    if head and head != source.commit:
        raise Failure(
            f"this clone's {source.name} is another branch than the PR's, which is at {head[:12]}; "
            f"rename yours and run: git mai pr checkout {pull.id}, or use --force to merge yours"
        )
    for seen in {snapshot.source for snapshot in pull.snapshots} - {source.commit}:
        is_later = pulls.database.is_ancestor(source.commit, seen)
        if is_later and not reflogs.has_held(pulls.repo, source.ref, seen):
            raise Failure(
                f"{source.name} lacks the PR's commit {seen[:12]}; "
                "fetch the branch, or use --force if that commit was dropped"
            )


def check_approval(repo: Repository, pull: PullRequest, head: str) -> None:
    verdict = pull.verdict
    approval = verdict if verdict and verdict.verdict else None
    if not repo.config_flag("mai.requireApproval"):
        if approval and is_outdated(approval, head):
            warn(f"the approval is outdated: {pull.source} has changed since")
        return
    if not approval:
        lack = "it has no approval"
    elif not approval.snapshot:
        lack = "its approval does not say which commit it is for"
    elif is_outdated(approval, head):
        lack = "its approval is outdated"
    else:
        return
    raise Failure(f"mai.requireApproval is set, and {lack}; ask for: git mai pr accept {pull.id}")


def check_grade(repo: Repository, pull: PullRequest, head: str) -> None:
    minimum = (repo.config("mai.minGrade") or "").strip().upper()
    if not minimum:
        return
    lowest_scores = letters()
    if minimum not in lowest_scores:
        known = ", ".join(lowest_scores)
        raise Failure(f"mai.minGrade is '{minimum}'; set it with git config to one of {known}")
    card = _report_card(repo, pull, head) if pull.comments else None
    if card and lowest_scores[card["grade"]] < lowest_scores[minimum]:
        raise Failure(
            f"the grade is {card['grade']} ({card['score']}), below mai.minGrade {minimum}; "
            f"see what is left with: git grade {pull.id}"
        )


def _report_card(repo: Repository, pull: PullRequest, head: str) -> dict[str, Any] | None:
    """None if the review has no findings, and so nothing to fail."""
    flags = ("--json", "--from", "mai", "--head", head)
    graded = repo.git("grade", *flags, "--", pull.id, check=False)
    if graded.status and NO_FINDINGS.encode() in graded.stderr:
        return None
    if graded.status:
        cause = graded.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Failure(f"mai.minGrade is set, but the PR could not be graded: {cause}")
    try:
        card: dict[str, Any] = json.loads(graded.stdout)
    except ValueError:
        raise Failure("git grade printed no JSON; check which git-grade is on PATH") from None
    return card
