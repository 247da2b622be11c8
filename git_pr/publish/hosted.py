"""A pull request on a forge."""

from msgspec.structs import replace

from git_pr.body.templates import Template
from git_pr.drafting import find_template
from git_pr.publish.destination import Published
from git_pr.remotes.ends import NO_BRANCH, refuse_on_base, span_between
from git_pr.remotes.pushing import published_base, push, require_pushed
from git_pr.request import Draft, Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge.detached import own_commit
from git_shared.forge.lookup import open_forge, pulls_of, source_of
from git_shared.forge.model import NewPull, Pull
from git_shared.forge.pushed import PushedBranch, branch_name, configured_base
from git_shared.git.heads import find_head, tracked_commit
from git_shared.git.repository import Repository


class _OnForge:
    links_libraries = True

    def __init__(self, repo: Repository, request: Request) -> None:
        self._repo, self._request = repo, request
        self._head = find_head(repo, request.head)
        if self._head.ref is None and not request.update:
            raise Failure(NO_BRANCH)
        if not repo.remotes:
            raise Failure("this repository has no remote; add one, or use --mai or --dry-run")
        self._forge = open_forge(repo)
        self._named_base = request.base and branch_name(repo, request.base)
        self._source = source_of(repo, self._forge, self._head, self._named_base)

    def _compare_with(self, base: str) -> None:
        tip = published_base(self._repo, self._forge.target, base)
        self.span = span_between(self._repo, tip, self._head)

    def template(self) -> str:
        target = self._forge.target
        default = tracked_commit(self._repo, target.remote, target.default_branch)
        inherited = [Template(*template) for template in target.templates.items()]
        return find_template(self._repo, self._request, [default, self.span.base], inherited)


class NewOnForge(_OnForge):
    update_command = "git pr -u"

    def __init__(self, repo: Repository, request: Request) -> None:
        super().__init__(repo, request)
        if self._source is None:
            raise Failure(NO_BRANCH)
        self._branch: PushedBranch = self._source
        target = self._forge.target
        base = self._named_base or configured_base(repo, self._head) or target.default_branch
        refuse_on_base(self._branch.branch, base)
        still_open = (pull for pull in self._forge.find(self._branch) if pull.state == "open")
        pull = next((each for each in still_open if self._named_base in (None, each.base)), None)
        self.already_open = _published(pull) if pull else None
        self._compare_with(pull.base if pull else base)
        if pull:
            return
        if not request.push:
            require_pushed(repo, self._branch, self._head)
        if parent := target.unreachable_parent:
            warn(
                f"this opens inside the fork {target.address.path}; "
                f"to target its parent: git remote add -f upstream https://{parent}"
            )

    def send_commits(self) -> bool:
        if self._request.push:
            push(self._repo, self._branch, self._head)
        return self._request.push

    def create(self, draft: Draft) -> Published:
        new = NewPull(
            source=self._branch,
            base=self.span.base_name,
            title=draft.title,
            body=draft.body,
            is_draft=not self._request.ready,
            reviewers=self._request.reviewers,
            labels=self._request.labels,
        )
        url = self._forge.create(new)
        number = url.rpartition("/")[2]
        id = int(number) if number.isdecimal() else None
        return Published(id, draft.title, draft.body, url, url)


class OpenOnForge(_OnForge):
    def __init__(self, repo: Repository, request: Request) -> None:
        super().__init__(repo, request)
        pull, *others = pulls_of(repo, self._forge, self._head, self._named_base)
        if others:
            bases = ", ".join(each.base for each in (pull, *others))
            raise Failure(f"{pull.branch} has several pull requests; choose with --base: {bases}")
        self._pull = _require_open(pull)
        self.pull = _published(pull)
        if self._named_base not in (None, pull.base):
            warn(f"#{pull.number} merges into {pull.base}, so that is the base, not {request.base}")
        if self._head.local_branch is None:
            commit = own_commit(repo, self._head, pull.tip)
            self._head = replace(self._head, name=pull.branch, commit=commit)
        self._compare_with(pull.base)

    def send_commits(self) -> bool:
        pull, source = self._pull, self._source
        if not self._request.push:
            if pull.tip and pull.tip != self._head.commit:
                warn(
                    f"#{pull.number} is at another commit than the one described; push (-p) or pull"
                )
            return False
        if source is None or source.branch != pull.branch:
            raise Failure(
                f"this is not the branch {pull.branch} of #{pull.number}; push it yourself"
            )
        refuse_on_base(source.branch, pull.base)
        push(self._repo, source, self._head)
        return True

    def read_again(self) -> Published:
        self._pull = _require_open(self._forge.read(self._pull.number))
        return _published(self._pull)

    def holds(self, draft: Draft) -> bool:
        return (draft.title, draft.body) == (self._pull.title, self._pull.body)

    def edit(self, draft: Draft) -> None:
        self._forge.edit(self._pull, draft.title, draft.body)


def _published(pull: Pull) -> Published:
    return Published(pull.number, pull.title, pull.body, pull.url, pull.url)


def _require_open(pull: Pull) -> Pull:
    if pull.state != "open":
        raise Failure(
            f"#{pull.number} is {pull.state}, so its description stays as it is; "
            "open a new pull request with: git pr"
        )
    return pull
