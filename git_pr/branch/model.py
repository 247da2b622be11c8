"""Everything known about a branch, as plain data."""

from collections.abc import Mapping

from msgspec import Struct

from git_pr.branch.lookups import Lookups
from git_pr.branch.surroundings import Surroundings
from git_shared.code.source import Source
from git_shared.diff.model import Diff, FileDiff
from git_shared.git.commits import Commit
from git_shared.place import Place


class Span(Struct, frozen=True):
    """The two ends of a pull request."""

    base_name: str
    head_name: str
    base: str  # the tip of the base, where team settings are read
    merge_base: str  # where the described change starts
    head: str
    landed: str | None = None  # its last commit that the base holds as a squash or a copy


class Branch(Struct, frozen=True):
    span: Span
    commits: tuple[Commit, ...]
    touched: Mapping[str, set[str]]  # the paths that each commit changes; none for a single one
    diff: Diff
    tree: Mapping[str, str]  # the blob id of every file at the head
    lookups: Lookups
    surroundings: Surroundings
    unread: tuple[str, ...]  # changed code in a language that is not parsed
    cut_short: tuple[str, ...]  # changed code left unparsed for its own or the change's size

    @property
    def files(self) -> tuple[FileDiff, ...]:
        return self.diff.files

    @property
    def mentions(self) -> Mapping[str, tuple[Place, ...]]:
        """Where the head's tree names each changed symbol."""
        return self.surroundings.mentions

    @property
    def quotes(self) -> Mapping[Place, str]:
        """The line of each mention."""
        return self.surroundings.quotes

    @property
    def definitions(self) -> Mapping[str, frozenset[Place]]:
        """Among the mentions."""
        return self.surroundings.definitions

    @property
    def neighbours(self) -> Mapping[str, Source]:
        """Unchanged files that were parsed for naming a changed symbol."""
        return self.surroundings.neighbours

    @property
    def is_tree_searched(self) -> bool:
        return self.surroundings.is_searched
