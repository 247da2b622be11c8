"""The pieces of sentences: wording from the table, places, and code that is safe to show."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from git_grade.rules.weights import limits
from git_shared.diff.version import Version
from git_shared.markdown import code
from git_shared.place import Place
from git_shared.redaction import HIDDEN, is_secret_file, redact
from git_shared.tables import Table
from git_shared.text import shorten
from git_shared.wording import Phrasebook

_LISTED_PLACES = 3
_LEAD = 24  # characters kept before the part of a long line that matters
# What could be a value: a string, or all that a setting's line gives after `=` or `:`.
_VALUE = re.compile(r"""(["'`])(?:(?!\1).){4,}(?:\1|$)|(?<=[=:])(?!=) ?[^\s"'()\[\]]{4,}$""")
_VARIABLE_NAME = re.compile(r"""["'][A-Z]+(?:_[A-Z]+)+["']""")


phrasebook = Table(__file__, Phrasebook)


def say(key: str, /, **values: object) -> str:
    return phrasebook().say(key, **values)


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def place(found: Place) -> str:
    return code(f"{found.path.rpartition('/')[2]}:{found.line}")


def places(found: Sequence[Place]) -> str:
    distinct = list(dict.fromkeys(found))
    shown = [place(each) for each in distinct[:_LISTED_PLACES]]
    if len(distinct) > len(shown):
        return say("change.others", places=", ".join(shown), count=len(distinct) - len(shown))
    return listed(shown)


def some_of(names: Sequence[str]) -> str:
    """The first few, as code, and a count of the rest."""
    more = [f"{len(names) - _LISTED_PLACES} more"] if len(names) > _LISTED_PLACES else []
    return listed([*map(code, names[:_LISTED_PLACES]), *more])


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def holder_of(version: Version, line: int) -> str:
    """The definition that holds the line, or else the file. The evidence gives the line itself."""
    found = version.source.enclosing(line)
    is_inside = found and (found.is_callable or found.lines.start != line)
    return code(found.name if found and is_inside else version.path.rpartition("/")[2])


def count_of_lines(count: int) -> str:
    return say("lines.one") if count == 1 else say("lines.many", count=count)


@cache
def is_quotable(version: Version) -> bool:
    return not is_secret_file(version.path) and "PRIVATE KEY-----" not in version.text


class Quoter(Struct, frozen=True):
    """For a finding about a secret, it hides every value, whatever that looks like."""

    hides_values: bool = False

    def __call__(self, text: str) -> str:
        return code(shorten(self._safe(text), limits().excerpt))

    def of(self, version: Version, text: str) -> str:
        """Text from a file that may be all secrets."""
        return self(redact(text, version.path) if is_quotable(version) else HIDDEN)

    def contrast(self, old: str, new: str) -> tuple[str, str]:
        """Two versions of a line, cut so that their difference shows."""
        before, after = self._safe(old), self._safe(new)
        pairs = enumerate(zip(before, after, strict=False))
        first = next((at for at, (a, b) in pairs if a != b), min(len(before), len(after)))
        limit = limits().excerpt
        if max(len(before), len(after)) > limit and first > limit - _LEAD:
            start = before.rfind(" ", first - 2 * _LEAD, first - _LEAD // 2) + 1 or first - _LEAD
            before, after = f"…{before[start:]}", f"…{after[start:]}"
        return code(shorten(before, limit)), code(shorten(after, limit))

    def _safe(self, text: str) -> str:
        line = redact(" ".join(text.split()))
        line = line.rstrip(" ;,{") or line
        return without_values(line) if self.hides_values else line


def without_values(line: str) -> str:
    return _VALUE.sub(_hide, line)


def _hide(match: re.Match[str]) -> str:
    if _VARIABLE_NAME.fullmatch(match[0]):
        return match[0]
    return f"{match[1]}{HIDDEN}{match[1]}" if match[1] else f" {HIDDEN}"
