"""Everything known about a branch, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from git_pr.branch.lookups import Lookups
from git_shared.code.source import Source
from git_shared.diff.model import Diff, FileDiff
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


@dataclass(frozen=True)
class Branch:
    span: Span
    commits: tuple[Commit, ...]
    diff: Diff
    tree: Mapping[str, str]  # the blob id of every file at the head
    lookups: Lookups
    mentions: Mapping[str, tuple[Place, ...]]  # where the head's tree names each changed symbol
    neighbours: Mapping[str, Source]  # unchanged files that were parsed for naming one
    unread: tuple[str, ...]  # changed code in a language that is not parsed
    cut_short: tuple[str, ...]  # changed code left unparsed for its own or the change's size
    quotes: Mapping[Place, str] = field(default_factory=dict)  # the line of each mention
    definitions: Mapping[str, frozenset[Place]] = field(default_factory=dict)  # among the mentions
    lookalikes: Mapping[str, Source] = field(default_factory=dict)  # unchanged, with an added line
    importing_tests: Mapping[str, set[str]] = field(default_factory=dict)  # by changed path
    is_tree_searched: bool = True  # False in a blobless clone that lacks too much of the head

    @property
    def files(self) -> tuple[FileDiff, ...]:
        return self.diff.files
