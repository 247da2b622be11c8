"""What a pull request takes from the target repository: its base and its template."""

from git_pr.branch.model import Span
from git_pr.drafting import find_template
from git_pr.publish.forge import Target
from git_pr.remotes.ends import IN_ACTIONS, tracked_commit
from git_pr.remotes.source import published_commit
from git_pr.request import Request
from git_shared.errors import Failure
from git_shared.git.remotes import BranchTip
from git_shared.git.repository import Repository


def base_on(repo: Repository, target: Target, name: str) -> BranchTip:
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


def template_of(repo: Repository, request: Request, target: Target, span: Span) -> str:
    default = tracked_commit(repo, target.remote, target.default_branch)
    return find_template(repo, request, [default, span.base], target.templates)
