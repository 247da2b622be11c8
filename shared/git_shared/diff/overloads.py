"""Which of several definitions of one name became which."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import product, zip_longest
from operator import eq
from typing import TYPE_CHECKING

from git_shared.code.source import Source, Symbol
from git_shared.code.tokens import spelling
from git_shared.diff.runs import likeness

if TYPE_CHECKING:
    from git_shared.diff.model import FileDiff

_MOST_COMPARED = 400  # pairs; more are taken in their order

# What makes two the same definition, wherever its body went. The surest comes first.
_IDENTITIES: tuple[Callable[[Source, Symbol], Hashable], ...] = (
    lambda source, one: (one.is_prototype, source.code_lines[one.line - 1].strip(), one.parameters),
    lambda _, one: (one.is_prototype, one.parameters),
    lambda _, one: (one.is_prototype, one.parameter_types),
)


def pair_overloads(
    file: "FileDiff", olds: list[Symbol], news: list[Symbol]
) -> Iterator[tuple[Symbol | None, Symbol | None]]:
    """Those with the same parameter types, then the likest."""
    before, after = file.old.source, file.new.source
    # The alternatives of an `#if` look alike, so those with an untouched head pair first.
    olds = sorted(olds, key=lambda one: one.line in file.change.removed_lines)
    news = sorted(news, key=lambda one: one.line in file.change.added_lines)
    for identity in _IDENTITIES:
        waiting: dict[Hashable, list[Symbol]] = {}
        for new in news:
            waiting.setdefault(identity(after, new), []).append(new)
        for old in list(olds):
            if same := waiting.get(identity(before, old)):
                olds.remove(old)
                news.remove(same[0])
                yield old, same.pop(0)
    if 1 < len(olds) * len(news) <= _MOST_COMPARED:
        for old, new in _likest_first(before, olds, after, news):
            if old in olds and new in news:
                olds.remove(old)
                news.remove(new)
                yield old, new
    yield from zip_longest(olds, news)


def _likest_first(
    before: Source, olds: list[Symbol], after: Source, news: list[Symbol]
) -> list[tuple[Symbol, Symbol]]:
    """By who may call them, then by their signatures, and only then by their bodies."""

    @cache
    def parts(source: Source, one: Symbol) -> tuple[Counter[str], Counter[str]]:
        body = source.code_lines[one.line : one.end_line]
        return Counter(spelling(one.signature)), Counter(map(str.strip, body))

    def traits(one: Symbol) -> tuple[object, ...]:
        return one.is_prototype, one.is_public, [each.name for each in one.parameters]

    def rank(pair: tuple[Symbol, Symbol]) -> tuple[float, ...]:
        old, new = pair
        alike = map(likeness, parts(before, old), parts(after, new))
        return *map(eq, traits(old), traits(new)), *alike

    return sorted(product(olds, news), key=rank, reverse=True)
