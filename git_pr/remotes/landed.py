"""The commits at the bottom of a stacked branch that a squash or a rebase already merged."""

from git_shared.git.repository import Repository
from git_shared.notes.merges.copies import Copied, find_copies
from git_shared.notes.merges.forks import Fork, walk
from git_shared.notes.merges.trial import merged_tree

_MOST_COMMITS = 100


def last_landed(repo: Repository, base: str, head: str) -> str | None:
    """The newest commit below the head whose whole change the base holds under other ids."""
    own = walk(repo, [head, f"^{base}"], "--first-parent")
    line = list(own)[::-1]
    if len(line) < 2 or not own[line[0]] or (start := own[line[0]][0]) == base:
        return None
    forks = []
    fork_point = start
    for at, commit in enumerate(line[:-1][:_MOST_COMMITS]):
        if len(own[commit]) > 1:  # the base was merged in, so the change starts later
            fork_point = repo.merge_base(base, commit) or start
        forks.append(Fork(commit, fork_point, {each: own[each] for each in line[: at + 1]}))
    copied = find_copies(repo, base, forks, [start])
    landed = next((f.head for f in reversed(forks) if copied.get(f.head) is Copied.WHOLLY), None)
    if landed is None:
        return None
    # A copy that was reverted since would come back with this branch.
    tree = repo.git("rev-parse", f"{base}^{{tree}}").text
    return landed if merged_tree(repo, base, landed) in (tree, None) else None
