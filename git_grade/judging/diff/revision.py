"""All the edits made since one review."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from git_grade.judging.diff.align import ChangedFile, compare, paragraphs
from git_grade.judging.diff.edit import Edit
from git_grade.judging.diff.moves import mark_moves
from git_grade.judging.diff.renames import mark_renames
from git_grade.judging.idle import Mentions
from git_grade.judging.version import Version
from git_grade.rules.kind import Kind
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_shared.git.changes import Hunk, Status
from git_shared.place import Place


@dataclass(frozen=True, eq=False)
class Revision:
    files: tuple[ChangedFile, ...]
    edits: tuple[Edit, ...]
    mentions: Mentions

    def file_of(self, old: Version) -> ChangedFile | None:
        return self._files.get(old)

    def edits_in(self, old: Version) -> Sequence[Edit]:
        return self._edits.get(old, ())

    def inserted_in(self, old: Version) -> Counter[str]:
        """The tokens of the lines that were added to the file in place of none."""
        return self._inserted[old]

    def latest(self, old: Version) -> Version:
        file = self.file_of(old)
        return file.new if file else old

    def follow(self, old: Version, line: int) -> tuple[Version, int]:
        """Where the line is now or, if it is gone, what took its place."""
        for edit in self.edits_in(old):
            if line in edit.removed and edit.added:
                offset = min(edit.removed.index(line), len(edit.added) - 1)
                return edit.new, edit.added[offset]
        file = self.file_of(old)
        if file is None:
            return old, line
        return file.new, max(1, min(shifted(line, file.change.hunks), len(file.new.lines)))

    def place_of(self, old: Version, line: int) -> Place:
        version, found = self.follow(old, line)
        return Place(version.path, found)

    @cached_property
    def tests(self) -> list[Edit]:
        """The edits that bring a test an assertion."""
        code = (edit for edit in self.edits if edit.kind is Kind.CODE and edit.is_to_test)
        return [edit for edit in code if patterns().assertion.search(edit.new_text)]

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Those that many edits to code bring or take."""
        spread = Counter(
            word for edit in self.edits if edit.kind is Kind.CODE for word in edit.words
        )
        return frozenset(word for word, count in spread.items() if count > limits().common_word)

    @cached_property
    def _inserted(self) -> dict[Version, Counter[str]]:
        inserted: dict[Version, Counter[str]] = defaultdict(Counter)
        for edit in (edit for edit in self.edits if not edit.removed):
            inserted[edit.old].update(edit.after)
        return inserted

    @cached_property
    def _files(self) -> dict[Version, ChangedFile]:
        return {file.old: file for file in self.files}

    @cached_property
    def _edits(self) -> dict[Version, list[Edit]]:
        edits = defaultdict(list)
        for edit in self.edits:
            edits[edit.old].append(edit)
        return dict(edits)


def find_edits(files: Sequence[ChangedFile]) -> list[Edit]:
    edits = mark_moves([edit for file in files for edit in mark_renames(compare(file))])
    edits = [part for edit in edits for part in paragraphs(edit)]
    whole = (file for file in files if _is_changed_as_a_whole(file))
    return edits + [Edit(Kind.FILE, file.old, file.new, (), (), 1, 1) for file in whole]


def _is_changed_as_a_whole(file: ChangedFile) -> bool:
    change = file.change
    is_unread = not file.old.lines and not file.new.lines and (change.is_binary or change.hunks)
    is_same = change.old_blob == change.new_blob  # only its mode or name is new
    is_new = change.status is Status.ADDED and any(file.new.tokens)
    return bool(is_unread) or is_same or is_new or change.status in (Status.REMOVED, Status.RENAMED)


def shifted(line: int, hunks: Sequence[Hunk]) -> int:
    """An old line's number after the hunks."""
    shift = 0
    for hunk in hunks:
        if line in hunk.old:
            return hunk.new.start + min(line - hunk.old.start, max(len(hunk.new) - 1, 0))
        if hunk.old.start > line:
            break
        shift = hunk.new.stop - hunk.old.stop
    return line + shift
