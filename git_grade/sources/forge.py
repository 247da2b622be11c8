"""A pull request on GitHub, and the commits of it that this clone may lack."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from git_grade.history.bases import tips_of
from git_grade.review import FixRange
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.commits import commits_in
from git_shared.git.repository import Repository
from git_shared.tools import gh, process

OBJECT_ID = re.compile(r"[0-9a-f]{40}(?:[0-9a-f]{24})?")
_FIELDS = "number,title,state,url,author,headRefOid,headRefName,baseRefName,mergeCommit,comments"
_URL = re.compile(r"https?://([^/]+)/([^/]+)/([^/]+)/pull/\d+")
_FETCH_SECONDS = 120


@dataclass(frozen=True)
class PullRequest:
    number: int
    title: str
    host: str
    owner: str
    repository: str
    author: str
    head: str
    head_name: str
    base_name: str
    is_merged: bool
    merge_commit: str | None
    comments: tuple[str, ...]  # oldest first


def pull_request(repo: Repository, number: int | None) -> PullRequest:
    """The PR with that number, or the current branch's."""
    found = gh.run_json(repo, "pr", "view", *([str(number)] if number else []), "--json", _FIELDS)
    url = _URL.match(found["url"])
    if not url:
        raise Failure(f"gh gave '{found['url']}' as the PR's address; check it with: gh pr view")
    return PullRequest(
        number=found["number"],
        title=found["title"],
        host=url[1],
        owner=url[2],
        repository=url[3],
        author=login(found["author"]),
        head=found["headRefOid"],
        head_name=found["headRefName"],
        base_name=found["baseRefName"],
        is_merged=found["state"] == "MERGED",
        merge_commit=(found["mergeCommit"] or {}).get("oid"),
        comments=tuple(comment["body"] for comment in found["comments"] or ()),
    )


def login(user: dict[str, Any] | None) -> str:
    """A deleted account has none, and `gh pr view` alone puts "app/" before a bot's."""
    return str((user or {}).get("login") or "ghost").removeprefix("app/")


def fetch_missing(repo: Repository, pr: PullRequest, commits: Iterable[str]) -> None:
    """GitHub keeps a PR's commits after its branch is rewritten or deleted. No ref is touched."""
    missing = [
        each
        for each in dict.fromkeys(commits)
        if OBJECT_ID.fullmatch(each) and not repo.find_commit(each)
    ]
    for commit in missing:
        for remote in _remotes_of(repo, pr):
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


def _remotes_of(repo: Repository, pr: PullRequest) -> list[str]:
    address = re.compile(
        rf"[:/]{re.escape(f'{pr.owner}/{pr.repository}')}(\.git)?/?$", re.IGNORECASE
    )
    return [
        name for name in repo.remotes if address.search(repo.config(f"remote.{name}.url") or "")
    ]


def branch_of(repo: Repository, pr: PullRequest, head: str | None) -> FixRange:
    """Where the PR's fixes are. `head` is the user's own choice, if any."""
    fetch_missing(repo, pr, [pr.merge_commit or "", "" if head else pr.head])
    merge = repo.find_commit(pr.merge_commit) if pr.merge_commit else None
    parents = commits_in(repo, f"{merge}^!")[0].parents if merge else ()
    # After a fast-forward the commit before the merge is the PR's own, and no base.
    bases = parents[:1] if merge and merge != pr.head else tips_of(repo, pr.base_name)
    tip = repo.commit(head) if head else repo.find_commit(pr.head)
    branch = FixRange(tip or "", bases, is_tip=tip == pr.head, merge_mark=f"(#{pr.number})")
    if pr.is_merged:
        warn(f"PR #{pr.number} is already merged; grading its own commits since the review")
    if tip:
        if not head and not pr.is_merged:
            _warn_of_unpushed(repo, pr)
        return branch
    if merge:
        return replace(branch, head=merge, bases=(merge,))
    raise Failure(
        f"the head of PR #{pr.number} is not in this clone;"
        f" run: git fetch origin pull/{pr.number}/head"
    )


def _warn_of_unpushed(repo: Repository, pr: PullRequest) -> None:
    if repo.current_branch() == pr.head_name and not repo.is_ancestor("HEAD", pr.head):
        warn(f"your branch has commits that PR #{pr.number} lacks; push them, or pass --head HEAD")
