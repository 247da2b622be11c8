"""One reading of a change, which every feature shares. Each part is worked out at its first use."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from git_shared.code.reader import ParsedSource
from git_shared.code.roles import Role
from git_shared.code.source import Line
from git_shared.diff.align import code_edits, comment_edits
from git_shared.diff.edit import Edit, EditKind
from git_shared.diff.follow import shifted
from git_shared.diff.moves import Written, mark_moves, written_lines
from git_shared.diff.renames import mark_renames
from git_shared.diff.symbols import SymbolChange, Verb, changed_symbols
from git_shared.diff.twins import pair_twins
from git_shared.diff.version import Version
from git_shared.git.changes import FileChange, Status
from git_shared.place import Place

if TYPE_CHECKING:
    from git_shared.diff.effects.effect import Effect


class FileDiff:
    def __init__(self, diff: "Diff", change: FileChange, old: Version, new: Version) -> None:
        self.diff, self.change, self.old, self.new = diff, change, old, new

    def __repr__(self) -> str:
        return f"<FileDiff {self.path}>"

    @property
    def path(self) -> str:
        return self.change.path

    @property
    def role(self) -> Role:
        return self.new.role

    @property
    def before(self) -> ParsedSource | None:
        """None if there is no such side, or it is not parsed."""
        return self.old.parsed

    @property
    def after(self) -> ParsedSource | None:
        return self.new.parsed

    def parse(self) -> None:
        """Do now what takes the time, and would otherwise be done at first use."""
        _ = self._unpaired_symbols

    @cached_property
    def _unpaired_symbols(self) -> tuple[SymbolChange, ...]:
        return changed_symbols(self)

    @cached_property
    def code_edits(self) -> Sequence[Edit]:
        """Of kind `CODE`, `LAYOUT` or `RENAME`. `Diff.edits` also tells moves and imports."""
        return mark_renames(code_edits(self.old, self.new, self.change.hunks))

    @cached_property
    def comment_edits(self) -> Sequence[Edit]:
        return list(comment_edits(self.old, self.new, self.change.hunks))

    @property
    def is_code_kept(self) -> bool:
        """Whether its lines changed, but only in comments and layout."""
        is_compared = self.change.hunks and self.old.lines and self.new.lines
        is_kept = is_compared and all(one.kind is EditKind.LAYOUT for one in self.code_edits)
        return bool(is_kept) and not self._changes_directives

    def line_now(self, line: int) -> int:
        """By the hunks alone, so code that moved is not followed."""
        return max(1, min(shifted(line, self.change.hunks), len(self.new.lines)))

    @cached_property
    def _changes_directives(self) -> bool:
        if not (self.before and self.after):
            return False
        removed = self.before.directives_on(self.change.removed_lines)
        return removed != self.after.directives_on(self.change.added_lines)

    @property
    def is_only_laid_out(self) -> bool:
        return self.is_code_kept and all(one.kind is EditKind.LAYOUT for one in self.comment_edits)

    @property
    def added(self) -> tuple[Line, ...]:
        """The lines of code that are new: not moved, rewrapped, renamed or in an inline test."""
        return self._written.added

    @property
    def removed(self) -> tuple[Line, ...]:
        return self._written.removed

    @property
    def symbols(self) -> tuple[SymbolChange, ...]:
        """Those changed in substance, not just in layout or comments."""
        return self.diff.symbols_by_file[self]

    @cached_property
    def top_level_effects(self) -> "Sequence[Effect]":
        """What changed outside its definitions and imports."""
        from git_shared.diff.effects.reading import effects_of_top_level

        return effects_of_top_level(self)

    @cached_property
    def effects(self) -> "Sequence[Effect]":
        """None for a file that is new, gone or not parsed."""
        inner = (effect for change in self.symbols for effect in change.effects)
        return (*self.top_level_effects, *inner)

    @cached_property
    def _written(self) -> Written:
        # Code that leaves a test or a document for the product is new to the product.
        is_product = self.role is Role.SOURCE
        return self.diff.written_in_product[self] if is_product else written_lines([self])[self]


class Diff:
    def __init__(self, sides: Iterable[tuple[FileChange, Version, Version]]) -> None:
        self.files = tuple(FileDiff(self, *each) for each in sides)

    def file_of(self, old: Version) -> FileDiff | None:
        return self._by_old.get(old)

    @cached_property
    def edits(self) -> Sequence[Edit]:
        """Every run of changed lines, each of one kind."""
        own = [edit for file in self.files for edit in (*file.code_edits, *file.comment_edits)]
        whole = (file for file in self.files if _is_changed_as_a_whole(file))
        return [
            *(part for edit in mark_moves(own) for part in _without_imports(edit)),
            *(Edit(EditKind.FILE, file.old, file.new, (), (), 1, 1) for file in whole),
        ]

    @cached_property
    def symbols_by_file(self) -> Mapping[FileDiff, tuple[SymbolChange, ...]]:
        found = {file: file._unpaired_symbols for file in self.files}
        pair_twins([change for changes in found.values() for change in changes])
        return found

    @cached_property
    def symbols_by_name(self) -> Mapping[str, Sequence[SymbolChange]]:
        named = defaultdict(list)
        for change in (one for changes in self.symbols_by_file.values() for one in changes):
            named[change.symbol.name].append(change)
        return dict(named)

    @cached_property
    def renames(self) -> Mapping[str, str]:
        """The new name of each renamed definition."""
        changes = (one for named in self.symbols_by_name.values() for one in named if one.after)
        renamed = (one for one in changes if one.verb is Verb.RENAMED)
        return {one.origin.symbol.name: one.symbol.name for one in renamed}

    @cached_property
    def written_in_product(self) -> Mapping[FileDiff, Written]:
        return written_lines([file for file in self.files if file.role is Role.SOURCE])

    def follow(self, old: Version, line: int) -> tuple[Version, int]:
        """Where the line is now or, if it is gone, what took its place."""
        for edit in self._edits_by_line.get((old, line), ()):
            return edit.new, edit.added[min(edit.removed.index(line), len(edit.added) - 1)]
        file = self.file_of(old)
        return (file.new, file.line_now(line)) if file else (old, line)

    def place_of(self, old: Version, line: int) -> Place:
        version, found = self.follow(old, line)
        return Place(version.path, found)

    @cached_property
    def _by_old(self) -> dict[Version, FileDiff]:
        return {file.old: file for file in self.files}

    @cached_property
    def _edits_by_line(self) -> dict[tuple[Version, int], list[Edit]]:
        found = defaultdict(list)
        for edit in (edit for edit in self.edits if edit.added):
            for line in edit.removed:
                found[edit.old, line].append(edit)
        return dict(found)


def _without_imports(edit: Edit) -> Iterator[Edit]:
    """The edit, with its import statements as one of their own."""
    if edit.kind is not EditKind.CODE:
        yield edit
        return
    for kind, is_import in ((EditKind.IMPORT, True), (EditKind.CODE, False)):
        added = tuple(line for line in edit.added if edit.new.is_import_at(line) == is_import)
        removed = tuple(line for line in edit.removed if edit.old.is_import_at(line) == is_import)
        if added or removed:
            old_at, new_at = min(removed, default=edit.old_at), min(added, default=edit.new_at)
            yield replace(
                edit, kind=kind, removed=removed, added=added, old_at=old_at, new_at=new_at
            )


def _is_changed_as_a_whole(file: FileDiff) -> bool:
    change = file.change
    is_unread = not file.old.lines and not file.new.lines and (change.is_binary or change.hunks)
    is_same = change.old_blob == change.new_blob  # only its mode or name is new
    is_new = change.status is Status.ADDED and any(file.new.source.code_lines)
    return bool(is_unread) or is_same or is_new or change.status in (Status.REMOVED, Status.RENAMED)
