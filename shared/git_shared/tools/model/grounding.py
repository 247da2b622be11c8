"""Holding a model's words to what it was shown."""

import re
from collections.abc import Sequence

from git_shared.tools.model.excerpt import Excerpt
from git_shared.tools.model.schema import Nonsense

_LINK = re.compile(r"://|\bwww\.", re.IGNORECASE)
_ISSUE = re.compile(r"#\d+")
_CODE_SPAN = re.compile(r"`([^`]+)`")
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_PATH = re.compile(r"(?:[\w.-]+/)+[\w-]+\.[a-z]\w*|[\w-]+\.[a-z]\w*(?=:\d)", re.ASCII)
_PLACE = re.compile(r"([\w./-]+\.[a-z]\w*):(\d{1,9})", re.ASCII)


def check_prose(text: str, material: str, excerpts: Sequence[Excerpt]) -> None:
    """Refuse a link, and any name, file, line or issue that the material does not hold."""
    if not text.strip():
        raise Nonsense("its answer is empty")
    if _LINK.search(text):
        raise Nonsense("its answer holds a link")
    names = [name for span in _CODE_SPAN.findall(text) for name in _NAME.findall(span)]
    for cited in (*names, *_PATH.findall(text), *_ISSUE.findall(text)):
        if cited not in material:
            raise Nonsense(f"it cited {cited}, which is not in the change")
    for path, line in _PLACE.findall(text):
        named = (each for each in excerpts if f"/{each.path}".endswith(f"/{path}"))
        if not any(int(line) in each.lines for each in named):
            raise Nonsense(f"it cited {path}:{line}, which is not in the change")
