"""All the edits made since one review."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from git_grade.judging.edit import FixEdit
from git_grade.judging.idle import Mentions
from git_grade.rules.syntax import patterns
from git_grade.rules.weights import limits
from git_shared.code.words import Terms
from git_shared.diff.edit import EditKind
from git_shared.diff.model import Diff, FileDiff
from git_shared.diff.version import Version


class Revision(Struct, frozen=True, eq=False, dict=True):
    diff: Diff
    edits: tuple[FixEdit, ...]
    mentions: Mentions
    read: Callable[[Sequence[str]], list[Version]]  # files as they are in the graded commit

    def file_of(self, old: Version) -> FileDiff | None:
        return self.diff.file_of(old)

    def edits_in(self, old: Version) -> Sequence[FixEdit]:
        return self._edits.get(old, ())

    def inserted_in(self, old: Version) -> Counter[str]:
        """The tokens of the lines that were added to the file in place of none."""
        return self._inserted[old]

    def arrivals_of(self, terms: Terms) -> list[tuple[FixEdit, int]]:
        """The edits that have the run more often than before, and by how many."""
        if terms not in self._arrivals:
            growths = (
                (edit, edit.growth(terms))
                for edit in min((self._by_term.get(term, []) for term in terms), key=len)
            )
            self._arrivals[terms] = [pair for pair in growths if pair[1] > 0]
        return self._arrivals[terms]

    def latest(self, old: Version) -> Version:
        file = self.file_of(old)
        return file.new if file else old

    @cached_property
    def tests(self) -> list[FixEdit]:
        """The edits that bring a test an assertion."""
        code = (edit for edit in self.edits if edit.kind is EditKind.CODE and edit.is_to_test)
        return [edit for edit in code if patterns().assertion.search(edit.new_text)]

    @cached_property
    def brought(self) -> frozenset[str]:
        """The terms that some edit to code has more of."""
        return frozenset(term for edit in self.edits if edit.is_to_code for term in edit.gained)

    @cached_property
    def common_words(self) -> frozenset[str]:
        """Those that many edits to code bring or take."""
        spread = Counter(
            word for edit in self.edits if edit.kind is EditKind.CODE for word in edit.words
        )
        return frozenset(word for word, count in spread.items() if count > limits().common_word)

    @cached_property
    def _arrivals(self) -> dict[Terms, list[tuple[FixEdit, int]]]:
        return {}

    @cached_property
    def _by_term(self) -> dict[str, list[FixEdit]]:
        found = defaultdict(list)
        for edit in self.edits:
            for term in {*edit.after, *(old for old, _ in edit.renames)}:
                found[term].append(edit)
        return dict(found)

    @cached_property
    def _inserted(self) -> dict[Version, Counter[str]]:
        inserted: dict[Version, Counter[str]] = defaultdict(Counter)
        for edit in (edit for edit in self.edits if not edit.removed):
            inserted[edit.old].update(edit.after)
        return inserted

    @cached_property
    def _edits(self) -> dict[Version, list[FixEdit]]:
        edits = defaultdict(list)
        for edit in self.edits:
            edits[edit.old].append(edit)
        return dict(edits)


def fix_edits(diff: Diff) -> list[FixEdit]:
    edits = (_as_obeyed(FixEdit.of(edit)) for edit in diff.edits)
    return [part for edit in edits for part in _paragraphs(edit)]


def _as_obeyed(edit: FixEdit) -> FixEdit:
    """Tools obey some comments. A new or wider suppression hides a fault; the rest are code."""
    if edit.kind is not EditKind.COMMENT:
        return edit
    is_excuse = patterns().excuse.search
    if edit.growth_of(patterns().excuse) > 0 or (is_excuse(edit.new_text) and not edit.lost):
        return replace(edit, kind=EditKind.EXCUSE)
    sides = ((edit.old.parsed, edit.removed), (edit.new.parsed, edit.added))
    is_directive = any(source and source.directives_on(lines) for source, lines in sides)
    was_silenced = is_excuse(edit.old_text) and not patterns().promise.search(edit.old_text)
    return replace(edit, kind=EditKind.CODE) if is_directive or was_silenced else edit


def _paragraphs(edit: FixEdit) -> Iterator[FixEdit]:
    """A long addition in its outermost parts, each of which may answer another finding."""
    if edit.removed or edit.kind is not EditKind.CODE or edit.size <= limits().small_edit:
        yield edit
        return
    parts: list[list[int]] = []
    for line in edit.added:
        follows_blank = line == 1 or not edit.new.code_at(line - 1).strip()
        opener = next(edit.new.source.outline.above(line), 0)
        if not parts or (follows_blank and opener < parts[-1][0]):
            parts.append([])
        parts[-1].append(line)
    yield from (replace(edit, added=tuple(part), new_at=part[0]) for part in parts)
