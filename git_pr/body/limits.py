"""Keeping the title and the body within what GitHub accepts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from git_pr.body.layout import Canvas, Content, lay_out
from git_pr.description.blocks import Block, BlockName
from git_pr.description.issues import KEYWORD, REFERENCE
from git_shared.errors import Failure
from git_shared.text import one_line

LONGEST_BODY = 65_536
LONGEST_TITLE = 256

_ACTIVE = (
    rf"(?ia)(?P<code>`[^`]+`)|(?<![a-z0-9])(?:(?P<verb>(?:{KEYWORD}):? *)(?P<issue>{REFERENCE})"
    r"|@[a-z0-9][\w-]*(?:[/.][\w-]+)*)"
)

# Each group is first shortened and then dropped, in this order, before the next is touched.
_SHEDDING = (
    (
        BlockName.REFERENCES,
        BlockName.DIAGRAM,
        BlockName.DETAILS,
        BlockName.NOTES,
        BlockName.TESTING,
        BlockName.OVERVIEW,
    ),
    (BlockName.SCORES, BlockName.BADGES),
    (BlockName.ISSUES,),
)


class Fitted(Struct, frozen=True):
    body: str
    shed: tuple[BlockName, ...]  # the blocks that were shortened or left out


def length(text: str) -> int:
    """In UTF-16 units: GitHub does not say how it counts an emoji, and this is never too few."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def harmless_title(title: str) -> str:
    """A squash merge makes the title a commit message, which can close issues and ping people."""
    visible = "".join(
        character
        for before, character in pairwise(f" {title}")
        if unicodedata.category(character) != "Cf" or _joins_emoji(before, character)
    )
    if not re.search(r"@|#\d|-\d|/\d", visible):
        return visible
    return re.sub(
        _ACTIVE, lambda m: m["code"] or f"{m['verb'] or ''}`{m['issue'] or m[0]}`", visible
    )


def _joins_emoji(before: str, character: str) -> bool:
    return character == "\u200d" and (unicodedata.category(before) in ("So", "Sk", "Mn"))


def fit_title(title: str) -> str:
    line = one_line(title)
    if length(line) <= LONGEST_TITLE:
        return line
    while length(line) >= LONGEST_TITLE:
        line = line[: min(len(line), LONGEST_TITLE) - 1]
    # A cut could turn "fixes #123" into "fixes #12", or "@anna" into "@ann".
    return re.sub(r"`?(?:[#/-]\d+|@[\w/-]+)$", "", line).rstrip() + "…"


def fit_body(canvas: Canvas, blocks: Sequence[Block], limit: int = LONGEST_BODY) -> Fitted:
    """The fullest body within the limit. Only whole renditions are used, so it stays valid."""
    fullest = {block.name: Content(block.heading, block.renditions[0]) for block in blocks}
    for contents in _ever_shorter(blocks):
        body = lay_out(canvas, contents)
        if length(body) <= limit:
            shed = (name for name, content in fullest.items() if contents.get(name) != content)
            return Fitted(body, tuple(shed))
    raise Failure(
        f"the text that git pr did not write is over GitHub's limit of {limit:,} characters; "
        "shorten the template, the summary or the description"
    )


def _ever_shorter(blocks: Sequence[Block]) -> Iterator[dict[BlockName, Content]]:
    left = {block.name: list(block.renditions) for block in blocks}

    def contents() -> dict[BlockName, Content]:
        return {b.name: Content(b.heading, left[b.name][0]) for b in blocks if left[b.name]}

    yield contents()
    for group in _SHEDDING:
        queues = [left[name] for name in group if name in left]
        while shrinkable := [queue for queue in queues if len(queue) > 1]:
            max(shrinkable, key=lambda queue: len(queue[0])).pop(0)
            yield contents()
        for queue in queues:
            queue.clear()
            yield contents()
