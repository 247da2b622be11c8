"""What the remote holds, and pushing to it."""

from git_pr.remotes.ends import IN_ACTIONS
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge.model import Target
from git_shared.forge.pushed import PushedBranch, push_url_of
from git_shared.git.heads import Head, tracked_commit
from git_shared.git.remotes import BranchTip
from git_shared.git.repository import Repository
from git_shared.tools import process

_ASKING_SECONDS = 20


def published_commit(repo: Repository, remote: str, branch: str) -> str | None:
    """The branch's tip on the remote; if that cannot be asked, its tip as last seen."""
    ref = f"refs/heads/{branch}"
    try:
        listing = process.run(
            ["git", "ls-remote", "--end-of-options", push_url_of(repo, remote), ref],
            cwd=repo.root,
            env={**repo.environment, "GIT_TERMINAL_PROMPT": "0"},
            timeout=_ASKING_SECONDS,
        ).text
    except (process.ToolFailed, process.ToolTimedOut):
        return tracked_commit(repo, remote, branch)
    rows = (line.partition("\t") for line in listing.split("\n"))
    return next((commit for commit, _, name in rows if name == ref), None)


def published_base(repo: Repository, target: Target, name: str) -> BranchTip:
    """The branch as the remote has it: GitHub compares with that, not with a local namesake."""
    if commit := tracked_commit(repo, target.remote, name):
        return BranchTip(name, commit)
    tip = published_commit(repo, target.remote, name)
    if tip and repo.find_commit(tip):
        return BranchTip(name, tip)
    if tip is None and repo.find_commit(name) and name != target.default_branch:
        raise Failure(f"the base '{name}' is not a branch on {target.remote}; push it first")
    refspec = f"{target.remote} {name}:refs/remotes/{target.remote}/{name}"
    if repo.is_shallow():
        raise Failure(
            f"this shallow clone lacks the base branch '{name}'; "
            f"deepen it with: git fetch --unshallow {refspec} {IN_ACTIONS}"
        )
    raise Failure(f"unknown base branch '{name}'; check the name, or run: git fetch {refspec}")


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
