"""Patterns for paths, as `.gitignore` writes them."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase


def is_selected(path: str, globs: Sequence[str]) -> bool:
    """Whether the globs name the file or a folder above it. The last decides; `!` excepts."""
    parts = path.split("/")
    for glob in reversed(globs):
        wanted = glob.removeprefix("!")
        deepest = len(parts) - wanted.endswith("/")
        if any(
            fits("/".join(parts[:depth]), wanted.rstrip("/")) for depth in range(1, deepest + 1)
        ):
            return not glob.startswith("!")
    return False


def fits(path: str, glob: str) -> bool:
    """Whether the glob names this very path. One without a slash names it at any depth."""
    anchored = glob.removeprefix("/") if "/" in glob else f"**/{glob}"
    parts = path.split("/")
    # Each step keeps every depth that the glob so far can reach, so that nothing backtracks.
    depths = {0}
    for step in re.sub(r"/\*\*$", "/**/*", anchored).split("/"):
        if step == "**":
            depths = set(range(min(depths, default=len(parts)), len(parts)))
        else:
            step = re.sub(r"\\(.)", r"[\1]", step)
            depths = {at + 1 for at in depths if at < len(parts) and fnmatchcase(parts[at], step)}
    return len(parts) in depths
