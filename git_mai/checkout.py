"""Switching to a pull request's branch."""

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.database import is_ref_name
from git_shared.notes.branches import Tip
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.model import PullRequest
from git_shared.notes.pulls import PullRequests


def check_out(pulls: PullRequests, pull: PullRequest) -> str:
    """Returns the commit that is then checked out."""
    repo, branch = pulls.repo, pull.source
    if repo.work_tree is None:
        raise Failure(f"there is no work tree here; make one: git worktree add PATH {branch}")
    refuse_odd_name(branch)
    tip = pulls.branches.tip(branch)
    start = tip.commit if tip else merge_state_of(pulls, pull).head
    if start is None:
        raise Failure(f"branch '{branch}' not found, and no commit of it is here; fetch it")
    if repo.current_branch() != branch:
        if repo.git("status", "--porcelain", "--untracked-files=no").stdout:
            raise Failure("there are uncommitted changes; commit or stash them first")
        arguments = switch_arguments(branch, tip) if tip else ["--create", branch, start]
        repo.git("switch", "--quiet", "--no-overwrite-ignore", *arguments)
    if newer := pulls.branches.newer_copy(branch):
        warn(f"{branch} is behind {newer.name}; catch up with: git pull")
    elif (head := merge_state_of(pulls, pull).head) and pull.is_open and head != start:
        warn(f"this clone's {branch} is not at the PR's commit {head[:12]}")
    return start


def switch_arguments(branch: str, tip: Tip) -> list[str]:
    """For `git switch`: the local branch, or a new one from its remote-tracking branch."""
    return ["--no-guess", branch] if tip.is_local else ["--create", branch, tip.ref]


def refuse_odd_name(branch: str) -> None:
    """The name comes from the notes, so git must not take it for an option or a revision."""
    if branch.startswith("-") or branch in ("@", "HEAD") or not is_ref_name(f"refs/heads/{branch}"):
        raise Failure(f"'{branch}' is not a name that a branch can have; close this PR")
