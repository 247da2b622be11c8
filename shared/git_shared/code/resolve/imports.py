"""Resolving an import, whatever its language."""

from collections.abc import Callable, Collection, Iterable

from git_shared.code.resolve import go, java, python, ruby, rust, script
from git_shared.code.resolve.tree import Tree, folders_above
from git_shared.code.source import Source

_MOST_MANIFESTS = 150

_Resolver = Callable[[Tree, str, str, str], str | None]
_RESOLVERS: dict[str, _Resolver] = {
    "typescript": script.resolve,
    "javascript": script.resolve,
    "python": python.resolve,
    "go": go.resolve,
    "rust": rust.resolve,
    "java": java.resolve,
    "ruby": ruby.resolve,
}
_MANIFESTS: dict[_Resolver, tuple[str, ...]] = {
    script.resolve: script.MANIFESTS,
    go.resolve: go.MANIFESTS,
    rust.resolve: rust.MANIFESTS,
}


def resolve_import(tree: Tree, source: Source, module: str, name: str = "") -> str | None:
    """The file that gives the source `name` from `module`, or None if the tree has none.

    A Go package is a directory, and comes back with a slash at its end.
    """
    return _RESOLVERS[source.language](tree, source.path, module, name)


def manifests_for(paths: Collection[str], sources: Iterable[Source]) -> list[str]:
    """The files whose text a Tree needs for these sources; those above the sources come first."""
    sources = list(sources)
    resolvers = {_RESOLVERS[source.language] for source in sources}
    endings = tuple(name for resolver in resolvers for name in _MANIFESTS.get(resolver, ()))
    above = {directory for source in sources for directory in folders_above(source.path)}

    def remoteness(path: str) -> tuple[bool, int, str]:
        return path.rpartition("/")[0] not in above, path.count("/"), path

    found = (path for path in paths if path.endswith(endings) and "node_modules/" not in path)
    return sorted(found, key=remoteness)[:_MOST_MANIFESTS]
