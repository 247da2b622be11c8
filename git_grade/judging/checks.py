"""Checks and hazards in the lines that an edit brings or takes."""

from collections.abc import Iterable

from git_grade.judging.edit import FixEdit
from git_grade.rules.syntax import patterns, syntax
from git_shared.code.plain import plain_rules
from git_shared.diff.version import Version

_GUARD_LINES = 5  # a longer block is a branch of the logic, not a guard


def checks_in(version: Version, lines: Iterable[int]) -> list[int]:
    return [line for line in lines if _is_check(version, line)]


def _is_check(version: Version, line: int) -> bool:
    """A condition that leaves at once, an assertion, or a call that enforces something."""
    rules, code = patterns(), version.code_at(line)
    if rules.check_call.match(code) and not plain_rules().function.search(code):
        return True
    if not rules.condition.search(code):
        return False
    block = version.source.outline.block_from(line)
    return len(block) <= _GUARD_LINES and bool(rules.exit.search(version.code_at(block[-1])))


def hazards_changed(edit: FixEdit) -> dict[str, int]:
    """For each hazard, how many more the code around the edit has than it had."""
    old, new = (
        "\n".join(version.lines[max(at - 2, 0) : max(lines, default=at) + 1])
        for version, at, lines in (
            (edit.old, edit.old_at, edit.removed),
            (edit.new, edit.new_at, edit.added),
        )
    )
    found = {}
    for name, hazard in syntax().hazards.items():
        nearby = len(hazard.findall(new)) - len(hazard.findall(old))
        if nearby:
            before, after = ("\n".join(each.source.code_lines) for each in (edit.old, edit.new))
            if nearby * (len(hazard.findall(after)) - len(hazard.findall(before))) > 0:
                found[name] = nearby
    return found


def cuts_off_code(edit: FixEdit) -> bool:
    """Whether a new line leaves its block, so that the lines below it can never run."""
    version = edit.new
    for line in (at for at in edit.added if patterns().exit.match(version.code_at(at).lstrip())):
        opener, below = (
            next(version.source.outline.above(line), None),
            version.source.outline.block_from(line).stop,
        )
        if opener and below in version.source.outline.block_from(opener):
            smells = (
                smell for smell in version.source.smells() if smell.kind == "unreachable_code"
            )
            return any(
                line < smell.line < version.source.outline.block_from(opener).stop
                for smell in smells
            )
    return False
