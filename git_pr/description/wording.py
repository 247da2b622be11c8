"""The phrases of one language, and how they are put together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any
from unicodedata import east_asian_width

from git_shared.tables import load_table

LANGUAGES = ("ja", "en")  # the default first


@dataclass(frozen=True)
class Wording:
    language: str
    phrases: Mapping[str, tuple[str, ...]]  # one form, or the singular and the plural

    def first_known(self, *keys: str) -> str:
        """The first of the keys that has a phrase, or the empty string."""
        return next((key for key in keys if key in self.phrases), "")

    def say(self, key: str, /, **values: object) -> str:
        """The phrase with its placeholders filled. `count` chooses the singular or the plural."""
        template = self.phrases[key][0 if values.get("count") == 1 else -1]
        pieces = []
        for literal, name, _, _ in Formatter().parse(template):
            pieces += [literal, _shown(values[name]) if name else ""]
        return _splice(pieces)

    def row(self, items: Iterable[str], limit: int | None = None) -> str:
        """`a, b, c`, or `a, b and 5 more`."""
        distinct = list(dict.fromkeys(items))
        # "and 1 more" takes the room of the item that it hides.
        if limit is None or len(distinct) <= limit + 1:
            return self.say("list.comma").join(distinct)
        return self.say("list.more", items=self.row(distinct[:limit]), count=len(distinct) - limit)

    def rest(self, count: int) -> list[str]:
        """The last item of a list that was cut short by `count`, if it was."""
        return [self.say("list.rest", count=count)] if count > 0 else []

    def series(self, items: Iterable[str], limit: int = 3) -> str:
        """For use inside a sentence: `a, b and c`, or `a, b and 5 more`."""
        distinct = list(dict.fromkeys(items))
        if len(distinct) > limit + 1 or len(distinct) <= 1:
            return self.row(distinct, limit)
        key = "list.pair" if len(distinct) == 2 else "list.last"
        return self.say(key, items=self.row(distinct[:-1]), last=distinct[-1])

    def capitalised(self, phrase: str) -> str:
        """A Japanese phrase may begin with a name from the code, whose case is its own."""
        return phrase[:1].upper() + phrase[1:] if self.language == "en" else phrase


@cache
def wording(language: str) -> Wording:
    tables = (load_table("wording/fixed"), load_table(f"wording/{language}"))
    return Wording(language, {key: forms for table in tables for key, forms in read_phrases(table)})


def read_phrases(
    table: Mapping[str, Any], prefix: str = ""
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from read_phrases(value, f"{prefix}{name}.")
            continue
        forms = tuple(value) if isinstance(value, list) else (value,)
        if not all(isinstance(form, str) for form in forms):
            raise TypeError(f"the phrase {prefix}{name} is not text")
        yield f"{prefix}{name}", forms


def join_lines(lines: Iterable[str]) -> str:
    """Wrapped text as one line."""
    return _splice([f" {line}" for line in lines]).lstrip()


def _shown(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else str(value)


def _splice(pieces: Sequence[str]) -> str:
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
