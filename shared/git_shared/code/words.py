"""Splitting names into their words."""

import re

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")


def words_of(text: str) -> list[str]:
    """`parse`, `jwt` and `token` from `parseJWTToken` or `parse_jwt-token`."""
    return [word.lower() for word in _WORD.findall(text)]
