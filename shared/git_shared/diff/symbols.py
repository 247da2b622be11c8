"""Which definitions a change adds, removes, alters, renames and moves."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING

from msgspec import Struct

from git_shared.code.languages import family_of
from git_shared.code.nodes import OPTIONAL_MARKS
from git_shared.code.source import Source, Symbol
from git_shared.code.words import words_of
from git_shared.diff.runs import likeness

if TYPE_CHECKING:
    from git_shared.diff.effects.effect import Effect
    from git_shared.diff.model import FileDiff

_NAME = re.compile(r"\w+")
_LIKENESS = 0.6  # of one that keeps its name or its callers
_RENAMED_LIKENESS = 0.85
_LEAST_TOKENS = 20  # shorter definitions are alike by chance, unless they are the same
_MOST_COMPARED = 20  # removed definitions for each added one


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
    def _body(self) -> tuple[str, ...]:
        """Of one that came or went: its tokens, apart from its name."""
        source, symbol = (self.file.new if self.after else self.file.old).source, self.symbol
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
    for old, new in _pairs(before, after):
        if old is None or new is None:
            if not (_is_stored(before, new) or _is_stored(after, old)):
                changes.append(SymbolChange(Verb.ADDED if new else Verb.REMOVED, file, old, new))
        elif _shows_or_hides(file, old, new) or _differs(file, old, new):
            is_resigned = (old.parameters, old.returns) != (new.parameters, new.returns)
            changes.append(
                SymbolChange(Verb.SIGNATURE if is_resigned else Verb.MODIFIED, file, old, new)
            )
    return tuple(sorted(changes, key=lambda one: (0, one.after.line) if one.after else (1, 0)))


def _shows_or_hides(file: "FileDiff", old: Symbol, new: Symbol) -> bool:
    """Where its class did, the change is the class's."""
    if old.is_public == new.is_public:
        return False
    was, now = file.old.source.owner_of(old), file.new.source.owner_of(new)
    return not (was and now) or was.is_public == now.is_public


def _is_stored(source: Source | None, symbol: Symbol | None) -> bool:
    """Whether a computed property is a field in that other version: it neither came nor went."""
    owner = source.owner_of(symbol) if source and symbol and symbol.is_callable else None
    if not (owner and symbol and any(one.name == symbol.name for one in owner.members)):
        return False
    return f"{symbol.name}(" not in symbol.signature


def pair_twins(changes: Sequence[SymbolChange]) -> None:
    """Marks each that left one place and arrived in another, or under another name."""
    by_name, by_home, by_size = defaultdict(list), defaultdict(list), defaultdict(list)
    for gone in (change for change in changes if change.verb is Verb.REMOVED):
        by_name[gone.symbol.name].append(gone)
        by_home[gone.file, gone.symbol.owner].append(gone)
        by_size[gone.symbol.owner, len(gone.symbol.lines)].append(gone)
    come = [change for change in changes if change.verb is Verb.ADDED]
    for verb in (Verb.MOVED, Verb.RENAMED):
        pairs = []
        for new in (change for change in come if not change.twin):
            near = by_home[new.file, new.symbol.owner]
            near = near or by_size[new.symbol.owner, len(new.symbol.lines)]
            olds = by_name[new.symbol.name] if verb is Verb.MOVED else near
            free = [old for old in olds if not old.twin][:_MOST_COMPARED]
            pairs += [(_kinship(old, new, verb), old, new) for old in free]
        for kinship, old, new in sorted(
            pairs, key=lambda pair: (not _is_akin(*pair[1:]), -pair[0])
        ):
            if kinship and not (old.twin or new.twin):
                old.verb, old.twin, new.verb, new.twin = verb, new, verb, old


