"""Putting the branch's own words into the text: harmless, short and without secrets."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from git_pr.branch.model import Branch
from git_pr.facts.hunks import added_text, removed_text
from git_pr.scoring import ScoredFactor
from git_shared.markdown import code, prose
from git_shared.redaction import HIDDEN, is_secret_file, redact
from git_shared.text import shorten

_LONGEST_NAME = 120
_LONGEST_PATH = 200
_LONGEST_SHORT_PATH = 60
_LONGEST_LINE = 200
_LONGEST_LINE_READ = 4000
_VALUE = re.compile(r"""[^\s"'`=,;:@()]{6,}""")
_OPAQUE_LITERAL = re.compile(r"""(["'`])(?=[^\s"'`]*\d)[^\s"'`]{12,}\1""")
_LINK = (
    r"(?P<code>`[^`]+`)|!?\[(?P<text>[^\[\]]*)\]"
    r"\((?=[^()\s]*[/#.])(?:[^()\s]|\([^()\s]*\))+\)"
)
_DECORATION = (
    r"(?P<code>`[^`]+`)|<(https?://[^<>\s]+)>|\\([_*#\[\]])|()<!--.*?-->"
    r"|(?<![\w*/])\*\*(?=[^\s/*])([^*]+)(?<=[^\s/])\*\*(?![\w*])"
    r"|(?<![^\s(])\*(?=\w)([^*]+)(?<=\w)\*(?![^\s.,;:!?)])"
)


class Censor(Struct, frozen=True):
    """Hides what looks like a secret, and the branch's own secrets wherever they are repeated."""

    values: tuple[str, ...]
    lines: frozenset[tuple[str, int]]  # where a secret was found

    def __call__(self, text: str) -> str:
        for value in self.values:
            text = text.replace(value, HIDDEN)
        return redact(text)

    def may_quote(self, path: str, line: int) -> bool:
        return (path, line) not in self.lines and not is_secret_file(path)


def censor_for(branch: Branch, factors: Iterable[ScoredFactor]) -> Censor:
    found = (item for factor in factors if factor.id == "secrets" for item in factor.evidence)
    places = frozenset((item.path, item.line) for item in found)
    paths = {path for path, _ in places}
    values = {
        value
        for file in branch.files
        if file.path in paths
        for value in _secret_values(f"{removed_text(file)}\n{added_text(file)}".split("\n"))
    }
    return Censor(tuple(sorted(values, key=lambda value: (-len(value), value))), places)


def _secret_values(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if (hidden := redact(line)) != line:
            # A placeholder such as "password" is also an everyday word.
            yield from (v for v in _VALUE.findall(line) if v not in hidden and not v.isalpha())


@cache
def name(text: str) -> str:
    """An identifier or a literal, as code."""
    return code(shorten(redact(text), _LONGEST_NAME))


@cache
def path(text: str, line: int = 0) -> str:
    """A path as code. Of a very long one the end is kept, which names the file."""
    shown = text if len(text) <= _LONGEST_PATH else f"…{text[-_LONGEST_PATH:]}"
    return code(f"{shown}:{line}" if line else shown)


def short_path(text: str, line: int = 0) -> str:
    """For a sentence that names several: a long path without its leading folders."""
    steps = text.split("/")
    endings = (text, *(f"…/{'/'.join(steps[-count:])}" for count in (2, 1) if count < len(steps)))
    fitting = (end for end in endings if len(end) <= _LONGEST_SHORT_PATH)
    return path(next(fitting, endings[-1]), line)


def plain_words(markdown: str) -> str:
    """Someone's Markdown as it reads: links and emphasis give their text, and code stays code."""
    if "``" in markdown:  # as reStructuredText writes code
        markdown = re.sub(r"(?<!`)``([^`]+)``(?!`)", r"`\1`", markdown)
    if not any(mark in markdown for mark in "[*<\\"):
        return markdown
    text = re.sub(_LINK, lambda m: m["code"] or m["text"] or "", markdown)
    return re.sub(_DECORATION, lambda m: m["code"] or m[m.lastindex or 0] or "", text).strip()


def cut(text: str, room: int) -> str:
    """At the end of a sentence, or else of a word, and never in code, a number or an address."""
    if len(text) <= room:
        return text
    masked = re.sub(r"`[^`]+`", lambda span: "\0" * len(span[0]), text)[: room + 1]
    ends = re.match(rf".{{{room // 3},}}(?:[.!?](?= )|。)", masked) or re.match(r".+(?= )", masked)
    # Japanese has no spaces between its words.
    ends = ends or re.match(r".+[^\0-\x7f]", masked[:room])
    return f"{text[: ends.end() if ends else room].rstrip(' ,;:(、')} …"


def quotation(text: str, room: int) -> str:
    """One line of someone's writing, short and harmless. It has been through the censor."""
    return prose(cut(plain_words(" ".join(text[:_LONGEST_LINE_READ].split())), room))


def code_line(text: str) -> str:
    """A line of code to quote. A long literal of letters and digits could be a key of any name."""
    return shorten(_OPAQUE_LITERAL.sub(r"\1…\1", text[:_LONGEST_LINE_READ].strip()), _LONGEST_LINE)
