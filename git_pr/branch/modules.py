"""What it takes to follow the changed files' imports: manifests, and files that re-export."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from git_pr.branch.limits import limits
from git_pr.branch.model import Branch
from git_shared.code.conventions import conventions_of
from git_shared.code.file_tree import Tree
from git_shared.code.resolving import manifests_for, resolve_import
from git_shared.code.source import Source


class Modules(Struct, frozen=True):
    tree: Tree
    sources: Mapping[str, Source]  # every parsed file at the head


def read_modules(branch: Branch) -> Modules:
    largest = sorted(branch.files, key=lambda file: -len(file.change.added_lines))
    parsed = [source for file in largest if (source := file.after or file.before)]
    changed = parsed[: limits().importing_files]
    sources = {
        **branch.neighbours,
        **{file.path: file.after for file in branch.files if file.after},
    }
    tree = Tree(branch.tree, branch.lookups.present_texts(manifests_for(branch.tree, changed)))
    sources |= branch.lookups.sources(_barrels(tree, changed, sources), limits().barrel_bytes)
    return Modules(tree, sources)


def _barrels(tree: Tree, changed: Sequence[Source], known: Mapping[str, Source]) -> list[str]:
    """The unread barrels that the changed files import most."""
    targets = Counter(
        target
        for source in changed
        if conventions_of(source.path).barrels
        for imported in source.imports
        if (target := resolve_import(tree, source, imported.module))
    )
    found = [path for path, _ in targets.most_common() if path not in known and _is_barrel(path)]
    return found[: limits().barrels]


def _is_barrel(path: str) -> bool:
    barrels = conventions_of(path).barrels
    return bool(barrels and barrels.search(path))
