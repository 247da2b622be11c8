"""One run of changed lines."""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from git_shared.code.languages import is_code
from git_shared.code.tokens import Token
from git_shared.diff.version import Version
from git_shared.place import Place

Lines = tuple[int, ...]


class EditKind(StrEnum):
    CODE = auto()
    COMMENT = auto()
    IMPORT = auto()
    LAYOUT = auto()
    RENAME = auto()
    MOVE = auto()  # to another function or file
    REORDER = auto()  # within a function, so it may change what the code does
    FILE = auto()  # a file removed, renamed, or changed in a way that has no lines
    # It takes a search of the tree to tell these from the first two, so a `Diff` never gives them.
    EXCUSE = auto()  # a TODO or a suppression
    UNUSED = auto()  # new code that nothing runs


class Edit(Struct, frozen=True, eq=False, dict=True):
    """Code and comments are compared apart, so an edit is to one or the other."""

    kind: EditKind
    old: Version
    new: Version  # another file, where the code was moved as well
    removed: Lines
    added: Lines
    old_at: int  # the first removed line, or the line that follows an insertion
    new_at: int
    is_to_comment: bool = False
    renames: tuple[tuple[str, str], ...] = ()  # old names and new, which are no change of substance

    @cached_property
    def old_text(self) -> str:
        return "\n".join(self.text_at(self.old, line) for line in self.removed)

    @cached_property
    def new_text(self) -> str:
        return "\n".join(self.text_at(self.new, line) for line in self.added)

    def text_at(self, version: Version, line: int) -> str:
        return version.comment_at(line) if self.is_to_comment else version.code_at(line)

    @cached_property
    def old_tokens(self) -> list[Token]:
        return [token for line in self.removed for token in self.old.source.tokens_on(line)]

    @cached_property
    def new_tokens(self) -> list[Token]:
        return [token for line in self.added for token in self.new.source.tokens_on(line)]

    @cached_property
    def holder(self) -> str:
        """The name of the definition that it is in."""
        version, line = (self.old, self.old_at) if self.removed else (self.new, self.new_at)
        found = version.source.enclosing(line)
        return found.name if found else ""

    @property
    def size(self) -> int:
        return max(len(self.removed), len(self.added))

    @cached_property
    def is_to_code(self) -> bool:
        """To a program, as opposed to a comment, a document or a setting."""
        return not self.is_to_comment and is_code(self.new.path)

    @cached_property
    def is_to_test(self) -> bool:
        return self.new.is_test_at(self.new_at) or self.old.is_test_at(self.old_at)

    @property
    def place(self) -> Place:
        return Place(self.new.path, max(1, min(self.new_at, len(self.new.lines))))
