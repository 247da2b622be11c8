"""The comments around each generated block. Their format is stored on GitHub: only add to it."""

import hashlib
import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from git_pr.description.markup import paragraphs
from git_shared.text import printable

VERSION = 1

_HASH_DIGITS = 12
_BEGIN = re.compile(r"<!-- git-pr:begin v(\d{1,4}) ([a-z-]+)((?: [a-z]+=[!-~]+)*) -->\s*")
_END = re.compile(r"<!-- git-pr:end ([a-z-]+) -->\s*")
_ANY_MARKER = re.compile(r"(<!--\s*git)(-pr:)")
_SUMMARY_BEGIN, _SUMMARY_END = "<!-- git-pr:summary -->", "<!-- git-pr:summary-end -->"
_SUMMARY = rf"(?ms)^{_SUMMARY_BEGIN}[ \t]*$(.*?)^{_SUMMARY_END}[ \t]*$\n*"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_CHECKBOX = re.compile(r"^([ \t]*[-*+] \[)([ xX])(\] .*)$", re.MULTILINE)


class Marked(Struct, frozen=True):
    """A pair of markers in a body, and what stands between them."""

    lines: range  # from the first marker to the second
    version: int
    name: str
    attributes: dict[str, str]
    text: str

    @property
    def is_edited(self) -> bool:
        return self.attributes.get("hash") != _digest(self.generated)

    @property
    def summary(self) -> str:
        """The author's own text in it, which is theirs to edit."""
        found = _SUMMARY_BEGIN in self.text and re.search(_SUMMARY, self.text)
        return found[1].strip("\n") if found else ""

    @property
    def generated(self) -> str:
        has_summary = _SUMMARY_BEGIN in self.text
        return re.sub(_SUMMARY, "", self.text, count=1) if has_summary else self.text

    @property
    def heading_level(self) -> int:
        """The level of the block's own heading, or 0 if it stands under the template's."""
        level = self.attributes.get("heading", "")
        return int(level) if re.fullmatch("[1-6]", level) else 0


def lines_of(body: str) -> list[str]:
    """Lines as Markdown counts them, each with its own ending."""
    return _LINE.findall(body)


def find_marked(lines: Sequence[str]) -> Iterator[Marked]:
    """Every pair of markers with no other marker between. Any other is just a line of text."""
    begin, start = None, 0
    for number, line in enumerate(lines):
        if opening := _BEGIN.fullmatch(line):
            begin, start = opening, number
        elif closing := _END.fullmatch(line):
            if begin and begin[2] == closing[1]:
                inside = "\n".join(text.rstrip("\r\n") for text in lines[start + 1 : number])
                attributes = dict(pair.split("=", 1) for pair in begin[3].split())
                span = range(start, number + 1)
                yield Marked(span, int(begin[1]), begin[2], attributes, inside.strip("\n"))
            begin = None


def mentions_marker(line: str) -> bool:
    return bool(_ANY_MARKER.search(line))


def wrap(
    name: str, text: str, language: str, heading: str = "", level: int = 0, summary: str = ""
) -> str:
    """The block between its markers. Nothing in its text can pass for a marker.

    The hash leaves the summary out, so a version that knows of none takes it for an edit.
    """
    title, text = f"{'#' * level} {heading}" if level and heading else "", _inert(text)
    own = summary and f"{_SUMMARY_BEGIN}\n\n{_inert(summary)}\n\n{_SUMMARY_END}"
    fields = f"hash={_digest(paragraphs(title, text))} lang={language}"
    begin = f"<!-- git-pr:begin v{VERSION} {name} {fields}{f' heading={level}' * bool(level)} -->"
    return f"{begin}\n\n{paragraphs(title, own, text)}\n\n<!-- git-pr:end {name} -->\n"


def _inert(text: str) -> str:
    return _ANY_MARKER.sub("\\1\u200b\\2", printable(text)).strip("\n")


def count_ticks(text: str) -> int:
    return sum(mark != " " for _, mark, _ in _CHECKBOX.findall(text))


def carry_ticks(old: str, new: str) -> str:
    """The new text with a tick on each item that is ticked in the old one."""
    marks: dict[str, list[str]] = {}
    for _, mark, item in _CHECKBOX.findall(old):
        marks.setdefault(item, []).append(mark)

    def tick(box: re.Match[str]) -> str:
        remaining = marks.get(box[3])
        return f"{box[1]}{remaining.pop(0)}{box[3]}" if remaining else box[0]

    return _CHECKBOX.sub(tick, new)


def _digest(text: str) -> str:
    # Many editors trim the ends of lines as they save: that is no edit.
    trimmed = "\n".join(line.rstrip(" \t") for line in text.split("\n")).strip("\n")
    unticked = _CHECKBOX.sub(r"\1 \3", trimmed)
    return hashlib.sha256(unticked.encode(errors="replace")).hexdigest()[:_HASH_DIGITS]
