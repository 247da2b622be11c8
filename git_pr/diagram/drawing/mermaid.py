"""Mermaid's syntax: labels that are shown as written, and layout settings."""

import json
import re
from typing import NamedTuple

from git_pr.diagram.tables import style
from git_shared.text import one_line

# Quotes alone are not enough: Mermaid reads HTML, Markdown, maths, icons and its own keywords
# inside them. Everything else is left alone, so that the source stays readable.
_SPECIAL = re.compile(
    r"""
      ["#$%&*:;<>\\`{|}~']
    | _(?![^\W_])   # only such an underscore can close emphasis
    | (?<=\])[(\[] | (?<=\S)@ | (?<=www)\.   # links
    | (?<=direction)\s
    | ^[-+=](?!\w) | (?<=\d)[.)](?=\s|$)   # lists and rules
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Drawing(NamedTuple):
    lines: list[str]
    caption: list[str]  # its sentences
    is_telling: bool  # it shows more than which files changed and who calls them


def text(*lines: str) -> str:
    """The lines as one label, without its quotes."""
    return "<br>".join(_escape(one_line(line)) for line in lines if line.strip()) or "#160;"


def layout(kind: str) -> str:
    return f"%%{{init: {json.dumps(style().layout[kind])}}}%%"


def _escape(line: str) -> str:
    return _SPECIAL.sub(lambda match: f"#{ord(match[0])};", line)
