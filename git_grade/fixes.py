"""What was done to the code since a review."""

from msgspec import Struct

from git_shared.git.changes import FileChange
from git_shared.git.commits import Commit


class Fixes(Struct, frozen=True):
    """The fixes alone: no review files, nothing from the base, nothing of the original change."""

    reviewed: str  # the commit that the findings' line numbers refer to
    before: str  # a commit or tree; differs from `reviewed` only by what are not fixes
    after: str  # a commit or tree
    changes: tuple[FileChange, ...]  # from `before` to `after`
    commits: tuple[Commit, ...]
