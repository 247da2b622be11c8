"""Switching to a pull request's branch."""

from collections.abc import Callable

from git_mai.naming import not_here
from git_shared.console import tell, warn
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
    state = merge_state_of(pulls, pull, warns=False)
    start = state.head if not tip or (pull.is_open and state.is_ahead_of_branch) else tip.commit
    if start is None:
        raise Failure(not_here(branch))
    if repo.current_branch() != branch or (tip and tip.commit != start):
        if repo.git("status", "--porcelain", "--untracked-files=no").stdout:
            raise Failure("there are uncommitted changes; commit or stash them first")
        arguments = switch_arguments(branch, tip) if tip else ["--create", branch, start]
        repo.git("switch", "--quiet", "--no-overwrite-ignore", *arguments)
    if tip and tip.commit != start:
        move_checked_out(repo.git, branch, tip.commit, start, "git mai pr checkout")
        tell(f"{branch} was behind at {tip.commit[:12]}, and is now at the PR's tip {start[:12]}")
    elif state.doubt:
        warn(state.doubt)
    return start


def move_checked_out(git: Callable[..., object], branch: str, old: str, new: str, why: str) -> None:
    """Unlike `git reset`, a switch can be told to spare ignored files."""
    switch = ("switch", "--quiet", "--no-overwrite-ignore")
    try:
        git(*switch, "--detach", new)
        git("update-ref", "-m", why, f"refs/heads/{branch}", new, old)
    finally:
        git(*switch, "--no-guess", branch)


def switch_arguments(branch: str, tip: Tip) -> list[str]:
    """For `git switch`: the local branch, or a new one from its remote-tracking branch."""
    return ["--no-guess", branch] if tip.is_local else ["--create", branch, tip.ref]


def refuse_odd_name(branch: str) -> None:
    """The name comes from the notes, so git must not take it for an option or a revision."""
    if branch.startswith("-") or branch in ("@", "HEAD") or not is_ref_name(f"refs/heads/{branch}"):
        raise Failure(f"'{branch}' is not a name that a branch can have; close this PR")
