"""Turning a section of a table into a typed value."""

import re
import sys
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, TypeVar, cast, get_type_hints

from git_shared.tables import load_table

Words = frozenset[str]

_Rules = TypeVar("_Rules")


class Pattern:
    """Compiled at its first use: a run needs few of a table's patterns."""

    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self._compiled.search(text, start, end)

    def match(self, text: str) -> re.Match[str] | None:
        return self._compiled.match(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text)

    def findall(self, text: str) -> list[Any]:
        return self._compiled.findall(text)


def load_rules(table: str, section: str, shape: type[_Rules]) -> _Rules:
    """The section as the named tuple `shape`. A missing or unknown key is an error."""
    return cast("_Rules", _load(table, section, cast("Any", shape)))


@cache
def _load(table: str, section: str, shape: Any) -> object:
    types = get_type_hints(shape)
    entries = load_table(table)[section].items()
    return shape(**{key: _typed(value, types[key]) for key, value in entries})


def _typed(value: Any, wanted: object) -> object:
    if wanted == Pattern:  # a list holds alternatives
        return Pattern(value if isinstance(value, str) else "|".join(value))
    if wanted == Words:
        return frozenset(value.split())
    return value
