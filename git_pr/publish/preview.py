"""Drafting from the local repository alone."""

from git_pr.branch.model import Span
from git_pr.drafting import find_template
from git_pr.publish.destination import Published
from git_pr.remotes.ends import find_base, span_between
from git_pr.request import Draft, Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.heads import find_head
from git_shared.git.remotes import find_default_branch
from git_shared.git.repository import Repository


class Preview:
    """Publishes nothing. It stands in for a forge that gave a `failure`, so the text is kept."""

    already_open: Published | None = None
    links_libraries = False
    update_command = "git pr -u"

    def __init__(self, repo: Repository, request: Request, failure: Failure | None = None) -> None:
        self._repo, self._request, self._failure = repo, request, failure
        head = find_head(repo, request.head)
        self.span = span_between(repo, find_base(repo, request.base, head), head)
        if request.update:
            warn("--dry-run does not read the pull request; this is the description on its own")

    def template(self) -> str:
        return local_template(self._repo, self._request, self.span)

    def send_commits(self) -> bool:
        return False

    def create(self, draft: Draft) -> None:
        if self._failure:
            raise self._failure


def local_template(repo: Repository, request: Request, span: Span) -> str:
    """As on GitHub, the default branch's comes first."""
    default = find_default_branch(repo)
    return find_template(repo, request, [default.commit if default else None, span.base])
