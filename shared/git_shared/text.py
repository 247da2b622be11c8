"""Decoding what people saved, and keeping their text harmless on a terminal."""

import math
import re
from typing import NamedTuple

MEGABYTE = 1024 * 1024

_UNICODE = ("ascii", "utf_8", "utf_16", "utf_32")
_CODE_PAGES = {"cp932": "Shift_JIS", "euc_jp": "EUC-JP", "cp1252": "Windows-1252"}
# Controls other than tab and newline, bidirectional overrides, and lone surrogates.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


class Decoded(NamedTuple):
    text: str  # with no BOM, and LF line ends
    guess: str | None  # the code page, if it was not Unicode


def read_encoding(data: bytes) -> Decoded | None:
    """None if the bytes are in none of the encodings."""
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data,
        cp_isolation=[*_UNICODE, *_CODE_PAGES],
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    # They come best first, but the library ranks UTF-8 that is rich in symbols below mojibake.
    best = max(readings, key=lambda reading: reading.encoding in _UNICODE, default=None)
    if best is None:
        return None
    return Decoded(str(best).replace("\r\n", "\n"), _CODE_PAGES.get(best.encoding))


def decode(data: bytes) -> str | None:
    """A file's text, or None if it cannot be read."""
    decoded = read_encoding(data)
    return decoded.text if decoded else None


def from_git(output: bytes) -> str:
    """What git prints is UTF-8, whatever the locale."""
    return output.decode(errors="replace")


def split_lines(text: str) -> list[str]:
    """Lines as git numbers them; `str.splitlines` also breaks at form feeds and the like."""
    return text.removesuffix("\n").split("\n") if text else []


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def printable(text: str) -> str:
    """The text with everything that could steer a terminal replaced by U+FFFD."""
    return re.sub(_UNPRINTABLE, "\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    """Printable text that cannot start a new row."""
    return printable(" ".join(text.split()))


def shorten(text: str, limit: int) -> str:
    """At most `limit` characters, ending in an ellipsis if any were cut."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
