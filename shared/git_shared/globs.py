"""Patterns for paths, as `.gitignore` writes them."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import RegexPattern

_WILD = re.compile(r"[*?/]|[\[\\ !].*")


def is_selected(path: str, globs: Sequence[str]) -> bool:
    """Whether the globs name the file or a folder above it. The last decides; `!` excepts."""
    patterns = filter(None, map(_pattern, reversed(globs)))
    return next((bool(pattern.include) for pattern in patterns if pattern.match_file(path)), False)


def fits(path: str, glob: str) -> bool:
    """Whether the glob names this very path, and not only a folder above it."""
    if not all(piece in path for piece in _WILD.split(glob)):
        return False  # as nearly always, which spares loading the library
    found = (pattern := _pattern(glob)) and pattern.include and pattern.match_file(path)
    return bool(found and not found.match.lastgroup)  # the one group is a folder's slash


@cache
def _pattern(glob: str) -> "RegexPattern | None":
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    try:
        return GitIgnoreSpecPattern(glob)
    except (ValueError, re.error):
        return None  # as in git, a malformed one names nothing
