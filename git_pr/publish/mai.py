"""Opening and refreshing a git-native pull request. It needs neither gh nor ctx7."""

from git_pr.drafting import analyse, first_draft, next_draft
from git_pr.pipeline import Composition
from git_pr.publish.handover import kept_on_failure, settle, write_files
from git_pr.publish.preview import local_template
from git_pr.remotes.ends import (
    NO_BRANCH,
    Head,
    find_base,
    find_head,
    local_commit,
    refuse_on_base,
    span_between,
)
from git_pr.remotes.source import branch_name
from git_pr.request import Action, Draft, Outcome, Request
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.git.remotes import BranchTip
from git_shared.git.repository import Repository
from git_shared.notes import writing
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.model import Levels, PullRequest
from git_shared.notes.pulls import PullRequests


def create(repo: Repository, request: Request) -> Outcome:
    head = find_head(repo, request.head)
    branch = _branch_of(head)
    base = find_base(repo, request.base, head)
    name = branch_name(repo, base.name)
    refuse_on_base(branch, name)
    # The pull request merges into the local branch, so that is what it is compared with.
    base = BranchTip(name, local_commit(repo, name) or base.commit)
    span = span_between(repo, base, head)
    pulls = PullRequests(repo)
    if pull := pulls.open_for(branch, base.name):
        draft = Draft(analyse(repo, request, span, pull.body), pull.title, pull.body)
        write_files(request, draft)
        tell(f"{pull.id} is already open; refresh its description with: git pr --mai -u")
        return Outcome(Action.ALREADY_OPEN, draft, pull.id, receipt=writing.created_line(pull))
    template = local_template(repo, request, span)
    draft = settle(repo, request, first_draft(request, analyse(repo, request, span), template))
    with kept_on_failure(repo, draft):
        pull = writing.create(
            pulls,
            target=base.name,
            source=branch,
            title=draft.title,
            body=draft.body,
            reviewer=",".join(request.reviewers),
            labels=tuple(filter(None, map(str.strip, ",".join(request.labels).split(",")))),
            levels=_levels(draft.composition),
        )
    return Outcome(Action.CREATED, draft, pull.id, receipt=writing.created_line(pull))


def update(repo: Repository, request: Request) -> Outcome:
    head = find_head(repo, request.head)
    pulls = PullRequests(repo)
    pull = _open_pull(pulls, _branch_of(head), request.base and branch_name(repo, request.base))
    state = merge_state_of(pulls, pull)
    if state.merged:
        raise Failure(f"{pull.id} is merged, so its description stays as it is")
    if state.target is None:
        raise Failure(f"{pull.target}, which {pull.id} merges into, is gone; restore the branch")
    span = span_between(repo, BranchTip(pull.target, state.target), head)
    composition = analyse(repo, request, span, pull.body)
    template = local_template(repo, request, span)

    pull = PullRequests(repo).find(pull.id)  # somebody may have written while we worked
    current = Draft(composition, pull.title, pull.body)
    draft = settle(repo, request, next_draft(request, current, template))
    levels, receipt = _levels(composition), writing.created_line(pull)
    if draft == current and levels == pull.levels:
        tell(f"{pull.id} is up to date")
        return Outcome(Action.UNCHANGED, draft, pull.id, receipt=receipt)
    with kept_on_failure(repo, draft):
        if request.edit and PullRequests(repo).find(pull.id).body != pull.body:
            raise Failure(f"{pull.id} was edited meanwhile; run this again")
        writing.revise(pulls, pull, title=draft.title, body=draft.body, levels=levels)
    return Outcome(Action.UPDATED, draft, pull.id, receipt=receipt)


def _branch_of(head: Head) -> str:
    if head.local_branch is None:
        raise Failure(NO_BRANCH)
    return head.local_branch


def _open_pull(pulls: PullRequests, branch: str, base: str | None) -> PullRequest:
    pull = pulls.open_for(branch, base) or pulls.latest_for(branch)
    if pull is None:
        raise Failure(f"{branch} has no pull request; open one with: git pr --mai")
    if not pull.is_open:
        raise Failure(f"{pull.id} is closed, so it stays as it is; open another: git pr --mai")
    if base not in (None, pull.target):
        warn(f"{pull.id} merges into {pull.target}, so that is the base, not {base}")
    return pull


def _levels(composition: Composition) -> Levels:
    attention, cleanup = composition.scores.attention, composition.scores.cleanup
    return Levels(attention.level if attention else None, cleanup.level if cleanup else None)
