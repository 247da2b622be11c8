"""Which file of a tree an import means, whatever its language."""

from collections.abc import Collection, Iterable

from git_shared.code.file_tree import Tree, folders_above
from git_shared.code.language import language_of
from git_shared.code.source import Source

_MOST_MANIFESTS = 150


def resolve_import(tree: Tree, source: Source, module: str, name: str = "") -> str | None:
    """The file that gives the source `name` from `module`, or None if the tree has none.

    A package that is a directory, as Go's are, comes back with a slash at its end.
    """
    language = language_of(source.path)
    resolve = language and getattr(language.module, "resolve", None)
    return resolve(tree, source.path, module, name) if resolve else None


def manifests_for(paths: Collection[str], sources: Iterable[Source]) -> list[str]:
    """The files whose text a Tree needs for these sources; those above the sources come first."""
    sources = list(sources)
    languages = filter(None, {language_of(source.path) for source in sources})
    endings = tuple(name for one in languages for name in getattr(one.module, "MANIFESTS", ()))
    above = {directory for source in sources for directory in folders_above(source.path)}

    def remoteness(path: str) -> tuple[bool, int, str]:
        return path.rpartition("/")[0] not in above, path.count("/"), path

    found = (path for path in paths if path.endswith(endings) and "node_modules/" not in path)
    return sorted(found, key=remoteness)[:_MOST_MANIFESTS]
