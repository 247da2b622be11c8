"""The little that the diagram reads beyond the branch: manifests, and files that re-export."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from git_pr.branch.model import Branch
from git_pr.diagram.mapping.changed import drawn_files, linked_files
from git_pr.diagram.tables import style
from git_shared.code.conventions import conventions_of
from git_shared.code.file_tree import Tree
from git_shared.code.reader import read_source
from git_shared.code.resolving import manifests_for, resolve_import
from git_shared.code.source import Source
from git_shared.git.blobs import make_present
from git_shared.git.objects import read_blobs
from git_shared.git.repository import Repository
from git_shared.text import decode


@dataclass(frozen=True)
class Surroundings:
    tree: Tree
    sources: Mapping[str, Source]  # every parsed file at the head


def gather_surroundings(repo: Repository, branch: Branch) -> Surroundings:
    linked = linked_files(drawn_files(branch.files))
    changed = [source for file in linked if (source := file.after or file.before)]
    sources = {
        **branch.neighbours,
        **{file.path: file.after for file in branch.files if file.after},
    }
    manifests = _read(repo, branch, manifests_for(branch.tree, changed))
    tree = Tree(branch.tree, manifests)
    for path, text in _read(repo, branch, _barrels(tree, changed, sources)).items():
        if source := read_source(path, text):
            sources[path] = source
    return Surroundings(tree, sources)


def _barrels(tree: Tree, changed: Sequence[Source], known: Mapping[str, Source]) -> list[str]:
    """The unread barrels that the changed files import most."""
    targets = Counter(
        target
        for source in changed
        for imported in source.imports
        if (target := resolve_import(tree, source, imported.module))
    )
    found = [path for path, _ in targets.most_common() if path not in known and _is_barrel(path)]
    return found[: style().limits.barrels]


def _is_barrel(path: str) -> bool:
    barrels = conventions_of(path).barrels
    return bool(barrels and barrels.search(path))


def _read(repo: Repository, branch: Branch, paths: Sequence[str]) -> dict[str, str]:
    """Nothing in a blobless clone that cannot fetch them: the diagram only has fewer edges."""
    ids = {path: branch.tree[path] for path in paths}
    if not ids or not make_present(repo, branch.span.head, set(ids.values())):
        return {}
    blobs = read_blobs(repo, ids.values())
    return {path: decode(blobs[blob]) or "" for path, blob in ids.items()}
