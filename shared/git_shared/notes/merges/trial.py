"""Merging two commits without touching a branch, the index or the work tree."""

from pathlib import Path

from git_shared.git.repository import Repository

_CONFLICT = 1


def merged_tree(repo: Repository, one: str, other: str) -> str | None:
    """What merging would give; None on a conflict."""
    merged = repo.git("merge-tree", "--write-tree", one, other, check=False)
    if merged.status > _CONFLICT:
        return _patched_tree(repo, one, other)
    return None if merged.status else merged.text


def _patched_tree(repo: Repository, one: str, other: str) -> str | None:
    """For git before 2.38, which has no `merge-tree --write-tree`. It follows no renames."""
    import tempfile

    base = repo.merge_base(one, other)
    if base is None:
        return None
    patch = repo.git("diff-tree", "--patch", "--binary", "--full-index", base, other).stdout
    with tempfile.TemporaryDirectory() as folder:
        env = {"GIT_INDEX_FILE": str(Path(folder, "index"))}
        repo.git("read-tree", one, env=env)
        apply = ("apply", "--cached", "--3way", "--whitespace=nowarn")
        if patch and repo.git(*apply, stdin=patch, env=env, check=False).status:
            return None
        return repo.git("write-tree", env=env).text
