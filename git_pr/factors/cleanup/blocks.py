"""Code as runs of tokens that can be compared for their shape and their words."""

import string
from bisect import bisect_right
from functools import cached_property, lru_cache
from sys import intern
from typing import NamedTuple

from git_shared.code.source import Source
from git_shared.code.tokens import spelling
from git_shared.place import Place

_MARKS = frozenset(string.punctuation) - set("_$\"'")  # every other token starts a word
_CLOSERS = (")", "]", "}", "end")
_LONGEST = 150  # tokens that a block may take to span its lines
MOSTLY = 0.7  # of a copy's tokens are on new lines, if the copy is new


class Text:
    """A file's tokens. `shape` has a character for each: itself, or `w` for any word."""

    def __init__(
        self, source: Source, fresh: frozenset[int] = frozenset(), before: Source | None = None
    ) -> None:
        self.source = source
        self.fresh = fresh
        self.before = before
        self.tokens: list[str] = []
        self.lines: list[int] = []
        self.starts: list[int] = []
        shape: list[str] = []
        skipped = {*source.import_lines, *source.test_lines}
        skipped.update(n for one in source.symbols for n in range(one.first_line, one.line))
        for number, line in enumerate(source.code_lines, 1):
            tokens, marks = _spelled(line.lstrip() if number not in skipped else "")
            if tokens:
                if tokens[0] not in _CLOSERS:
                    self.starts.append(len(self.tokens))
                self.tokens += tokens
                shape.append(marks)
                self.lines += [number] * len(tokens)
        self.shape = "".join(shape)

    def has_gained(self, shape: str) -> bool:
        """A rename makes old copies' lines new, but leaves as many of their shape."""
        return self.shape.count(shape) > self._old_shape.count(shape)

    @cached_property
    def _old_shape(self) -> str:
        return Text(self.before).shape if self.before else ""


@lru_cache(maxsize=2**13)  # a file's two sides have most lines in common
def _spelled(line: str) -> tuple[list[str], str]:
    tokens = list(map(intern, spelling(line)))
    return tokens, "".join([token[0] if token[0] in _MARKS else "w" for token in tokens])


class Block(NamedTuple):
    text: Text
    start: int
    size: int

    @property
    def words(self) -> list[str]:
        tokens = self.text.tokens[self.start : self.start + self.size]
        return [token for token, mark in zip(tokens, self.shape, strict=True) if mark == "w"]

    @property
    def lines(self) -> list[int]:
        return self.text.lines[self.start : self.start + self.size]

    @property
    def shape(self) -> str:
        return self.text.shape[self.start : self.start + self.size]

    @property
    def keys(self) -> tuple[str, str]:
        """Blocks that differ in a word or so share their shape and one of their halves."""
        tokens, middle = self.text.tokens, self.start + self.size // 2
        first, second = tokens[self.start : middle], tokens[middle : self.start + self.size]
        return " ".join([self.shape, *first]), " ".join([*second, self.shape])

    @property
    def is_new(self) -> bool:
        return sum(map(self.text.fresh.__contains__, self.lines)) >= self.size * MOSTLY

    def grown_to(self, size: int, lines: int) -> "Block":
        """At least that many tokens, and more if its lines are so long that they span too few."""
        ahead = self.text.lines[self.start : self.start + max(size, _LONGEST)]
        spanned = sorted(set(ahead))[:lines]
        is_short = len(set(ahead[:size])) < lines
        return self._replace(size=bisect_right(ahead, spanned[-1]) if is_short else size)

    @property
    def place(self) -> Place:
        return Place(self.text.source.path, self.text.lines[self.start])
