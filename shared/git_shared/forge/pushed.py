"""The remote branch that a pull request is made from."""

from msgspec import Struct

from git_shared.forge.address import Address, address_of, parse_address
from git_shared.git.heads import Head, local_commit, tracked_commit
from git_shared.git.remotes import remotes_by_rank
from git_shared.git.repository import Repository


class PushedBranch(Struct, frozen=True):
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


def configured_base(repo: Repository, head: Head) -> str | None:
    """The base that gh would choose for this branch, if it has one of its own."""
    name = head.local_branch and repo.config(f"branch.{head.local_branch}.gh-merge-base")
    return branch_name(repo, name) if name else None


def find_source(
    repo: Repository, head: Head, base_remote: str, bases: set[str]
) -> PushedBranch | None:
    """Where the head is pushed, or None if it is no branch. It is never one of the `bases`."""
    if branch := head.local_branch:
        chosen = repo.config(f"branch.{branch}.pushRemote") or repo.config("remote.pushDefault")
        own = _own_upstream(repo, branch, bases)
        if own and chosen in (None, own[0]):
            return _source(repo, *own)
        return _source(repo, chosen or _likely_remote(repo, branch, base_remote, bases), branch)
    is_tracking = head.ref and head.ref.startswith("refs/remotes/")
    found = _split_remote(repo, head.ref) if head.ref and is_tracking else None
    return found and _source(repo, *found)


def _source(repo: Repository, remote: str, branch: str) -> PushedBranch:
    push_url = push_url_of(repo, remote)
    return PushedBranch(
        remote, branch, push_url, parse_address(push_url) or address_of(repo, remote)
    )


def push_url_of(repo: Repository, remote: str) -> str:
    return repo.git("remote", "get-url", "--push", "--", remote, check=False).text or remote


def _own_upstream(repo: Repository, branch: str, bases: set[str]) -> tuple[str, str] | None:
    """The remote and name of the upstream, unless that is only what the branch was cut from."""
    remote, merge = (repo.config(f"branch.{branch}.{key}") or "" for key in ("remote", "merge"))
    name = merge.removeprefix("refs/heads/")
    if remote in ("", ".") or name == merge or (name != branch and name in bases):
        return None
    is_url = remote not in repo.remotes  # as `gh pr checkout` leaves it
    is_own = name == branch or is_url or _was_pushed_to(repo, branch, remote, name)
    return (remote, name) if is_own else None


def _was_pushed_to(repo: Repository, branch: str, remote: str, name: str) -> bool:
    """Git's config is the same after `push -u` as after cutting a branch; the reflogs differ."""
    moves = _reflog(repo, f"refs/heads/{branch}")
    if not moves or local_commit(repo, name):
        return False
    their_moves = _reflog(repo, f"refs/remotes/{remote}/{name}")
    pushed = {commit for commit, how in their_moves if how == "update by push"}
    start, how_made = moves[-1]
    if not how_made.endswith((f" {remote}/{name}", f"/{remote}/{name}")):
        return any(commit in pushed for commit, _ in moves)
    # It was cut from there, so one push may have been a direct landing.
    was_renamed = any(f"renamed refs/heads/{name} to" in how for _, how in moves)
    is_meant = was_renamed or repo.config("push.default") in ("upstream", "tracking")
    made_here = {commit for commit, how in moves if how.startswith("commit")} - {start}
    return is_meant and bool(pushed & made_here)


def _reflog(repo: Repository, ref: str) -> list[tuple[str, str]]:
    """Each commit that the ref moved to, and why; newest first."""
    flags = ("--walk-reflogs", "--no-show-signature", "--format=%H %gs")
    rows = repo.git("log", *flags, ref, "--", check=False).text.split("\n")
    return [(commit, how) for commit, _, how in (row.partition(" ") for row in rows if row)]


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
