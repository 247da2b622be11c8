"""Which calls the branch brings in, takes away, or gives other arguments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from git_pr.diagram.mapping.scope import Sighting
from git_pr.diagram.parts import News
from git_shared.code.source import Call, Symbol
from git_shared.diff.effects.effect import Change, Effect, EffectKind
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
        symbol = file.new.source.enclosing(line)
        origin = self._changes[symbol].origin if symbol in self._changes else None
        if origin and origin.before is None:
            return News.CAME
        # A call inside a macro is among no file's calls, but its line shows that it is new.
        if not self._is_call_edited(line) and line not in file.change.added_lines:
            return News.NONE
        old = origin.file.old if origin else file.old
        lines = origin.before.lines if origin and origin.before else range(1, len(old.lines) + 1)
        names = (name, *(was for was, now in file.diff.renames.items() if now == name))
        if line in file.change.added_lines and not any(_names(old, lines, one) for one in names):
            return News.CAME
        is_edited = self._is_call_edited(line) and self._has_other_arguments(line, name)
        return News.EDITED if is_edited else News.NONE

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

    def is_swap(self, call: Sighting, *, at_base: bool) -> bool:
        """Whether the call gave way to one of another name, or took over from one."""
        for effect in self._effects_at(call.line, at_base=at_base):
            if effect.kind is EffectKind.CALL and effect.change is Change.CHANGED:
                old, new = (side and side.callee for side in (effect.old, effect.new))
                own = old if at_base else new
                is_it = own and (own.line, own.name) == (call.line, call.chain[-1])
                if is_it and old and new and old.name != new.name:
                    return True
        return False

    def touches(self, line: int) -> bool:
        """Whether a call that is named on the line holds an edit, in code that was there before."""
        symbol = self._file.new.source.enclosing(line)
        is_new = symbol in self._changes and self._changes[symbol].origin.before is None
        return not is_new and self._is_call_edited(line)

    def _is_call_edited(self, line: int) -> bool:
        change = self._file.change
        added = change.added_lines
        cuts = {hunk.new.start for hunk in change.hunks if not hunk.new}
        return any(
            not added.isdisjoint(range(line, call.end_line + 1))
            or not cuts.isdisjoint(range(line + 1, call.end_line + 1))
            for call in self._file.new.source.calls_on([line])
        )

    def _effects_at(self, line: int, *, at_base: bool = False) -> Sequence[Effect]:
        """Those of the definition that holds the line; the others are not worked out."""
        file = self._file
        symbol = (file.old if at_base else file.new).source.enclosing(line)
        if symbol is None:
            return file.top_level_effects
        own = (one for one in file.symbols if (one.before if at_base else one.after) is symbol)
        return next((one.effects for one in own), ())

    def _calls_in(self, change: SymbolChange) -> Iterable[Call]:
        source = self._file.old.source
        return (call for call in self._removed if source.enclosing(call.line) is change.before)

    @cached_property
    def _removed(self) -> list[Call]:
        return self._file.old.source.calls_on(self._file.change.removed_lines)

    def _has_other_arguments(self, line: int, name: str) -> bool:
        for effect in self._effects_at(line):
            call = effect.kind in _OF_ARGUMENTS and effect.before and effect.call
            if call and effect.after and call.callee and call.callee.name == name:
                # An argument that went is in the old call, so the new one is found by its name.
                now = (one.callee for one in ([call] if effect.new else effect.after.node.calls))
                if any(one and (one.line, one.name) == (line, name) for one in now):
                    return True
        return False


def _names(version: Version, lines: range, name: str) -> bool:
    texts = version.source.bare_lines[max(lines.start - 1, 0) : max(lines.stop - 1, 0)]
    stem = name.strip("#?!")
    return any(stem in re.findall(r"[\w$]+", text) for text in texts if stem in text)
