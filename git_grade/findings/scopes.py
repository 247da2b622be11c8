"""How much of the code around a cited line a finding is about."""

from itertools import chain

from git_grade.rules.weights import limits
from git_shared.diff.version import Version


def scope_at(version: Version, line: int) -> range:
    """The function around the line; in a long one or outside any, its largest short block."""
    outline = version.source.outline
    line = outline.next_code(line)
    function = version.function_at(line)
    if function and len(function.lines) <= limits().scope:
        return function.lines
    scope = range(line, line + 1)
    for opener in chain([line], outline.above(line)):
        block = outline.block_from(opener)
        if len(block) > limits().scope:
            break
        scope = range(block.start, max(block.stop, scope.stop))
    if function:  # what leads up to the block belongs to it
        start = max(line - limits().lead_up, function.lines.start)
        return range(min(start, scope.start), scope.stop)
    return scope
