"""Drafting from the local repository alone."""

from git_pr.branch.model import Span
from git_pr.drafting import analyse, find_template, first_draft
from git_pr.publish.handover import settle
from git_pr.remotes.ends import find_base, find_head, span_between
from git_pr.request import Action, Draft, Outcome, Request
from git_shared.console import warn
from git_shared.git.remotes import find_default_branch
from git_shared.git.repository import Repository


def preview(repo: Repository, request: Request) -> Outcome:
    draft = local_draft(repo, request)
    if request.update:
        warn("--dry-run does not read the pull request; this is the description on its own")
    return Outcome(Action.PREVIEWED, settle(repo, request, draft))


def local_draft(repo: Repository, request: Request) -> Draft:
    head = find_head(repo, request.head)
    span = span_between(repo, find_base(repo, request.base, head), head)
    template = local_template(repo, request, span)
    return first_draft(request, analyse(repo, request, span), template)


def local_template(repo: Repository, request: Request, span: Span) -> str:
    """As on GitHub, the default branch's comes first."""
    default = find_default_branch(repo)
    return find_template(repo, request, [default.commit if default else None, span.base])
