"""Putting other people's text into GitHub Markdown so that it stays text."""

import re

from git_shared.text import one_line, printable

_ZERO_WIDTH_SPACE = "\u200b"
# An underscore inside a word cannot open emphasis, so snake_case stays readable.
_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[#+=-]))")
_CODE_SPAN = re.compile(r"(?<!`)`([^`]+)`(?!`)")
_MENTION = re.compile(r"(?<![A-Za-z0-9])@(?=[A-Za-z0-9])")
_CLOSING_KEYWORD = re.compile(
    r"(?<![a-z0-9])(clos|fi|resol)((?:e[sd]?|x(?:e[sd])?|ve[sd]?):? *"
    r"(?:(?:[\w.-]+/[\w.-]+)?#\d|gh-\d|https?://\S+/(?:issues|pull)/\d))",
    re.IGNORECASE,
)


def escape(text: str) -> str:
    """One line that shows as written, pings nobody and closes no issue. Safe in a table cell."""
    line = defuse(one_line(text))
    return _BLOCK_OPENER.sub(r"\1\\", _MARKUP.sub(r"\\\g<0>", line), count=1)


def defuse(text: str) -> str:
    """The text with its mentions and closing keywords broken by a zero-width space."""
    text = _MENTION.sub(f"@{_ZERO_WIDTH_SPACE}", text)
    return _CLOSING_KEYWORD.sub(rf"\1{_ZERO_WIDTH_SPACE}\2", text)


def code(text: str, *, in_table: bool = False) -> str:
    """One line as a code span."""
    line = one_line(text) or " "
    if in_table:
        line = line.replace("|", "\\|")
    ticks = "`" * (_longest_backtick_run(line) + 1)
    padding = " " if "`" in (line[0], line[-1]) else ""
    return f"{ticks}{padding}{line}{padding}{ticks}"


def prose(text: str) -> str:
    """One line of someone's writing. Their code spans stay code; nothing else is markup."""
    parts = _CODE_SPAN.split(text)
    return "".join(code(part) if index % 2 else _between(part) for index, part in enumerate(parts))


def _between(text: str) -> str:
    if not text.strip():
        return text[:1]
    return " " * text[0].isspace() + escape(text) + " " * text[-1].isspace()


def fence(text: str, language: str = "") -> str:
    """A fenced block that the text cannot close."""
    ticks = "`" * max(3, _longest_backtick_run(text) + 1)
    return f"{ticks}{language}\n{printable(text).rstrip()}\n{ticks}"


def _longest_backtick_run(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
