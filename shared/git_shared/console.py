"""Results go to stdout; warnings and progress go to stderr."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from time import monotonic
from typing import TypeVar

from git_shared.text import one_line

_Item = TypeVar("_Item")
_QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.1
_CLEAR_LINE = "\r\x1b[K"


def show(text: str) -> None:
    """Print a result. The caller has already made any user's text in it printable."""
    sys.stdout.write(text if text.endswith("\n") else text + "\n")
    sys.stdout.flush()


def show_json(value: object) -> None:
    show(json_text(value))


def json_text(value: object) -> str:
    import json

    text = json.dumps(value, indent=2, ensure_ascii=False)
    # JSON allows these raw, but a terminal obeys some and UTF-8 cannot carry the others.
    unsafe = "[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
    return re.sub(unsafe, lambda match: f"\\u{ord(match[0]):04x}", text)


def tell(message: str) -> None:
    """One line on stderr."""
    print(one_line(message), file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"warning: {message}")


def progress(label: str, items: Sequence[_Item]) -> Iterator[_Item]:
    """Yield the items, counting them on a terminal once the wait is noticeable."""
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield from items
        return
    next_draw = monotonic() + _QUIET_SECONDS
    drawn = False
    try:
        for done, item in enumerate(items):
            if monotonic() >= next_draw:
                count = f"{_CLEAR_LINE}{label}: {done}/{len(items)}"
                print(count, end="", file=sys.stderr, flush=True)
                next_draw, drawn = monotonic() + _REDRAW_SECONDS, True
            yield item
    finally:
        if drawn:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
