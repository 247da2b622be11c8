"""Merging two commits without touching a branch, the index or the work tree."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from git_shared.git.repository import Repository

_CONFLICT = 1
_NOBODY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "git mai"), ("EMAIL", "<>"), ("DATE", "@4000000000 +0000"))
}


class Trial(NamedTuple):
    onto: str
    head: str
    base: str | None = None  # only what follows it is merged; by default, as git finds it


def merged_tree(repo: Repository, one: str, other: str, base: str | None = None) -> str | None:
    """What merging would give; None on a conflict."""
    one = _rooted_at(repo, one, base)
    merged = repo.git("merge-tree", "--write-tree", one, other, check=False)
    if merged.status > _CONFLICT:
        return _patched_tree(repo, one, other)
    return None if merged.status else merged.text


def conflicts(repo: Repository, trials: Sequence[Trial]) -> list[list[str]]:
    """For each, the paths that would conflict."""
    pairs = [(_rooted_at(repo, onto, base), head) for onto, head, base in trials]
    if not pairs:
        return []
    flags = ("merge-tree", "--write-tree", "--name-only", "--no-messages", "-z")
    request = "".join(f"{one} {other}\n" for one, other in pairs).encode()
    all_at_once = repo.git(*flags, "--stdin", stdin=request, check=False)
    if not all_at_once.status:
        return [entry.split("\0")[2:] for entry in all_at_once.text.split("\0\0")[: len(pairs)]]
    return list(_one_by_one(repo, pairs, flags))


def stand_in(repo: Repository, tree: str, parent: str) -> str:
    """A commit that only carries a tree to a git command, and ends up on no branch."""
    command = ("commit-tree", "--no-gpg-sign", "-m", "Trial", "-p", parent, tree)
    return repo.git(*command, env=_NOBODY).text


def _rooted_at(repo: Repository, commit: str, base: str | None) -> str:
    """Git before 2.40 cannot be told a merge base, only shown a history that has it."""
    return stand_in(repo, f"{commit}^{{tree}}", base) if base else commit


def _one_by_one(
    repo: Repository, pairs: Sequence[tuple[str, str]], flags: Sequence[str]
) -> Iterator[list[str]]:
    """For git before 2.39. Before 2.38 it can only name the paths that both sides changed."""
    for one, other in pairs:
        merged = repo.git(*flags, one, other, check=False)
        if merged.status <= _CONFLICT:
            yield list(filter(None, merged.text.split("\0")[1:]))
        elif _patched_tree(repo, one, other):
            yield []
        else:
            ours, theirs = (
                repo.git("diff", "--name-only", "-z", "--no-renames", span, "--").text.split("\0")
                for span in (f"{other}...{one}", f"{one}...{other}")
            )
            yield sorted(set(ours) & set(theirs) - {""}) or list(filter(None, theirs))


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
