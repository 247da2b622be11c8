"""Which definitions a change adds, removes, alters, renames and moves."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING

from msgspec import Struct

from git_shared.code.nodes import OPTIONAL_MARKS
from git_shared.code.source import Source, Symbol

if TYPE_CHECKING:
    from git_shared.diff.effects.effect import Effect
    from git_shared.diff.model import FileDiff

_NAME = re.compile(r"\w+")


class Verb(StrEnum):
    ADDED = auto()
    SIGNATURE = auto()
    RENAMED = auto()
    MOVED = auto()
    MODIFIED = auto()
    REMOVED = auto()


class SymbolChange(Struct, eq=False, dict=True):
    """`before` and `after` are in this file and under one name.

    So one that is renamed or moved is two changes, each the other's `twin`: it leaves, with no
    `after`, and arrives, with no `before`.
    """

    verb: Verb
    file: "FileDiff"
    before: Symbol | None
    after: Symbol | None
    twin: "SymbolChange | None" = None

    @property
    def symbol(self) -> Symbol:
        """As it is now, or else as it was."""
        found = self.after or self.before
        assert found is not None
        return found

    @property
    def origin(self) -> "SymbolChange":
        """The change whose `before` it was."""
        return self.twin if self.twin and self.after else self

    @cached_property
    def effects(self) -> "Sequence[Effect]":
        """What changed inside it. One that is only added or removed has none, nor one that left."""
        from git_shared.diff.effects.reading import effects_of_symbol

        return effects_of_symbol(self)

    @cached_property
    def _old_body(self) -> tuple[str, ...]:
        return _body(self.file.old.source, self.before) if self.before else ()

    @cached_property
    def _new_body(self) -> tuple[str, ...]:
        return _body(self.file.new.source, self.after) if self.after else ()


def _body(source: Source, symbol: Symbol) -> tuple[str, ...]:
    """Its tokens, apart from its name."""
    lines = source.tokens(range(symbol.line, symbol.end_line + 1)).values()
    texts = [token.text for tokens in lines for token in tokens]
    start = texts.index(symbol.name) if symbol.name in texts else 0  # past `export` or `pub`
    return tuple(text for text in texts[start:] if text != symbol.name)


def changed_symbols(file: "FileDiff") -> tuple[SymbolChange, ...]:
    """Added and modified ones in the new file's order, then the removed ones."""
    before, after = file.before, file.after
    # Against a side that was not parsed, every definition would look added or removed.
    if (file.old.exists and not before) or (file.new.exists and not after) or not file.change.hunks:
        return ()
    changes = []
    for old, new in _pairs(file):
        if old is None or new is None:
            became_field = old and _has_field(after, old) and not _has_field(before, old)
            is_known = new and _was_declared(file, new)
            if not (became_field or is_known or _is_stored(before, new) or _is_stored(after, old)):
                changes.append(SymbolChange(Verb.ADDED if new else Verb.REMOVED, file, old, new))
        elif _shows_or_hides(file, old, new) or _differs(file, old, new):
            is_resigned = (old.parameters, old.returns) != (new.parameters, new.returns)
            changes.append(
                SymbolChange(Verb.SIGNATURE if is_resigned else Verb.MODIFIED, file, old, new)
            )
    return tuple(sorted(changes, key=lambda one: (0, one.after.line) if one.after else (1, 0)))


def _was_declared(file: "FileDiff", new: Symbol) -> bool:
    """As another part of the same type, or as a value that each branch of an `if` gave."""
    old = file.old.source
    if new.is_callable or not file.old.exists or new.name not in old.text:
        return False
    lines = (at for at in file.change.removed_lines if at <= len(old.code_lines))
    loose = (old.code_lines[at - 1].lstrip() for at in lines if not old.enclosing(at))
    return any(one.kind is new.kind for one in old.namesakes(new)) or any(
        one.startswith(f"{new.name} =") for one in loose
    )


def _shows_or_hides(file: "FileDiff", old: Symbol, new: Symbol) -> bool:
    """Where its class did, the change is the class's."""
    if old.is_public == new.is_public:
        return False
    was, now = file.old.source.owner_of(old), file.new.source.owner_of(new)
    return not (was and now) or was.is_public == now.is_public


def _is_stored(source: Source | None, symbol: Symbol | None) -> bool:
    """Whether a computed property is a field in that other version: it neither came nor went."""
    return bool(symbol and _has_field(source, symbol) and f"{symbol.name}(" not in symbol.signature)


def _has_field(source: Source | None, method: Symbol) -> bool:
    """Of that name in its class: declared, or given a value by a method."""
    owner = source.owner_of(method) if source and method.is_callable else None
    if not (source and owner):
        return False
    given = f"self.{method.name} =", f"self.{method.name}:"
    return any(one.name == method.name for one in owner.members) or any(
        line.lstrip().startswith(given) for line in source.bare_lines[owner.line : owner.end_line]
    )


def _pairs(file: "FileDiff") -> Iterator[tuple[Symbol | None, Symbol | None]]:
    olds, news = _by_name(file.before), _by_name(file.after)
    for name in {**olds, **news}:
        was, now = olds[name], news[name]
        if len(was) == len(now) == 1 or not (was and now):
            yield from zip_longest(was, now)
            continue
        from git_shared.diff.overloads import pair_overloads

        for space in dict.fromkeys(one.namespace for one in was + now):
            sides = ([one for one in side if one.namespace == space] for side in (was, now))
            yield from pair_overloads(file, *sides)


def _by_name(source: Source | None) -> defaultdict[str, list[Symbol]]:
    named = defaultdict(list)
    for symbol in source.symbols if source else ():
        if source and symbol.line not in source.test_lines:
            named[symbol.qualified_name].append(symbol)
    return named


def _differs(file: "FileDiff", old: Symbol, new: Symbol) -> bool:
    change, before, after = file.change, file.old.source, file.new.source
    if change.removed_lines.isdisjoint(old.lines) and change.added_lines.isdisjoint(new.lines):
        return False
    old_lines, new_lines = _own_lines(before, old), _own_lines(after, new)
    if list(old_lines.values()) == list(new_lines.values()):
        return False
    was, now = Counter(old_lines.values()), Counter(new_lines.values())
    if _names(was - now) != _names(now - was):  # which spares the tree
        return True
    return _shape(before, list(old_lines)) != _shape(after, list(new_lines))


def _names(lines: Counter[str]) -> list[str]:
    names = _NAME.findall(" ".join(lines.elements()))
    return sorted(name for name in names if name not in OPTIONAL_MARKS)


def _own_lines(source: Source, symbol: Symbol) -> dict[int, str]:
    """A class's lines of code without those of its members."""
    own, lines = sorted({symbol.line, *source.own_lines(symbol)}), source.code_lines
    return {at: lines[at - 1] for at in own if at <= len(lines) and lines[at - 1]}


def _shape(source: Source, lines: Sequence[int]) -> list[tuple[str, int]]:
    if lines and lines[-1] - lines[0] < 2 * len(lines):  # one walk, unless members lie between
        source.tokens(range(lines[0], lines[-1] + 1))
    tokens = [token for line in lines for token in source.tokens_on(line)]
    return [(token.text, token.depth - tokens[0].depth) for token in tokens]
