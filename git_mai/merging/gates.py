"""What must hold before a pull request is merged."""

import json
from typing import Any

from git_mai.review import is_outdated
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.model import PullRequest
from git_shared.tables import load_table


def refuse_rejected(pull: PullRequest) -> None:
    if pull.verdict and not pull.verdict.verdict:
        raise Failure("unresolved comments exist (use --force to override)")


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


def check_grade(repo: Repository, pull: PullRequest) -> None:
    minimum = (repo.config("mai.minGrade") or "").strip().upper()
    if not minimum:
        return
    lowest_scores: dict[str, int] = load_table("grade/scale")["letters"]
    if minimum not in lowest_scores:
        letters = ", ".join(lowest_scores)
        raise Failure(f"mai.minGrade is '{minimum}'; set it with git config to one of {letters}")
    card = _report_card(repo, pull) if pull.comments else None
    if card and card["findings"] and lowest_scores[card["grade"]] < lowest_scores[minimum]:
        raise Failure(
            f"the grade is {card['grade']} ({card['score']}), below mai.minGrade {minimum}; "
            f"see what is left with: git grade {pull.id}"
        )


def _report_card(repo: Repository, pull: PullRequest) -> dict[str, Any]:
    if pull.id.startswith("-") or pull.id.isdigit():
        raise Failure(f"mai.minGrade is set, but git grade cannot be given the id '{pull.id}'")
    graded = repo.git("grade", pull.id, "--json", check=False)
    if graded.status:
        raise Failure(f"mai.minGrade is set, but the PR could not be graded: {graded.complaint}")
    try:
        card: dict[str, Any] = json.loads(graded.stdout)
    except ValueError:
        raise Failure("git grade printed no JSON; check which git-grade is on PATH") from None
    return card
