"""Opening a pull request on GitHub."""

from git_pr.drafting import analyse, first_draft
from git_pr.library_docs.block import references_block
from git_pr.publish import forge
from git_pr.publish.github_base import base_on, template_of
from git_pr.publish.handover import kept_on_failure, settle, write_files
from git_pr.publish.preview import local_draft
from git_pr.remotes.ends import NO_BRANCH, Head, find_head, refuse_on_base, span_between
from git_pr.remotes.source import PushedBranch, branch_name, find_source, push, require_pushed
from git_pr.request import Action, Draft, Outcome, Request
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.tools import gh


def create(repo: Repository, request: Request) -> Outcome:
    head = find_head(repo, request.head)
    if head.ref is None:
        raise Failure(NO_BRANCH)
    named_base = request.base and branch_name(repo, request.base)
    try:
        target = forge.find_target(repo)
        base = named_base or target.default_branch
        source = find_source(repo, head, target.remote, {base, target.default_branch})
        if source is None:
            raise Failure(NO_BRANCH)
        refuse_on_base(source.branch, base)
        pulls = forge.pulls_from(repo, target, source)
    except gh.GhFailure:
        draft = local_draft(repo, request)
        with kept_on_failure(repo, draft):
            write_files(request, draft)
            raise
    for pull in pulls:
        if pull.state == "open" and named_base in (None, pull.base):
            return _already_open(repo, request, target, source, head, pull)
    return _open(repo, request, target, source, head, base)


def _open(
    repo: Repository,
    request: Request,
    target: forge.Target,
    source: PushedBranch,
    head: Head,
    base: str,
) -> Outcome:
    span = span_between(repo, base_on(repo, target, base), head)
    if not request.push:
        require_pushed(repo, source, head)
    if parent := target.unreachable_parent:
        warn(
            f"this opens inside the fork {target.address.path}; "
            f"to target its parent: git remote add -f upstream https://{parent}"
        )
    template = template_of(repo, request, target, span)
    composition = analyse(repo, request, span)
    references = references_block(repo, composition, look_up=request.docs)
    draft = settle(repo, request, first_draft(request, composition, template, references))
    with kept_on_failure(repo, draft):
        if request.push:
            push(repo, source, head)
        url = forge.open_pull(repo, target, source, draft, request)
    number = url.rpartition("/")[2]
    return Outcome(Action.CREATED, draft, int(number) if number.isdecimal() else None, url, url)


def _already_open(
    repo: Repository,
    request: Request,
    target: forge.Target,
    source: PushedBranch,
    head: Head,
    pull: forge.Pull,
) -> Outcome:
    span = span_between(repo, base_on(repo, target, pull.base), head)
    draft = Draft(analyse(repo, request, span, pull.body), pull.title, pull.body)
    write_files(request, draft)
    if request.push:
        push(repo, source, head)
    done = "pushed; " if request.push else ""
    tell(f"{done}#{pull.number} is already open; refresh its description with: git pr -u")
    return Outcome(Action.ALREADY_OPEN, draft, pull.number, pull.url, pull.url)
