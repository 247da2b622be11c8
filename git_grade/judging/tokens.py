"""Code as a run of tokens that survives reformatting, and text as comparable words."""

import re
from collections.abc import Iterable
from functools import cache

from git_grade.rules.syntax import syntax
from git_grade.rules.words import words
from git_shared.code.words import words_of

Tokens = tuple[str, ...]

STRING = r""""(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'"""  # within one line

# Formatters add and drop commas, semicolons, quotes, braces and parentheses, so none is a token.
_TOKEN = re.compile(
    r"[A-Za-z_][A-Za-z0-9_]*|\d(?:[A-Za-z0-9_]|\.\d)*|\(\)|[=!<>]==?|&&|\|\||\?[.?]|&\.|:=|[=-]>"
    r"""|\.\.\.?|\\\\|[^\s;,(){}'"`\\]"""
)
_ENDING = re.compile(r"(?<=\w{3})(?:at(?:ions?|e[sd]?|ing)|ing|ions?|able|ies|e[sd]?|ly|y|s)$")
_JAPANESE_WORD = re.compile("[\u30a1-\u30fc]{2,}|[\u4e00-\u9fff]{2,}")


def tokenize(text: str) -> Tokens:
    return tuple(_TOKEN.findall(text))


def stream(tokens: Iterable[str]) -> str:
    """A string in which one run of tokens can be searched for in another."""
    return "".join(f" {token} " for token in tokens)


@cache
def is_name(token: str) -> bool:
    return token.isascii() and token.isidentifier() and token not in syntax().keywords


def names_in(tokens: Iterable[str]) -> set[str]:
    return {token for token in tokens if is_name(token)}


def vocabulary(tokens: Iterable[str]) -> frozenset[str]:
    """The stems of the telling words, so that `validation` meets `isValid`."""
    listed = list(tokens)
    japanese = _JAPANESE_WORD.findall("".join(listed))
    return frozenset(japanese).union(*map(_stems, listed))


@cache
def _stems(token: str) -> frozenset[str]:
    if token[0].isdigit():
        return frozenset([token] if len(token) > 1 else [])
    telling = (word for word in words_of(token) if word not in words().stop_words)
    return frozenset(_stem(word) for word in telling if len(word) > 1)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


def likeness(one: Iterable[str], other: Iterable[str]) -> float:
    """The share of their distinct tokens that both have."""
    first, second = set(one), set(other)
    return len(first & second) / max(len(first | second), 1)
