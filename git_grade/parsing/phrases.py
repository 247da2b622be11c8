"""Word lists that match whatever the letter case and punctuation."""

import re
from collections.abc import Iterable
from functools import cache

_NOT_A_WORD = re.compile(r"[\W_]+")
_FIRST_UNSPACED_SCRIPT = "\u2e80"  # Japanese and Chinese put no space between words


def normal(text: str) -> str:
    """Lower-case words with one space between them."""
    return _NOT_A_WORD.sub(" ", text.casefold()).strip()


def is_unspaced(word: str) -> bool:
    return word >= _FIRST_UNSPACED_SCRIPT


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._whole = frozenset(map(normal, phrases))
        longest_first = sorted(self._whole, key=lambda phrase: (-len(phrase), phrase))
        self._needles = [each if is_unspaced(each) else f" {each} " for each in longest_first]

    def __or__(self, other: "Phrases") -> "Phrases":
        return _joined(self._whole | other._whole)

    def __contains__(self, text: str) -> bool:
        """Whether the whole text is one of the phrases."""
        return normal(text) in self._whole

    def found_in(self, text: str) -> list[str]:
        """The phrases in the text's own order. Where two overlap, the longer counts."""
        rest = f" {normal(text)} "
        found = []
        for needle in self._needles:
            if (at := rest.find(needle)) >= 0:
                found.append((at, needle.strip()))
                rest = rest.replace(needle, " " * len(needle))
        return [phrase for _, phrase in sorted(found)]

    def removed_from(self, text: str) -> str:
        rest = f" {normal(text)} "
        for needle in self._needles:
            while needle in rest:  # neighbours share a space, so one pass takes every other
                rest = rest.replace(needle, " ")
        return " ".join(rest.split())

    def opens(self, text: str) -> bool:
        return f" {normal(text)} ".startswith(tuple(f" {each.lstrip()}" for each in self._needles))

    def closes(self, text: str) -> bool:
        return f" {normal(text)} ".endswith(tuple(f"{each.rstrip()} " for each in self._needles))


@cache
def _joined(phrases: frozenset[str]) -> Phrases:
    return Phrases(phrases)
