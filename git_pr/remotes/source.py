"""The remote branch that a pull request is made from, and pushing to it."""

from dataclasses import dataclass

from git_pr.remotes.address import Address, address_of, parse_address
from git_pr.remotes.ends import Head, local_commit, tracked_commit
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.remotes import remotes_by_rank
from git_shared.git.repository import Repository
from git_shared.tools import process

_ASKING_SECONDS = 20


@dataclass(frozen=True)
class PushedBranch:
    remote: str  # a name, or a URL as `gh pr checkout` leaves one
    branch: str
    push_url: str
    address: Address | None


def branch_name(repo: Repository, revision: str) -> str:
    """`main`, whether the user wrote that or `origin/main`."""
    name = revision.removeprefix("refs/heads/")
    remote_branch = None if local_commit(repo, name) else _split_remote(repo, name)
    return remote_branch[1] if remote_branch else name


def _split_remote(repo: Repository, name: str) -> tuple[str, str] | None:
    """`origin/main` as its remote and its branch. A remote's name may hold a slash."""
    name = name.removeprefix("refs/").removeprefix("remotes/")
    remotes = [remote for remote in remotes_by_rank(repo) if name.startswith(f"{remote}/")]
    remote = max(remotes, key=len, default=None)
    return (remote, name.removeprefix(f"{remote}/")) if remote else None


def find_source(
    repo: Repository, head: Head, base_remote: str, bases: set[str]
) -> PushedBranch | None:
    """Where the head is pushed, or None if it is no branch. It is never one of the `bases`."""
    if branch := head.local_branch:
        remote = _configured_remote(repo, branch) or _likely_remote(
            repo, branch, base_remote, bases
        )
        return _source(repo, remote, _pushed_name(repo, branch, remote, bases))
    is_tracking = head.ref and head.ref.startswith("refs/remotes/")
    found = _split_remote(repo, head.ref) if head.ref and is_tracking else None
    return found and _source(repo, *found)


def _source(repo: Repository, remote: str, branch: str) -> PushedBranch:
    push_url = _push_url(repo, remote)
    return PushedBranch(
        remote, branch, push_url, parse_address(push_url) or address_of(repo, remote)
    )


def _push_url(repo: Repository, remote: str) -> str:
    return repo.git("remote", "get-url", "--push", "--", remote, check=False).text or remote


def _configured_remote(repo: Repository, branch: str) -> str | None:
    if chosen := repo.config(f"branch.{branch}.pushRemote") or repo.config("remote.pushDefault"):
        return chosen
    # A branch that tracks another name tracks what it was cut from, maybe in another fork.
    tracked = repo.config(f"branch.{branch}.remote")
    return tracked if tracked != "." and _upstream_name(repo, branch) == branch else None


def _likely_remote(repo: Repository, branch: str, base_remote: str, bases: set[str]) -> str:
    """The remote that the branch was pushed to before, as opposed to one with a namesake."""
    remotes = remotes_by_rank(repo)
    usual = "origin" if "origin" in remotes else base_remote
    if tracked_commit(repo, usual, branch):
        return usual
    merged = list(filter(None, (tracked_commit(repo, base_remote, base) for base in bases)))
    for remote in remotes:
        tip = tracked_commit(repo, remote, branch)
        is_ours = tip and repo.is_ancestor(tip, f"refs/heads/{branch}")
        if tip and is_ours and not any(repo.is_ancestor(tip, base) for base in merged):
            return remote
    return usual


def _pushed_name(repo: Repository, branch: str, remote: str, bases: set[str]) -> str:
    upstream = _upstream_name(repo, branch)
    pushes_upstream = repo.config("push.default") in ("upstream", "tracking")
    if upstream and pushes_upstream and repo.config(f"branch.{branch}.remote") == remote:
        return branch if upstream in bases else upstream
    return branch


def _upstream_name(repo: Repository, branch: str) -> str | None:
    merge = repo.config(f"branch.{branch}.merge") or ""
    return merge.removeprefix("refs/heads/") if merge.startswith("refs/heads/") else None


def published_commit(repo: Repository, remote: str, branch: str) -> str | None:
    """The branch's tip on the remote; if that cannot be asked, its tip as last seen."""
    ref = f"refs/heads/{branch}"
    try:
        listing = process.run(
            ["git", "ls-remote", "--end-of-options", _push_url(repo, remote), ref],
            cwd=repo.root,
            env={**repo.environment, "GIT_TERMINAL_PROMPT": "0"},
            timeout=_ASKING_SECONDS,
        ).text
    except (process.ToolFailed, process.ToolTimedOut):
        return tracked_commit(repo, remote, branch)
    rows = (line.partition("\t") for line in listing.split("\n"))
    return next((commit for commit, _, name in rows if name == ref), None)


def require_pushed(repo: Repository, source: PushedBranch, head: Head) -> None:
    """gh does not check this when it is told the head, and would open a PR of other commits."""
    tip = published_commit(repo, source.remote, source.branch)
    if tip == head.commit:
        return
    if tip is None:
        raise Failure(f"{source.branch} is not on the remote yet; push it too with: git pr -p")
    if repo.find_commit(tip) and repo.is_ancestor(tip, head.commit):
        raise Failure(f"the remote lacks commits of {head.name}; push them too with: git pr -p")
    if repo.find_commit(tip) and repo.is_ancestor(head.commit, tip):
        warn(f"the remote's {source.branch} has newer commits; pull, then run: git pr -u")
        return
    raise Failure(
        f"the remote's {source.branch} has commits that {head.name} lacks; pull them and run "
        "git pr -p, or push a rewritten branch yourself"
    )


def push(repo: Repository, source: PushedBranch, head: Head) -> None:
    """Push this one branch, without force. An upstream that it already has is left alone."""
    if head.local_branch is None:
        raise Failure(f"{head.name} is not a local branch, so there is nothing to push; drop -p")
    has_upstream = repo.config(f"branch.{head.local_branch}.merge") is not None
    pushed = repo.git(
        *("push", "--porcelain", *([] if has_upstream else ["--set-upstream"])),
        *("--end-of-options", source.remote, f"{head.ref}:refs/heads/{source.branch}"),
        check=False,
    )
    if "[rejected]" in pushed.text:
        raise Failure(
            f"the remote's {source.branch} has commits that {head.name} lacks, and -p never "
            "forces; pull them, or push a rewritten branch yourself"
        )
    if pushed.status:
        refusals = [row.split("\t")[-1] for row in pushed.text.split("\n") if row.startswith("!")]
        reason = refusals[0] if refusals else pushed.complaint
        raise Failure(f"git push failed: {reason}; run git push to see more")
