"""What must hold before a pull request is merged."""

import json
from typing import Any

from git_mai import stacks
from git_mai.naming import named
from git_mai.policy import FILE_NAME, Policy, unmet
from git_mai.review import is_outdated
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.branches import Tip
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests


def refuse_rejected(pull: PullRequest) -> None:
    if pull.verdict and not pull.verdict.verdict:
        raise Failure("unresolved comments exist (use --force to override)")


def refuse_other_branch(source: Tip, state: MergeState) -> None:
    if state.head != source.commit or state.doubt:
        doubt = state.doubt or f"this clone's {source.name} is another branch than the PR's"
        raise Failure(f"{doubt}; or merge {source.name} as it is, with --force")


def refuse_broken_stack(pulls: PullRequests, pull: PullRequest, state: MergeState) -> None:
    if lower := stacks.landed_from(pulls, pull.target):
        raise Failure(
            f"{pull.target} has landed with {lower.id}, so a merge into it would go nowhere; "
            f"retarget this PR: git mai pr edit {pull.id} --into {lower.target}"
        )
    if advice := stacks.restack_advice(pulls, pull, state):
        raise Failure(advice)
    tip, onto = stacks.tip_below(pulls, pull), pulls.branches.newest(pull.target)
    if tip and onto and onto.commit != tip:
        id = stacks.below(pulls, pull.target)[0].id
        raise Failure(f"{onto.name} is not at its PR's tip; first: git mai pr checkout {id}")
    stacks.refuse_unlanded_lower(pulls, pull)
    if abandoned := stacks.abandoned_below(pulls, pull):
        warn(f"{abandoned}, so this merge goes no further than {pull.target}")


def allowed_method(policy: Policy, wanted: str | None) -> str:
    if wanted and wanted not in policy.merge:
        allowed = " or ".join(policy.merge)
        raise Failure(f"{FILE_NAME} says merge: {allowed}; submit without --{wanted}")
    return wanted or policy.merge[0]


def check_review(repo: Repository, pull: PullRequest, head: str, policy: Policy) -> None:
    """None of this gives way to --force."""
    _refuse_disputed(pull, head)
    _check_policy(pull, head, policy)
    _check_approval(repo, pull, head)
    _check_grade(repo, pull, head, policy)
    if failed := [check.name for check in pull.checks_on(head) if not check.passed]:
        warn(f"{named(failed)} failed on this tip, but {FILE_NAME} does not ask for that")


def news_since(before: PullRequest, now: PullRequest) -> str | None:
    verdict = now.verdict
    if verdict and not verdict.verdict and verdict.record not in before.events:
        return f"{verdict.author or 'somebody'} requested changes"
    if now.target != before.target:
        return f"it was retargeted to {now.target}"
    return None if now.is_open or now.merged else "it was closed"


def refuse_if_overtaken(before: PullRequest, now: PullRequest, head: str, policy: Policy) -> None:
    """Hooks can run for minutes. --force overrides only what its user could have known."""
    if news := news_since(before, now):
        raise Failure(f"{news} during the merge, which is undone; see: git mai pr show {now.id}")
    _check_policy(now, head, policy)


def _refuse_disputed(pull: PullRequest, head: str) -> None:
    """A second creation record can be backdated, so nothing tells which branches are meant."""
    verdict = pull.verdict
    if pull.is_disputed and not (verdict and verdict.verdict and not is_outdated(verdict, head)):
        raise Failure(
            f"{pull.id} has two creation records with different branches (see git mai doctor); "
            f"if {pull.source} → {pull.target} is right, approve that: git mai pr accept {pull.id}"
        )


def _check_policy(pull: PullRequest, head: str, policy: Policy) -> None:
    if lacking := list(unmet(policy, pull, head)):
        raise Failure(
            f"{FILE_NAME} on {pull.target} asks for {' and '.join(lacking)}; "
            f"see: git mai pr show {pull.id}"
        )


def _check_approval(repo: Repository, pull: PullRequest, head: str) -> None:
    verdict = pull.verdict
    approval = verdict if verdict and verdict.verdict else None
    if not repo.config_flag("mai.requireApproval"):
        if approval and is_outdated(approval, head):
            changed = "the target" if approval.is_for_other_target else pull.source
            warn(f"the approval is outdated: {changed} has changed since")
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


def _check_grade(repo: Repository, pull: PullRequest, head: str, policy: Policy) -> None:
    own = (repo.config("mai.minGrade") or "").strip().upper()
    if not (own or policy.min_grade):
        return
    from git_shared.scoring.grade_scale import letters

    lowest_scores = letters()
    if own and own not in lowest_scores:
        known = ", ".join(lowest_scores)
        raise Failure(f"mai.minGrade is '{own}'; set it with git config to one of {known}")
    bars = {own: "mai.minGrade", policy.min_grade or "": f"{FILE_NAME}'s min_grade"}
    minimum = max(filter(None, bars), key=lowest_scores.__getitem__)
    card = _report_card(repo, pull, head, bars[minimum]) if pull.comments else None
    if card and lowest_scores[card["grade"]] < lowest_scores[minimum]:
        raise Failure(
            f"the grade is {card['grade']} ({card['score']}), below {bars[minimum]} {minimum}; "
            f"see what is left with: git grade {pull.id}"
        )


def _report_card(
    repo: Repository, pull: PullRequest, head: str, setting: str
) -> dict[str, Any] | None:
    """None if the review has no findings, and so nothing to fail."""
    flags = ("--json", "--allow-empty", "--from", "mai", "--head", head)
    graded = repo.git("grade", *flags, "--", pull.id, check=False)
    if graded.status:
        cause = graded.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Failure(f"{setting} is set, but the PR could not be graded: {cause}")
    try:
        card: dict[str, Any] = json.loads(graded.stdout)
    except ValueError:
        raise Failure("git grade printed no JSON; check which git-grade is on PATH") from None
    return card if card["findings"] else None
