"""Everything known about a branch, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from git_shared.code.roles import Role
from git_shared.code.source import Source, Symbol
from git_shared.git.changes import FileChange, Status
from git_shared.git.commits import Commit
from git_shared.place import Place


@dataclass(frozen=True)
class Span:
    """The two ends of a pull request."""

    base_name: str
    head_name: str
    base: str  # the tip of the base, where team settings are read
    merge_base: str  # where the described change starts
    head: str
    landed: str | None = None  # its last commit that the base holds as a squash or a copy


@dataclass(frozen=True, slots=True)
class SymbolChange:
    status: Status  # never RENAMED
    before: Symbol | None
    after: Symbol | None


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    code: str  # without its comment
    bare: str  # without the text of its strings too


@dataclass(frozen=True)
class ChangedFile:
    change: FileChange
    role: Role
    old_lines: tuple[str, ...]  # empty if the file is not counted, or not read
    new_lines: tuple[str, ...]
    before: Source | None  # None if there is no such side, or it is not parsed
    after: Source | None
    symbols: tuple[SymbolChange, ...]  # changed in substance, not just in layout or comments
    # The lines of code that are new or gone: not blank, moved, rewrapped or in an inline test.
    added: tuple[Line, ...] = ()
    removed: tuple[Line, ...] = ()

    @property
    def path(self) -> str:
        return self.change.path


@dataclass(frozen=True)
class Branch:
    span: Span
    commits: tuple[Commit, ...]
    files: tuple[ChangedFile, ...]
    tree: Mapping[str, str]  # the blob id of every file at the head
    mentions: Mapping[str, tuple[Place, ...]]  # where the head's tree names each changed symbol
    neighbours: Mapping[str, Source]  # unchanged files that were parsed for naming one
    unread: tuple[str, ...]  # changed code in a language that is not parsed
    cut_short: tuple[str, ...]  # changed code left unparsed for its own or the change's size
    quotes: Mapping[Place, str] = field(default_factory=dict)  # the line of each mention
    definitions: Mapping[str, frozenset[Place]] = field(default_factory=dict)  # among the mentions
    lookalikes: Mapping[str, Source] = field(default_factory=dict)  # unchanged, with an added line
    importing_tests: Mapping[str, set[str]] = field(default_factory=dict)  # by changed path
    is_tree_searched: bool = True  # False in a blobless clone that lacks too much of the head
