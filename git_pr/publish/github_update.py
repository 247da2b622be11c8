"""Refreshing the description of a pull request on GitHub."""

from dataclasses import replace

from git_pr.drafting import analyse, next_draft
from git_pr.library_docs.block import refreshed_references
from git_pr.publish import forge
from git_pr.publish.github_base import base_on, template_of
from git_pr.publish.handover import kept_on_failure, settle
from git_pr.remotes.detached import own_commit, pull_number, with_branch
from git_pr.remotes.ends import Head, find_head, refuse_on_base, span_between
from git_pr.remotes.source import PushedBranch, branch_name, find_source, push
from git_pr.request import Action, Draft, Outcome, Request
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository


def update(repo: Repository, request: Request) -> Outcome:
    head = find_head(repo, request.head)
    target = forge.find_target(repo)
    named_base = request.base and branch_name(repo, request.base)
    bases = {target.default_branch, named_base or target.default_branch}
    source = find_source(repo, with_branch(repo, head), target.remote, bases)
    pull = _require_open(_find_pull(repo, target, head, source, named_base))
    if named_base not in (None, pull.base):
        warn(f"#{pull.number} merges into {pull.base}, so that is the base, not {named_base}")
    if head.local_branch is None:
        head = replace(head, name=pull.branch, commit=own_commit(repo, head, pull.tip))
    span = span_between(repo, base_on(repo, target, pull.base), head)
    template = template_of(repo, request, target, span)
    composition = analyse(repo, request, span, pull.body)
    references = refreshed_references(repo, composition, pull.body, look_up=request.docs)
    if request.push:
        _push(repo, source, head, pull)
    elif pull.tip and pull.tip != head.commit:
        warn(f"#{pull.number} is at another commit than the one described; push (-p) or pull")

    # Read again: somebody may have written while we worked.
    pull = _require_open(forge.read_pull(repo, target, pull.number))
    current = Draft(composition, pull.title, pull.body)
    draft = settle(repo, request, next_draft(request, current, template, references))
    if (draft.title, draft.body) == (pull.title, pull.body):
        tell(f"#{pull.number} is up to date")
        return Outcome(Action.UNCHANGED, draft, pull.number, pull.url, pull.url)
    with kept_on_failure(repo, draft):
        if request.edit and forge.read_pull(repo, target, pull.number).body != pull.body:
            raise Failure(f"#{pull.number} was edited on GitHub meanwhile; run this again")
        forge.edit_pull(repo, target, pull, draft)
    return Outcome(Action.UPDATED, draft, pull.number, pull.url, pull.url)


def _find_pull(
    repo: Repository,
    target: forge.Target,
    head: Head,
    source: PushedBranch | None,
    base: str | None,
) -> forge.Pull:
    if number := pull_number(repo, head):
        return forge.read_pull(repo, target, number)
    if source is None:
        raise Failure("cannot tell which pull request a detached HEAD is; name its branch: --head")
    pulls = forge.pulls_from(repo, target, source)
    if not pulls:
        raise Failure(f"{source.branch} has no pull request; open one with: git pr")
    still_open = [pull for pull in pulls if pull.state == "open"]
    candidates = [pull for pull in still_open if pull.base == base] or still_open or pulls[:1]
    if len(candidates) > 1:
        bases = ", ".join(pull.base for pull in candidates)
        raise Failure(f"{source.branch} has several pull requests; choose with --base: {bases}")
    return candidates[0]


def _require_open(pull: forge.Pull) -> forge.Pull:
    if pull.state != "open":
        raise Failure(
            f"#{pull.number} is {pull.state}, so its description stays as it is; "
            "open a new pull request with: git pr"
        )
    return pull


def _push(repo: Repository, source: PushedBranch | None, head: Head, pull: forge.Pull) -> None:
    if source is None or source.branch != pull.branch:
        raise Failure(f"this is not the branch {pull.branch} of #{pull.number}; push it yourself")
    refuse_on_base(source.branch, pull.base)
    push(repo, source, head)
