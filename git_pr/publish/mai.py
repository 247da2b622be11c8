"""Opening and refreshing a git-native pull request. It needs neither gh nor ctx7."""

from git_pr.branch.model import Span
from git_pr.publish.destination import Published
from git_pr.publish.preview import local_template
from git_pr.remotes.ends import NO_BRANCH, find_base, refuse_on_base, span_between
from git_pr.request import Draft, Request
from git_pr.stages import Composition
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge.pushed import branch_name
from git_shared.git.heads import Head, find_head
from git_shared.git.remotes import BranchTip
from git_shared.git.repository import Repository
from git_shared.notes import writing
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.model import Levels, PullRequest
from git_shared.notes.pulls import PullRequests


class _InNotes:
    links_libraries = False
    span: Span

    def __init__(self, repo: Repository, request: Request) -> None:
        self._repo, self._request = repo, request
        self._head = find_head(repo, request.head)
        self._branch = _branch_of(self._head)
        self._pulls = PullRequests(repo)

    def template(self) -> str:
        return local_template(self._repo, self._request, self.span)

    def send_commits(self) -> bool:
        return False


class NewInNotes(_InNotes):
    update_command = "git pr --mai -u"

    def __init__(self, repo: Repository, request: Request) -> None:
        super().__init__(repo, request)
        base = find_base(repo, request.base, self._head)
        name = branch_name(repo, base.name)
        refuse_on_base(self._branch, name)
        now = self._pulls.branches.snapshot(self._branch, name)  # as in the PR's own diff
        base = BranchTip(name, now.target if now else base.commit)
        self.span = span_between(repo, base, self._head)
        pull = self._pulls.open_for(self._branch, name)
        self.already_open = _published(pull) if pull else None

    def create(self, draft: Draft) -> Published:
        labels = ",".join(self._request.labels).split(",")
        pull = writing.create(
            self._pulls,
            target=self.span.base_name,
            source=self._branch,
            title=draft.title,
            body=draft.body,
            reviewer=",".join(self._request.reviewers),
            labels=tuple(filter(None, map(str.strip, labels))),
            levels=_levels(draft.composition),
        )
        return _published(pull)


class OpenInNotes(_InNotes):
    def __init__(self, repo: Repository, request: Request) -> None:
        super().__init__(repo, request)
        base = request.base and branch_name(repo, request.base)
        self._pull = pull = _open_pull(self._pulls, self._branch, base)
        state = merge_state_of(self._pulls, pull)
        if state.merged:
            raise Failure(f"{pull.id} is merged, so its description stays as it is")
        if state.target is None:
            raise Failure(
                f"{pull.target}, which {pull.id} merges into, is gone; restore the branch"
            )
        start = state.base if pull.lowers and state.base else state.target
        self.span = span_between(repo, BranchTip(pull.target, start), self._head)
        self.pull = _published(pull)

    def read_again(self) -> Published:
        self._pull = PullRequests(self._repo).find(self._pull.id)
        return _published(self._pull)

    def holds(self, draft: Draft) -> bool:
        stored = (self._pull.title, self._pull.body, self._pull.levels)
        return (draft.title, draft.body, _levels(draft.composition)) == stored

    def edit(self, draft: Draft) -> None:
        levels = _levels(draft.composition)
        writing.revise(self._pulls, self._pull, title=draft.title, body=draft.body, levels=levels)


def _published(pull: PullRequest) -> Published:
    return Published(pull.id, pull.title, pull.body, None, writing.created_line(pull))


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
