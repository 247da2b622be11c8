"""Which calls the branch brings in, takes away, or gives other arguments."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from git_pr.diagram.mapping.scope import Sighting
from git_pr.diagram.parts import News
from git_shared.code.source import Call, Symbol
from git_shared.diff.effects.effect import Change, EffectKind
from git_shared.diff.model import FileDiff
from git_shared.diff.symbols import SymbolChange
from git_shared.diff.version import Version

_OF_ARGUMENTS = (EffectKind.ARGUMENT, EffectKind.ENTRY, EffectKind.LITERAL, EffectKind.VALUE)


class CallNews:
    """Of one file. An arrow stands for all of a function's calls of something, so a call that
    only joins others of its kind is no new arrow, and one that leaves others behind no lost one.
    """

    def __init__(self, file: FileDiff) -> None:
        self._file = file
        self._changes = {one.after: one for one in file.symbols if one.after}

    def at(self, line: int, name: str) -> News:
        """Of a call at the head."""
        file = self._file
        if (line, name) in self._given_other_arguments:
            return News.EDITED
        symbol = file.new.source.enclosing(line)
        origin = self._changes[symbol].origin if symbol in self._changes else None
        if origin and origin.before is None:
            return News.CAME
        if line not in file.change.added_lines:
            return News.NONE
        old = origin.file.old if origin else file.old
        lines = origin.before.lines if origin and origin.before else range(1, len(old.lines) + 1)
        names = (name, *(was for was, now in file.diff.renames.items() if now == name))
        return News.NONE if any(_names(old, lines, one) for one in names) else News.CAME

    def gone(self) -> Iterator[tuple[Symbol, Sighting]]:
        """The calls at the base that a definition no longer makes, or made until it was removed."""
        file = self._file
        for change in (one for one in file.symbols if one.before and not one.twin):
            assert change.before is not None
            lines = change.after.lines if change.after else range(0)
            for call in self._calls_in(change):
                names = (call.name, file.diff.renames.get(call.name, call.name))
                if not any(_names(file.new, lines, name) for name in names):
                    yield change.before, Sighting.of(call)

    @cached_property
    def replaced(self) -> tuple[set[tuple[int, str]], set[tuple[int, str]]]:
        """The line and name of each call that gave way to another, and of each that took over."""
        went, came = set(), set()
        for effect in self._file.effects:
            if effect.kind is EffectKind.CALL and effect.change is Change.CHANGED:
                old, new = (side and side.callee for side in (effect.old, effect.new))
                if old and new and old.name != new.name:
                    went.add((old.line, old.name))
                    came.add((new.line, new.name))
        return went, came

    def _calls_in(self, change: SymbolChange) -> Iterable[Call]:
        source = self._file.old.source
        return (call for call in self._removed if source.enclosing(call.line) is change.before)

    @cached_property
    def _removed(self) -> list[Call]:
        lines = self._file.change.removed_lines
        return [call for call in self._file.old.source.calls if call.line in lines] if lines else []

    @cached_property
    def _given_other_arguments(self) -> set[tuple[int, str]]:
        effects = (effect for effect in self._file.effects if effect.kind in _OF_ARGUMENTS)
        found = set()
        for effect in (one for one in effects if one.before and one.after):
            assert effect.after is not None
            if callee := effect.call and effect.call.callee:
                # An argument that went is in the old call, so the new one is found by its name.
                calls = [effect.call] if effect.new else effect.after.node.calls
                now = (call.callee for call in calls if call)
                found |= {(one.line, one.name) for one in now if one and one.name == callee.name}
        return found


def _names(version: Version, lines: range, name: str) -> bool:
    texts = version.source.bare_lines[max(lines.start - 1, 0) : max(lines.stop - 1, 0)]
    stem = name.strip("#?!")
    return any(stem in re.findall(r"[\w$]+", text) for text in texts if stem in text)
