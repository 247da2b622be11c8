"""Decoding what people saved, and keeping their text harmless on a terminal."""

import codecs
import re
from pathlib import Path

from git_shared.errors import Failure

MEGABYTE = 1024 * 1024
LARGEST_INPUT = 16 * MEGABYTE

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_KANA = "[\u3041-\u30ff]"
_TWO_KANJI = "[\u4e00-\u9fff]{2}"
_LAST_EVERYDAY_LEAD_BYTE = 0x98  # Shift JIS puts the common kanji first
# Controls other than tab and newline, bidirectional overrides, and lone surrogates.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def decode(data: bytes) -> str:
    """Text from bytes of unknown encoding, with no BOM and LF line ends. It never fails."""
    return _decode(data).replace("\r\n", "\n")


def _decode(data: bytes) -> str:
    if data.isascii():
        return data.decode()
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    for encoding in ("euc_jp", "cp932"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if _is_japanese(text):
            return text
    damaged = data.decode(errors="replace")
    is_mostly_utf8 = len(re.findall("[^\x00-\x7f\ufffd]", damaged)) > damaged.count("\ufffd")
    return damaged if is_mostly_utf8 else data.decode("cp1252", errors="replace")


def _is_japanese(text: str) -> bool:
    """Western text often decodes as rare kanji by accident, but not as kana or everyday words."""
    words = re.findall(_TWO_KANJI, text)
    return bool(re.search(_KANA, text)) or any(
        max(word.encode("cp932", "replace")[::2]) <= _LAST_EVERYDAY_LEAD_BYTE for word in words
    )


def read_text(path: Path, limit: int = LARGEST_INPUT) -> str:
    """A user's file, however their editor saved it."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Failure(f"cannot read {path}: {error.strerror}") from error
    if len(data) > limit:
        raise Failure(f"{path} is over the limit of {limit / MEGABYTE:g} MB; shorten it")
    return decode(data)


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
