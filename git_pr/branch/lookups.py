"""What only some changes need from the repository, read when it is asked for."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from git_pr.branch import past
from git_shared.code.source import Source
from git_shared.diff.read import Reader
from git_shared.git.blobs import make_present
from git_shared.git.commits import Commit
from git_shared.git.objects import read_blobs, read_texts
from git_shared.git.repository import Repository
from git_shared.text import decode


class Lookups:
    def __init__(
        self, repo: Repository, reader: Reader, tree: Mapping[str, str], merge_base: str, head: str
    ) -> None:
        self._repo, self._reader, self._tree = repo, reader, tree
        self._merge_base, self._head = merge_base, head

    def texts(self, paths: Iterable[str]) -> dict[str, str]:
        """At the head."""
        return read_texts(self._repo, self._head, paths)

    def present_texts(self, paths: Sequence[str]) -> dict[str, str]:
        """The same, but nothing in a blobless clone that cannot fetch them."""
        ids = {path: self._tree[path] for path in paths}
        blobs = read_blobs(self._repo, ids.values()) if self._are_present(paths) else {}
        return {path: decode(blobs[blob]) or "" for path, blob in ids.items() if blob in blobs}

    def sources(self, paths: Sequence[str], most_bytes: int) -> dict[str, Source]:
        """Those files of the head that people wrote, that have a grammar and that fit."""
        files = [(path, self._tree[path]) for path in paths] if self._are_present(paths) else []
        versions = self._reader.versions(files, most_bytes=most_bytes) if files else []
        return {one.path: one.source for one in versions if one.parsed and one.role.is_counted}

    def earlier_changes(self, paths: Sequence[str]) -> list[set[str]]:
        return past.earlier_changes(self._repo, self._merge_base, paths)

    def changed_lines(
        self, commits: Sequence[Commit], excluded: Collection[str]
    ) -> dict[str, dict[str, set[str]]]:
        return past.changed_lines(self._repo, commits, excluded)

    def _are_present(self, paths: Sequence[str]) -> bool:
        blobs = {self._tree[path] for path in paths}
        return bool(blobs) and make_present(self._repo, self._head, blobs)
