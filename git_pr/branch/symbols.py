"""Which definitions a file gains, loses and changes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

from git_pr.branch.lines import squash
from git_pr.branch.model import SymbolChange
from git_shared.code.language import language_of
from git_shared.code.source import Source, Symbol
from git_shared.git.changes import FileChange, Status
from git_shared.text import indent_of


def changed_symbols(
    change: FileChange, before: Source | None, after: Source | None
) -> tuple[SymbolChange, ...]:
    """Added and modified ones in the new file's order, then the removed ones."""
    changes = []
    for old, new in _pairs(before, after):
        if old is None or new is None:
            changes.append(SymbolChange(Status.ADDED if new else Status.REMOVED, old, new))
        elif old.is_public != new.is_public or (
            before and after and _is_touched(change, old, new) and _differs(before, old, after, new)
        ):
            changes.append(SymbolChange(Status.MODIFIED, old, new))
    return tuple(sorted(changes, key=lambda one: (0, one.after.line) if one.after else (1, 0)))


def _pairs(
    before: Source | None, after: Source | None
) -> Iterator[tuple[Symbol | None, Symbol | None]]:
    """Overloads pair by their signatures, and those left over by their order."""
    olds, news = _by_name(before), _by_name(after)
    for name in {**olds, **news}:
        unpaired = []
        for old in olds[name]:
            twin = next((new for new in news[name] if new.parameters == old.parameters), None)
            if twin:
                news[name].remove(twin)
                yield old, twin
            else:
                unpaired.append(old)
        yield from zip_longest(unpaired, news[name])


def _by_name(source: Source | None) -> defaultdict[str, list[Symbol]]:
    named = defaultdict(list)
    for symbol in source.symbols if source else ():
        if source and symbol.line not in source.test_lines:
            named[symbol.qualified_name].append(symbol)
    return named


def _is_touched(change: FileChange, old: Symbol, new: Symbol) -> bool:
    return not (
        change.removed_lines.isdisjoint(old.lines) and change.added_lines.isdisjoint(new.lines)
    )


def _differs(before: Source, old: Symbol, after: Source, new: Symbol) -> bool:
    old_code, new_code = _own_code(before, old), _own_code(after, new)
    if old_code == new_code:
        return False
    if squash("".join(old_code)) != squash("".join(new_code)):
        return True
    language = language_of(after.path)
    is_same_but_indented = list(map(str.strip, old_code)) == list(map(str.strip, new_code))
    is_nesting_at_stake = bool(language and language.name == "python" and is_same_but_indented)
    return is_nesting_at_stake and _nesting(old_code) != _nesting(new_code)


def _own_code(source: Source, symbol: Symbol) -> list[str]:
    """A class's lines without those of its members."""
    own = (n for n in symbol.lines if n == symbol.line or source.enclosing(n) is symbol)
    lines = (source.code_lines[n - 1] for n in own if n <= len(source.code_lines))
    return list(filter(None, lines))


def _nesting(lines: list[str]) -> list[int]:
    indents = [indent_of(line) for line in lines]
    levels = sorted(set(indents))
    return [levels.index(indent) for indent in indents]
