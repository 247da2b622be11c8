"""Finding the two ends of a pull request in the local repository."""

from contextlib import suppress

from git_pr.branch.model import Span
from git_pr.remotes.landed import last_landed
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge.pushed import configured_base
from git_shared.git.heads import Head, local_commit, tracked_commit
from git_shared.git.remotes import BranchTip, find_default_branch, remotes_by_rank
from git_shared.git.repository import Repository

IN_ACTIONS = "(in GitHub Actions, check out with fetch-depth: 0)"
NO_BRANCH = (
    "a pull request needs a branch, not a detached HEAD or a bare commit; "
    "create one with: git switch -c NAME"
)


def find_base(repo: Repository, revision: str | None, head: Head) -> BranchTip:
    """What `--base` names, else the branch's own setting, else the default branch."""
    if revision is None and (configured := configured_base(repo, head)):
        with suppress(Failure):
            return find_base(repo, configured, head)
        warn(f"branch.{head.local_branch}.gh-merge-base names {configured}, which is not here")
    if revision is None:
        if default := find_default_branch(repo):
            return default
        if repo.is_shallow():
            raise Failure(
                "this shallow clone has no base branch; fetch it with: "
                f"git remote set-branches origin '*' && git fetch --unshallow {IN_ACTIONS}"
            )
        raise Failure("cannot tell which branch is the base; name it with --base BRANCH")
    local = repo.find_commit(revision)
    published = next(
        filter(None, (tracked_commit(repo, remote, revision) for remote in remotes_by_rank(repo))),
        None,
    )
    if published and (not local or _is_stale(repo, revision, local, published, head)):
        return BranchTip(revision, published)
    return BranchTip(revision, local or repo.commit(revision))


def _is_stale(repo: Repository, name: str, local: str, published: str, head: Head) -> bool:
    """A local branch that trails its remote would pass other people's commits off as ours."""
    return (
        local != published
        and local_commit(repo, name) == local
        and repo.is_ancestor(local, published)
        and not repo.is_ancestor(head.commit, published)
    )


def refuse_on_base(branch: str, base: str) -> None:
    if branch == base:
        raise Failure(f"{base} is the base branch; start one of your own: git switch -c NAME")


def span_between(repo: Repository, base: BranchTip, head: Head) -> Span:
    merge_base = repo.merge_base(base.commit, head.commit)
    if merge_base is None and repo.is_shallow():
        raise Failure(
            f"this shallow clone does not reach the commit where {head.name} left {base.name}; "
            f"deepen it with: git fetch --unshallow {IN_ACTIONS}"
        )
    if merge_base is None:
        raise Failure(f"{head.name} and {base.name} share no history; name another with --base")
    if merge_base == head.commit:
        raise Failure(
            f"nothing to compare: {head.name} has no commits that {base.name} lacks; "
            "commit on a branch of your own, or name another base with --base"
        )
    landed = last_landed(repo, base.commit, head.commit)
    if landed and repo.is_ancestor(merge_base, landed):
        merge_base = landed
        warn(
            f"the commits up to {landed[:7]} have already landed on {base.name}, and are not "
            f"described; drop them from the diff with: git rebase --onto {base.commit[:12]} "
            f"{landed[:12]} {head.name}"
        )
    trees = repo.git("rev-parse", f"{merge_base}^{{tree}}", f"{head.commit}^{{tree}}").text.split()
    if trees[0] == trees[1]:
        raise Failure(f"nothing to compare: the commits of {head.name} leave every file as it was")
    return Span(base.name, head.name, base.commit, merge_base, head.commit, landed)


def has_uncommitted_changes(repo: Repository) -> bool:
    if repo.work_tree is None or not (repo.git_dir / "index").exists():  # never checked out
        return False
    status = ("--no-optional-locks", "status", "--porcelain", "--ignore-submodules=dirty")
    return bool(repo.git(*status, check=False).stdout)
