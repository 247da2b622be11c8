"""The commits at which a base branch stands, here and on the remotes."""

from git_shared.git.remotes import find_default_branch
from git_shared.git.repository import Repository


def tips_of(repo: Repository, *names: str) -> tuple[str, ...]:
    """Every copy of the branches, since any of them may be the one that is up to date."""
    patterns = [
        f"refs/{place}/{name}" for name in names if name for place in ("heads", "remotes/*")
    ]
    if not patterns or any("\0" in pattern for pattern in patterns):
        return ()
    listed = repo.git("for-each-ref", "--format=%(objectname)", *patterns).text
    return tuple(dict.fromkeys(listed.split()))


def likely_bases(repo: Repository) -> tuple[str, ...]:
    """For a review that names no base."""
    default = find_default_branch(repo)
    return tips_of(repo, default.name) if default else ()


def fork_point(repo: Repository, head: str, bases: tuple[str, ...]) -> str | None:
    """The newest commit that `head` has from any of the bases."""
    if not bases:
        return None
    found = repo.git("merge-base", head, *bases, check=False)
    return None if found.status else found.text