def _is_akin(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether one name has all the words of the other, which tells like bodies apart."""
    was, now = (set(words_of(one.symbol.name)) for one in (old, new))
    return was <= now or now <= was


def _kinship(old: SymbolChange, new: SymbolChange, verb: Verb) -> float:
    """Zero unless they are one definition."""
    is_kin = (
        old.symbol.is_callable == new.symbol.is_callable
        and old.file.role is new.file.role
        and family_of(old.file.path) == family_of(new.file.path)
    )
    if not is_kin or (verb is Verb.RENAMED and len(new.symbol.lines) == 1):
        return 0  # two one-line constants are often alike by chance
    is_far = verb is Verb.RENAMED and old.file is not new.file  # only its callers can tell
    if old._body == new._body:
        return not is_far or _takes_over(old, new)
    is_in_place = verb is Verb.RENAMED and not is_far and _is_in_place(old, new)
    if is_in_place and (_keeps_lines(new) or _is_akin(old, new)) and _takes_over(old, new):
        return _LIKENESS
    was, now = ({member.name for member in one.symbol.members} for one in (old, new))
    if verb is Verb.MOVED and len(was & now) > max(1, len(was | now) * _LIKENESS):
        return len(was & now) / len(was | now)
    if min(len(old._body), len(new._body)) < _LEAST_TOKENS:
        return 0
    alike = likeness(Counter(old._body), Counter(new._body))
    if is_far:
        return alike * (alike >= _RENAMED_LIKENESS and _takes_over(old, new))
    if verb is Verb.RENAMED and _LIKENESS <= alike < _RENAMED_LIKENESS:
        is_recased = old.symbol.name.lower() == new.symbol.name.lower()
        if not new.symbol.is_callable:  # a class takes its file's new name
            return alike * (is_recased or f"/{new.symbol.name}." in f"/{new.file.path}")
        return alike * (is_recased or _takes_over(old, new))
    return alike * (alike >= _LIKENESS)


def _is_in_place(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether one hunk takes out the head of the one, and puts in that of the other."""
    hunks = new.file.change.hunks
    return any(old.symbol.line in one.old and new.symbol.line in one.new for one in hunks)


def _keeps_lines(new: SymbolChange) -> bool:
    """Whether a statement in it is as it was."""
    change, code = new.file.change, new.file.new.source.code_lines
    kept = (
        code[at - 1]
        for at in new.symbol.lines
        if at > new.symbol.line and at not in change.added_lines
    )
    return any(len(_NAME.findall(line)) > 2 for line in kept)


def _takes_over(old: SymbolChange, new: SymbolChange) -> bool:
    """Whether every caller that stays now names the new one."""
    callers = [
        new.symbol.name in file.new.terms_at(one.after.lines)
        for file in new.file.diff.files
        if old.symbol.name in file.old.text
        for one in file._unpaired_symbols
        if one.before and one.after and one.after.is_callable
        if old.symbol.name in file.old.terms_at(one.before.lines)
    ]
    return bool(callers) and all(callers)


def _pairs(
    before: Source | None, after: Source | None
) -> Iterator[tuple[Symbol | None, Symbol | None]]:
    """Overloads pair by their signatures, and those left over by their order."""
    olds, news = _by_name(before), _by_name(after)
    for name in {**olds, **news}:
        if len(olds[name]) == len(news[name]) == 1:
            yield olds[name][0], news[name][0]
            continue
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


def _differs(file: "FileDiff", old: Symbol, new: Symbol) -> bool:
    change, before, after = file.change, file.old.source, file.new.source
    if change.removed_lines.isdisjoint(old.lines) and change.added_lines.isdisjoint(new.lines):
        return False
    old_lines, new_lines = _own_lines(before, old), _own_lines(after, new)
    if list(old_lines.values()) == list(new_lines.values()):
        return False
    if _names(old_lines.values()) != _names(new_lines.values()):  # which spares the tree
        return True
    return _shape(before, list(old_lines)) != _shape(after, list(new_lines))


def _names(lines: Iterable[str]) -> list[str]:
    return [name for name in _NAME.findall(" ".join(lines)) if name not in OPTIONAL_MARKS]


def _own_lines(source: Source, symbol: Symbol) -> dict[int, str]:
    """A class's lines of code without those of its members."""
    own, lines = sorted({symbol.line, *source.own_lines(symbol)}), source.code_lines
    return {at: lines[at - 1] for at in own if at <= len(lines) and lines[at - 1]}


def _shape(source: Source, lines: Sequence[int]) -> list[tuple[str, int]]:
    if lines and lines[-1] - lines[0] < 2 * len(lines):  # one walk, unless members lie between
        source.tokens(range(lines[0], lines[-1] + 1))
    tokens = [token for line in lines for token in source.tokens_on(line)]
    return [(token.text, token.depth - tokens[0].depth) for token in tokens]
