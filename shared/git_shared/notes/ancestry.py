"""Which commits hold which, asked of many at once. A commit that is not here is passed over."""

from collections.abc import Iterable, Sequence

from git_shared.git.repository import Repository

Graph = dict[str, list[str]]  # each commit's parents; children come first

# The last flag keeps a partial clone from asking its remote for a commit that it lacks.
_WALK = ("rev-list", "--parents", "--topo-order", "--ignore-missing", "--missing=allow-any")


def beyond(
    repo: Repository, tips: Iterable[str], holders: Iterable[str] = (), flags: Sequence[str] = ()
) -> Graph:
    """The commits that `tips` reach and `holders` do not.

    Where commit dates run backwards git may list a commit too many, but never one too few.
    """
    wanted = list(tips)
    if not wanted:
        return {}
    request = "".join(f"{name}\n" for name in (*wanted, *(f"^{name}" for name in holders)))
    rows = repo.git(*_WALK, "--stdin", *flags, stdin=request.encode()).text.splitlines()
    return {commit: parents for commit, *parents in map(str.split, rows)}


def holding(graph: Graph, commits: Iterable[str]) -> set[str]:
    """Those of the commits that are in the graph, and all their descendants there."""
    found = graph.keys() & commits
    for commit, parents in reversed(graph.items()) if found else ():
        if not found.isdisjoint(parents):
            found.add(commit)
    return found


def reached(graph: Graph, commits: Iterable[str]) -> set[str]:
    """Those of the commits that are in the graph, and all their ancestors there."""
    found = graph.keys() & commits
    for commit, parents in graph.items():
        if commit in found:
            found.update(parent for parent in parents if parent in graph)
    return found
