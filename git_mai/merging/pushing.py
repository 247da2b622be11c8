"""`submit --push`."""

from git_mai.merging.work_tree import WorkTree
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.notes.branches import remote_names
from git_shared.notes.pulls import PullRequests
from git_shared.notes.union import carrying_remotes, tracking_ref
from git_shared.text import from_git


def remote_for(pulls: PullRequests, branch: str) -> str:
    """The branch's own remote, or else the only one that has it."""
    names = remote_names(pulls.repo)
    own = pulls.repo.config(f"branch.{branch}.remote")
    refs = {tip.ref for tip in pulls.branches.all_tips([branch])[branch]}
    holders = [name for name in names if f"refs/remotes/{name}/{branch}" in refs] or names
    if own in names or len(holders) == 1:
        return own if own and own in names else holders[0]
    raise Failure(
        f"--push needs to know the remote of {branch}; "
        f"name it with: git push --set-upstream REMOTE {branch}"
    )


def send_records(pulls: PullRequests, remote: str) -> None:
    """The close, if this clone shares its pull requests there at all."""
    has_synced = pulls.database.refs([tracking_ref(remote, pulls.store.ref)])
    if has_synced or remote in carrying_remotes(pulls.repo):
        from git_mai.syncing.exchange import Push, synchronise

        try:
            synchronise(pulls, remote, Push(frozenset()))
        except Failure as failure:
            warn(f"the merge is pushed, but not yet the close: {failure}")


def push(tree: WorkTree, remote: str, branch: str) -> None:
    ref = f"refs/heads/{branch}"
    done = tree.git(
        *("-c", f"remote.{remote}.mirror=false", "push", "--porcelain", "--no-follow-tags"),
        *("--", remote, f"{ref}:{ref}"),
        check=False,
    )
    said = [line.strip() for line in from_git(done.stderr).splitlines()]
    said = [line for line in said if not line.startswith(("hint:", "error: failed to push"))]
    if not done.status:
        for line in said:
            tell(line)
        return
    outcomes = [row.rpartition("\t")[2] for row in done.text.split("\n") if row.startswith("!")]
    if any("fetch first" in outcome or "non-fast-forward" in outcome for outcome in outcomes):
        cause = f"its {branch} has new commits, so run git fetch {remote} and submit again"
    else:
        cause = " ".join([*said, *outcomes]).strip() or "the pre-push hook refused"
    raise Failure(f"the push to {remote} was rejected: {cause}")
