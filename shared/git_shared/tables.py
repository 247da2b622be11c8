"""The YAML tables: every weight, band, language rule and phrase, each beside its reader."""

import re
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

_Shape = TypeVar("_Shape")


class Rules(msgspec.Struct, forbid_unknown_fields=True, eq=False):
    """The shape of a table, or of a part of one. A missing or unknown key is an error."""


class Words(frozenset[str]):
    """In a table, one string of words."""


class Pattern:
    """In a table, a string or a list of alternatives. A run needs few, so it compiles on use."""

    flags: ClassVar[re.RegexFlag] = re.NOFLAG

    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.source, self.flags)

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self.compiled.search(text, start, end)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self.compiled.match(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self.compiled.fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self.compiled.finditer(text)

    def findall(self, text: str) -> list[Any]:
        return self.compiled.findall(text)

    def sub(self, replacement: str | Callable[[re.Match[str]], str], text: str) -> str:
        return self.compiled.sub(replacement, text)


class LinePattern(Pattern):
    """Its `^` and `$` match at every line."""

    flags = re.MULTILINE


class AnyCasePattern(Pattern):
    flags = re.IGNORECASE


class Table(Generic[_Shape]):
    """`Table(__file__, Shape)` is the YAML file of the module's own name, read when called."""

    def __init__(self, reader: str, shape: type[_Shape], name: str = "") -> None:
        self._reader, self._shape, self._name = reader, shape, name

    @property
    def path(self) -> Path:
        reader = Path(self._reader)
        return reader.with_name(f"{self._name or reader.stem}.yml")

    def __call__(self) -> _Shape:
        return self._value

    @cached_property
    def _value(self) -> _Shape:
        return typed(read_yaml(self.path), self._shape)


def typed(value: object, shape: type[_Shape]) -> _Shape:
    return msgspec.convert(value, shape, dec_hook=_custom)


def read_yaml(path: Path) -> Any:
    return parse_yaml(path.read_text(encoding="utf-8"))


def parse_yaml(text: str) -> Any:
    import yaml

    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def _custom(shape: type[Any], value: Any) -> object:
    if issubclass(shape, Pattern):  # a long one is written on several lines
        return shape((value if isinstance(value, str) else "|".join(value)).replace("\n", ""))
    if shape is Words:
        return Words(value.split())
    return shape(str(value) if isinstance(value, float) else value)  # 0.7 as it was written
