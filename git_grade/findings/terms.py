"""The terms of code and of prose, as comparable words."""

import re
from collections.abc import Iterable
from functools import cache

from git_grade.rules.syntax import syntax
from git_grade.rules.words import words
from git_shared.code.words import words_of
from git_shared.diff.version import Version

_ENDING = re.compile(r"(?<=\w{3})(?:at(?:ions?|e[sd]?|ing)|ing|ions?|able|ies|e[sd]?|ly|y|s)$")
_JAPANESE_WORD = re.compile("[\u30a1-\u30fc]{2,}|[\u4e00-\u9fff]{2,}")


@cache
def is_name(term: str) -> bool:
    return term.isascii() and term.isidentifier() and term not in syntax().keywords


def names_in(terms: Iterable[str]) -> set[str]:
    return {term for term in terms if is_name(term)}


def vocabulary(terms: Iterable[str]) -> frozenset[str]:
    """The stems of the telling words, so that `validation` meets `isValid`."""
    listed = list(terms)
    japanese = _JAPANESE_WORD.findall("".join(listed))
    return frozenset(japanese).union(*map(_stems, listed))


@cache
def words_in(version: Version) -> frozenset[str]:
    return vocabulary(version.counts)


@cache
def _stems(term: str) -> frozenset[str]:
    if term[:1].isdigit():
        return frozenset([term] if len(term) > 1 else [])
    telling = (word for word in words_of(term) if word not in words().stop_words)
    return frozenset(_stem(word) for word in telling if len(word) > 1)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", word)
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


def likeness(one: Iterable[str], other: Iterable[str]) -> float:
    """The share of their distinct terms that both have."""
    first, second = set(one), set(other)
    return len(first & second) / max(len(first | second), 1)


def is_error(name: str) -> bool:
    return name.lower().endswith(("err", "error", "exception"))
