"""The parts of a branch that facts and factors are drawn from."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from git_pr.branch.model import Branch
from git_shared.code.nodes import Node
from git_shared.code.roles import Role
from git_shared.code.source import Call, Line, Source, Symbol, SymbolKind
from git_shared.code.words import words_of
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import Verb


def sources(branch: Branch) -> list[FileDiff]:
    """The product's own code: no tests, documents, settings or migrations."""
    return [file for file in branch.files if file.role is Role.SOURCE]


def running_code(branch: Branch) -> list[FileDiff]:
    """The product's code and its migrations."""
    return [file for file in branch.files if file.role in (Role.SOURCE, Role.MIGRATION)]


def added_logic(file: FileDiff) -> list[Line]:
    return [line for line in file.added if not file.new.is_import_at(line.number)]


def removed_logic(file: FileDiff) -> list[Line]:
    return [line for line in file.removed if not file.old.is_import_at(line.number)]


def added_calls(file: FileDiff) -> list[Call]:
    """The calls whose name stands on a new line."""
    return file.new.source.calls_on([line.number for line in file.added])


def added_symbols(file: FileDiff) -> Iterator[Symbol]:
    """The definitions that are new, and not merely moved here."""
    fresh = {line.number for line in file.added}
    for change in file.symbols:
        if change.verb is Verb.ADDED and change.after and change.after.line in fresh:
            yield change.after


def code_of(source: Source, symbol: Symbol) -> str:
    return "\n".join(source.code_lines[symbol.line - 1 : symbol.end_line])


def name_at(file: FileDiff, line: int) -> str:
    """The definition that holds the line at the head, if any."""
    symbol = file.after.enclosing(line) if file.after else None
    return symbol.qualified_name if symbol else ""


def first_line(file: FileDiff) -> int:
    """Where to point for a whole file: at its first new line of code, or else its first edit."""
    if lines := added_logic(file) or file.added:
        return lines[0].number
    hunks = file.change.hunks
    return max(min(hunks[0].new.start, len(file.new.lines)), 1) if hunks else 1


def is_edited(file: FileDiff) -> bool:
    """Whether more than its name, comments or layout changed."""
    is_unread = not file.old.lines and not file.new.lines and bool(file.change.hunks)
    return bool(file.added or file.removed or file.symbols) or is_unread


@lru_cache(maxsize=2**16)  # several detectors spell each line
def spelled(text: str) -> str:
    """`check user password` from `checkUser(password)`, for patterns over words."""
    return " ".join(words_of(text))


def lines_around_edits(file: FileDiff) -> set[int]:
    """The new lines, and all of each function or value that holds one."""
    lines = {line.number for line in added_logic(file)}
    holders = filter(None, {file.new.source.enclosing(line) for line in lines})
    return lines.union(
        *(file.new.within(one.lines) for one in holders if one.kind is not SymbolKind.CLASS)
    )


def is_new_call(file: FileDiff, call: Call) -> bool:
    """False for one on a new line that was only given other arguments, or a new condition."""
    if file.after is None or file.before is None:
        return True
    holder = file.after.enclosing(call.line)
    change = next((one for one in file.symbols if holder and one.after is holder), None)
    if change and change.origin.before is None:  # it may still have been cut out of another
        gone = {line.number for line in file.removed}
        return all(old.callee != call.callee for old in file.before.calls_on(gone))
    if change and (was := change.origin.before):
        old = change.origin.file.old.source
        if call.name not in "\n".join(old.bare_lines[was.lines.start - 1 : was.end_line]):
            return True  # which spares matching its statements
    effects = change.effects if change else file.top_level_effects
    node = call.read_node()

    def namesakes(sides: Iterable[Node | None]) -> set[tuple[int, int]]:
        calls = (one for side in sides if side for one in side.calls)
        return {
            (one.start, one.end) for one in calls if one.callee and one.callee.name == call.name
        }

    went, came = namesakes(one.old for one in effects), namesakes(one.new for one in effects)
    return (node.start, node.end) in came and len(came) > len(went)
