"""What a template's heading asks for."""

import re
import unicodedata
from functools import cache

from msgspec import Struct

from git_pr.description.blocks import BlockName
from git_shared.tables import Rules, Table

CHECKLIST = "checklist"
PURPOSE = "purpose"
_OTHER = "other"
_REMARK = re.compile(r"<!--.*?-->|<[^<>]*>|\([^()]*\)|:\w+:|['’]", re.DOTALL)


class _Headings(Rules, rename={"is_": "is"}):
    is_: list[str]
    has: list[str]


_headings = Table(__file__, dict[str, _Headings])


class _Topic(Struct, frozen=True):
    name: str
    whole: frozenset[str]
    phrases: tuple[str, ...]


def topic_of(heading: str) -> str | None:
    """A block's name, CHECKLIST or PURPOSE; None for a section that we leave to people."""
    text = _comparable(heading)
    by_whole = (topic for topic in _topics() if text in topic.whole)
    by_phrase = (topic for topic in _topics() if any(phrase in text for phrase in topic.phrases))
    topic = next(by_whole, None) or next(by_phrase, None)
    return topic.name if topic and topic.name != _OTHER else None


def _comparable(heading: str) -> str:
    """Latin words between spaces, so that they match whole; other scripts run together."""
    text = _REMARK.sub("", unicodedata.normalize("NFKC", heading)).casefold()
    words = re.findall(r"[a-z]+|[^\W\d_a-z]", text)
    return "".join(f" {word} " if word.isascii() else word for word in words)


@cache
def _topics() -> tuple[_Topic, ...]:
    table = _headings()
    if unknown := table.keys() - {*BlockName, CHECKLIST, PURPOSE, _OTHER}:
        raise ValueError(f"{_headings.path.name} has unknown topics: {sorted(unknown)}")
    return tuple(
        _Topic(name, frozenset(map(_comparable, row.is_)), tuple(map(_comparable, row.has)))
        for name, row in table.items()
    )
