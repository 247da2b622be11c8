"""Splitting names into their words, and text into terms."""

import re
from collections.abc import Iterable

Terms = tuple[str, ...]

_TERM = re.compile(
    r"[A-Za-z_][A-Za-z0-9_]*|\d(?:[A-Za-z0-9_]|\.\d)*|\(\)|[=!<>]==?|&&|\|\||\?[.?]|&\.|:=|[=-]>"
    r"""|\.\.\.?|\\\\|[^\s;,(){}'"`\\]"""
)
_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")


def words_of(text: str) -> list[str]:
    """`parse`, `jwt` and `token` from `parseJWTToken` or `parse_jwt-token`."""
    return [word.lower() for word in _WORD.findall(text)]


def qualified(owner: str, name: str) -> str:
    return f"{owner}.{name}" if owner else name


def terms_of(text: str) -> Terms:
    """What prose and code can be matched by: names, numbers and operators, also inside strings.

    Punctuation is lost, so only tokens can say whether two pieces of code are the same.
    """
    return tuple(_TERM.findall(text))


def stream(terms: Iterable[str]) -> str:
    """A string in which one run of terms can be searched for in another."""
    return "".join([f" {term} " for term in terms])
