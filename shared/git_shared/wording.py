"""Filling in the phrases of a table."""

from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import Any
from unicodedata import east_asian_width


class Phrasebook:
    """In a table, nested phrases. A pair is the singular and the plural."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.phrases = dict(_by_dotted_key(table))

    def first_known(self, *keys: str) -> str:
        """The first of the keys that has a phrase, or the empty string."""
        return next((key for key in keys if key in self.phrases), "")

    def say(self, key: str, /, **values: object) -> str:
        """The phrase with its placeholders filled. `count` chooses the singular or the plural."""
        template = self.phrases[key][0 if values.get("count") == 1 else -1]
        pieces = []
        for literal, name, _, _ in Formatter().parse(template):
            pieces += [literal, _shown(values[name]) if name else ""]
        return splice(pieces)


def _by_dotted_key(
    table: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _by_dotted_key(value, f"{prefix}{name}.")
            continue
        forms = tuple(value) if isinstance(value, list | tuple) else (value,)
        if not all(isinstance(form, str) for form in forms):
            raise TypeError(f"the phrase {prefix}{name} is not text")
        yield f"{prefix}{name}", forms


def _shown(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


def splice(pieces: Sequence[str]) -> str:
    """Japanese sets code off with spaces, but has none between two of its own characters."""
    text = ""
    for piece in pieces:
        if piece.startswith(" ") and _is_wide(text[-1:]) and _is_wide(piece[1:2]):
            piece = piece[1:]
        elif text.endswith(" ") and _is_wide(text[-2:-1]) and _is_wide(piece[:1]):
            text = text[:-1]
        text += piece
    return text


def _is_wide(character: str) -> bool:
    # Emoji are wide too, and keep their spaces.
    return "\u3000" <= character <= "\uffef" and east_asian_width(character) in "WF"
