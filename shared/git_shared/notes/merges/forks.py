"""Where branches leave their target, for any number of them in one walk."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from git_shared.git.database import Database
from git_shared.git.repository import Repository

Parents = dict[str, list[str]]


class Fork(NamedTuple):
    head: str
    base: str | None  # None if the histories are unrelated, or cut off in a shallow clone
    commits: Parents  # those that the target lacks


def walk(repo: Repository, revisions: Iterable[str], *flags: str) -> Parents:
    """The selected commits with their parents, newest first."""
    request = "".join(f"{revision}\n" for revision in revisions).encode()
    rows = repo.git("rev-list", "--parents", *flags, "--stdin", stdin=request).text.splitlines()
    return {commit: parents for commit, *parents in map(str.split, rows)}


def forks_from(
    repo: Repository, database: Database, target: str, heads: Collection[str]
) -> dict[str, Fork]:
    """By head. A head that the target contains has no fork."""
    graph = walk(repo, [*heads, f"^{target}"]) if heads else {}
    return {head: _fork(database, graph, head, target) for head in heads if head in graph}


def _fork(database: Database, graph: Parents, head: str, target: str) -> Fork:
    own: Parents = {}
    borders = set()
    waiting = [head]
    while waiting:
        commit = waiting.pop()
        if commit not in graph:
            borders.add(commit)
        elif commit not in own:
            own[commit] = graph[commit]
            waiting += graph[commit]
    base = database.merge_base(target, head) if len(borders) > 1 else next(iter(borders), None)
    return Fork(head, base, own)
