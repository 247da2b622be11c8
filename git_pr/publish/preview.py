"""Drafting from the local repository alone."""

from git_pr.branch.model import Span
from git_pr.drafting import find_template
from git_pr.pipeline import later_imports
from git_pr.publish.destination import Published
from git_pr.remotes.ends import find_base, span_between
from git_pr.request import Draft, Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.heads import find_head
from git_shared.git.remotes import find_default_branch
from git_shared.git.repository import Repository
from git_shared.tools.background import Background


class Preview:
    """Publishes nothing. It stands in for a forge that gave a `failure`, so the text is kept."""

    already_open: Published | None = None
    links_libraries = False
    update_command = "git pr -u"

    def __init__(self, repo: Repository, request: Request, failure: Failure | None = None) -> None:
        self._repo, self._request, self._failure = repo, request, failure
        self.span = Background(self._find_span).result(meanwhile=later_imports())
        if request.update:
            warn("--dry-run does not read the pull request; this is the description on its own")

    def _find_span(self) -> Span:
        head = find_head(self._repo, self._request.head)
        return span_between(self._repo, find_base(self._repo, self._request.base, head), head)

    def template(self) -> str:
        found = Background(lambda: local_template(self._repo, self._request, self.span))
        return found.result(meanwhile=later_imports())

    def send_commits(self) -> bool:
        return False

    def create(self, draft: Draft) -> None:
        if self._failure:
            raise self._failure


def local_template(repo: Repository, request: Request, span: Span) -> str:
    """As on GitHub, the default branch's comes first."""
    default = find_default_branch(repo)
    return find_template(repo, request, [default.commit if default else None, span.base])
