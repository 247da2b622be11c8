"""The versions of the project that the tests run on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from git_grade.history.scratch import ScratchRepository, TreeEntry
from git_grade.patch import Patch, Piece
from git_shared.code.reader import read_source
from git_shared.code.roles import Role, role_of
from git_shared.code.source import Source
from git_shared.git.changes import FileChange
from git_shared.text import decode


class Trees:
    def __init__(self, repo: ScratchRepository, patch: Patch) -> None:
        self._repo, self.patch = repo, patch
        self._sources: dict[tuple[str, str], Source | None] = {}
        changes = patch.fixes.changes
        patch.load(
            blob for each in changes if each.hunks for blob in (each.old_blob, each.new_blob)
        )
        self.before, self.after = map(self._tree_of, (patch.fixes.before, patch.fixes.after))

    def _tree_of(self, revision: str) -> str:
        return self._repo.git("rev-parse", f"{revision}^{{tree}}").text

    def source(self, tree: str, path: str) -> Source | None:
        if (tree, path) not in self._sources:
            text = decode(self.patch.content(f"{tree}:{path}"))
            found = read_source(path, text) if text else None
            self._sources[tree, path] = found
        return self._sources[tree, path]

    def is_test(self, piece: Piece) -> bool:
        """In a test file, or among tests that are kept beside the code."""
        if role_of(piece.path) is Role.TEST:
            return True
        old = _in_tests(self.source(self.before, piece.change.old_path), piece.hunk.old)
        new = _in_tests(self.source(self.after, piece.path), piece.hunk.new)
        return any(old + new) and all(old + new)

    def with_new_tests(self) -> str:
        """The code before the fixes, under the tests from after them."""
        edits: list[tuple[str, TreeEntry]] = []
        for change in self.patch.fixes.changes:
            pieces = self.patch.pieces.get(change.path, [])
            if role_of(change.path) is Role.TEST:
                edits[:0] = [(change.old_path, None)]
                edits += [(change.path, (change.mode, change.new_blob))] if change.new_blob else []
            elif change.old_blob and change.new_blob:
                code = [piece for piece in pieces if not self.is_test(piece)]
                if len(code) < len(pieces):
                    edits.append((change.old_path, self._undone(change, code)))
        return self._repo.edited_tree(self.before, edits)

    def without(self, pieces: Collection[Piece]) -> str:
        """The head, with these hunks undone."""
        return self._repo.edited_tree(self.after, list(self._edits(pieces)))

    def _edits(self, pieces: Iterable[Piece]) -> Iterator[tuple[str, TreeEntry]]:
        by_path = defaultdict(list)
        for piece in pieces:
            by_path[piece.path].append(piece)
        for path, own in by_path.items():
            yield path, self._undone(own[0].change, own) if own[0].change.old_blob else None

    def _undone(self, change: FileChange, pieces: Iterable[Piece]) -> TreeEntry:
        content = self.patch.without(change, [piece.hunk for piece in pieces])
        return change.mode, self._repo.store(content)


def _in_tests(source: Source | None, lines: range) -> list[bool]:
    """For each of the lines that holds code, whether it is a test's."""
    if not source or not source.test_lines:
        return [False] * len(lines)
    written = zip(lines, source.code_lines[lines.start - 1 : lines.stop - 1], strict=False)
    return [
        line in source.test_lines
        for line, text in written
        if text.strip() and not text.lstrip().startswith("#[")  # it precedes the test's own lines
    ]
