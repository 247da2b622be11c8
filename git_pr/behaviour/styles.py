"""The rules of a style sheet, or of a component's `<style>`, that a branch edits."""

from collections.abc import Iterable

from git_shared.code.source import Line
from git_shared.diff.model import FileDiff
from git_shared.diff.version import Version

_SHEETS = (".css", ".scss", ".less")
_LONGEST = 50
_FURTHEST = 60  # lines above a declaration


def restyled(file: FileDiff) -> tuple[str, ...]:
    """Their selectors, if nothing else in the file changes."""
    sides = ((file.new, file.added), (file.old, file.removed))
    if not all(_are_styles(side, lines) for side, lines in sides):
        return ()
    found = (_selector(side, one.number) for side, lines in sides for one in lines)
    return tuple(dict.fromkeys(filter(None, found)))


def _are_styles(version: Version, lines: Iterable[Line]) -> bool:
    if version.path.endswith(_SHEETS):
        return True
    above = ("\n".join(version.lines[: one.number]) for one in lines)
    return all(text.rfind("<style") > text.rfind("</style") for text in above)


def _selector(version: Version, line: int) -> str:
    """Of the innermost rule around the line that has a name of its own."""
    depth = 0
    for at in range(line, max(0, line - _FURTHEST), -1):
        code = version.code_at(at).strip()
        depth += code.count("}") * (at < line) - code.count("{")
        if depth < 0 and code[:1] in (".", "#", ":") and len(code) <= _LONGEST:
            return code.partition("{")[0].strip()
        depth = max(depth, 0)
    return ""
