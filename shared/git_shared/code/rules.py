"""Turning a section of a table into a typed value."""

import re
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

from git_shared.tables import load_table

Pattern = re.Pattern[str]
Words = frozenset[str]

_Rules = TypeVar("_Rules")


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
        return re.compile(value if isinstance(value, str) else "|".join(value))
    if wanted == Words:
        return frozenset(value.split())
    return value
