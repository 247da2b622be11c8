"""The phrases of one language, and how they are put together."""

from collections.abc import Iterable, Mapping
from functools import cache

from git_shared.tables import Table
from git_shared.wording import Phrasebook, splice

LANGUAGES = ("ja", "en")  # the default first


_fixed = Table(__file__, Phrasebook, "fixed")
_own = {language: Table(__file__, Phrasebook, language) for language in LANGUAGES}


class Wording(Phrasebook):
    def __init__(self, language: str, phrases: Mapping[str, tuple[str, ...]]) -> None:
        self.language, self.phrases = language, dict(phrases)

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
    return Wording(language, _fixed().phrases | _own[language]().phrases)


def join_lines(lines: Iterable[str]) -> str:
    """Wrapped text as one line."""
    return splice([f" {line}" for line in lines]).lstrip()
