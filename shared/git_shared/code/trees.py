"""Keeping only so many syntax trees in memory. A tree takes eighty times the room of its text."""

import gc
from collections.abc import Callable
from weakref import ref

from git_shared.code.syntax import Syntax

KEPT_CHARACTERS = 500_000  # all but very large changes fit

_kept: list[Syntax] = []


class Reparsed:
    """Gives a file's tree: the same one while any of its nodes is held, and else a new one."""

    def __init__(self, parse: Callable[[], Syntax]) -> None:
        self._parse = parse
        self._last: Callable[[], Syntax | None] = lambda: None

    def __call__(self) -> Syntax:
        syntax = self._last()
        if syntax is None:
            if sum(len(one.text) for one in _kept) > KEPT_CHARACTERS:
                _kept.clear()
                gc.collect(0)  # nodes point to their parents
            syntax = self._parse()
            self._last = ref(syntax)
            _kept.append(syntax)
        return syntax
