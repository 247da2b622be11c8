"""A pull request on a forge, and the commits of it that this clone may lack."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from git_grade.history.bases import tips_of
from git_grade.review import FixRange
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge.lookup import open_forge, pulls_of, source_of
from git_shared.forge.model import Forge, Pull
from git_shared.git.commits import commits_in
from git_shared.git.heads import find_head
from git_shared.git.repository import Repository
from git_shared.tools import process

OBJECT_ID = re.compile(r"[0-9a-f]{40}(?:[0-9a-f]{24})?")
_FETCH_SECONDS = 120


class Online:
    """A PR and its comments, as the forge has them."""

    def __init__(self, repo: Repository, number: int | None) -> None:
        self._repo, self._forge = repo, open_forge(repo)
        self.pr = pull_request(repo, self._forge, number)
        self.comments = self._forge.comments(self.pr)

    def fetch(self, commit: str) -> None:
        fetch_missing(self._repo, self._forge, [commit])

    def branch(self, head: str | None) -> FixRange:
        return branch_of(self._repo, self._forge, self.pr, head)


def pull_request(repo: Repository, forge: Forge, number: int | None) -> Pull:
    """The PR with that number, or the checkout's."""
    return forge.read(number) if number else pulls_of(repo, forge, find_head(repo, None))[0]


def fetch_missing(repo: Repository, forge: Forge, commits: Iterable[str]) -> None:
    """GitHub keeps a PR's commits after its branch is rewritten or deleted. No ref is touched."""
    missing = [
        each
        for each in dict.fromkeys(commits)
        if OBJECT_ID.fullmatch(each) and not repo.find_commit(each)
    ]
    for commit in missing:
        for remote in _remotes_of(repo, forge):
            if repo.find_commit(commit):
                break
            quiet = (
                "--quiet",
                "--no-tags",
                "--no-write-fetch-head",
                "--no-recurse-submodules",
                "--no-auto-gc",
            )
            process.run(
                ["git", "fetch", *quiet, "--", remote, commit],
                cwd=repo.root,
                env={**repo.environment, "GIT_TERMINAL_PROMPT": "0"},
                timeout=_FETCH_SECONDS,
                check=False,
            )


def _remotes_of(repo: Repository, forge: Forge) -> list[str]:
    address = re.compile(rf"[:/]{re.escape(forge.target.address.path)}(\.git)?/?$", re.IGNORECASE)
    return [
        name for name in repo.remotes if address.search(repo.config(f"remote.{name}.url") or "")
    ]


def branch_of(repo: Repository, forge: Forge, pr: Pull, head: str | None) -> FixRange:
    """Where the PR's fixes are. `head` is the user's own choice, if any."""
    fetch_missing(repo, forge, [pr.merge_commit or "", "" if head else pr.tip])
    merge = repo.find_commit(pr.merge_commit) if pr.merge_commit else None
    parents = commits_in(repo, f"{merge}^!")[0].parents if merge else ()
    # After a fast-forward the commit before the merge is the PR's own, and no base.
    bases = parents[:1] if merge and merge != pr.tip else tips_of(repo, pr.base)
    tip = repo.commit(head) if head else repo.find_commit(pr.tip)
    branch = FixRange(tip or "", bases, is_tip=tip == pr.tip, merge_mark=f"(#{pr.number})")
    if pr.state == "merged":
        warn(f"PR #{pr.number} is already merged; grading its own commits since the review")
    if tip:
        if not head and pr.state != "merged":
            _warn_of_unpushed(repo, forge, pr)
        return branch
    if merge:
        return replace(branch, head=merge, bases=(merge,))
    raise Failure(
        f"the head of PR #{pr.number} is not in this clone;"
        f" run: git fetch {forge.target.remote} pull/{pr.number}/head"
    )


def _warn_of_unpushed(repo: Repository, forge: Forge, pr: Pull) -> None:
    if (
        not repo.current_branch()
        or not repo.find_commit("HEAD")
        or repo.is_ancestor("HEAD", pr.tip)
    ):
        return
    source = source_of(repo, forge, find_head(repo, None), pr.base)
    if source and source.branch == pr.branch:
        warn(f"your branch has commits that PR #{pr.number} lacks; push them, or pass --head HEAD")
