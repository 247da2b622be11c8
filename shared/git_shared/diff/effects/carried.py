"""Statements that left one definition for another, as when a helper is extracted or inlined."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from git_shared.code.statements import Statement, StatementKind
from git_shared.diff.effects.effect import Home
from git_shared.diff.effects.locals import MASK
from git_shared.diff.effects.side import Side
from git_shared.diff.model import FileDiff
from git_shared.diff.runs import likeness
from git_shared.diff.symbols import SymbolChange

_NAME = re.compile(r"\w+[?!]?")
_ALIKE = 0.7
_LEAST_WORDS = 4  # a shorter statement stands in many functions
_MOST_HOMES = 12


class Carried(NamedTuple):
    home: Home
    statement: Statement
    is_same: bool  # but for the names of its variables


class Elsewhere:
    """The other changed definitions at one commit, seen from one that lost or gained statements.

    `own` has the statements in question, and `other` is the same definition at that commit.
    """

    def __init__(self, file: FileDiff, own: Side, other: Side, *, is_at_head: bool) -> None:
        self._file, self._other, self._is_at_head = file, other, is_at_head
        self._own = own

    def find(self, statement: Statement) -> Carried | None:
        """In a helper that is called in its place, it may read a little otherwise."""
        if not self._homes:
            return None
        if whole := self._find(statement):
            return whole
        inner = [found for one in statement.body if (found := self.find(one))]
        is_mostly = 2 * len(inner) > len(statement.body) and not statement.is_guard
        return inner[0]._replace(is_same=False) if is_mostly else None

    def _find(self, statement: Statement) -> Carried | None:
        own, best = self._masked, None
        words = own.words(statement) + own.body_words(statement)
        for home, side, is_called, candidates in self._homes:
            for other in candidates:
                if own.whole_key(statement) == side.whole_key(other):
                    if is_called or words.total() >= _LEAST_WORDS:
                        return Carried(home, other, is_same=True)
                elif is_called and not best and _is_kin(statement, other):
                    theirs = side.words(other) + side.body_words(other)
                    if words.keys() - {MASK} and likeness(words, theirs) >= _ALIKE:
                        best = Carried(home, other, is_same=False)
        return best

    @cached_property
    def _masked(self) -> Side:
        return _masked(Side(self._own.source, self._own.symbol))

    @cached_property
    def _homes(self) -> list[tuple[Home, Side, bool, list[Statement]]]:
        found = []
        for change, is_called in list(self._changes())[:_MOST_HOMES]:
            file, is_at_head = change.file, self._is_at_head
            source, symbol = (
                (file.after, change.after) if is_at_head else (file.before, change.before)
            )
            if source and symbol and symbol.is_callable and symbol is not self._other.symbol:
                side = _masked(Side(source, symbol))
                lines = file.change.added_lines if is_at_head else file.change.removed_lines
                is_whole = not (change.before and change.after)  # git may align it with anything
                fresh = [one for one in side.statements if is_whole or one.line in lines]
                found.append((Home(source.path, symbol), side, is_called, fresh))
        return found

    def _changes(self) -> Iterator[tuple[SymbolChange, bool]]:
        """Those that it calls only at this commit, then those that came or went in its file."""
        changed, known = self._file.diff.symbols_by_name, _named(self._own)
        called = [name for name in _named(self._other) if name in changed and name not in known]
        for name in called:
            own = [change for change in changed[name] if change.file is self._file]
            yield from ((change, True) for change in own or changed[name])
        for change in self._file.symbols:
            is_whole = not (change.twin or (change.before if self._is_at_head else change.after))
            if is_whole and change.symbol.name not in called:
                yield change, False


def _named(side: Side) -> dict[str, None]:
    """The names in its code, which is cheaper to ask than what it calls."""
    source, first = side.source, side.symbol.line if side.symbol else 1
    own = (line for line in source.own_lines(side.symbol) if line >= first)
    code = " ".join(source.bare_lines[line - 1] for line in own)
    found = (name for marked in _NAME.findall(code) for name in (marked, marked.rstrip("?!")))
    return dict.fromkeys(found)


def _masked(side: Side) -> Side:
    side.read_as(dict.fromkeys(side.locals, MASK), {})
    return side


def _is_kin(one: Statement, other: Statement) -> bool:
    return one.kind is other.kind or {one.kind, other.kind} == {
        StatementKind.PLAIN,
        StatementKind.RETURN,
    }
