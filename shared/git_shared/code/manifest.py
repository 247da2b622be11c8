"""What a manifest declares. A language's folder reads its own kinds, in its `manifests.py`.

A reader takes the text and returns a `Manifest`. That module may also define
`is_private(name, clone)`, for a library that only other settings keep private.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

_PLAIN_VERSION = re.compile(r"[\w\s.,*+^~<>=!|()\[\]-]{0,60}")
_ELSEWHERE = ("path", "git", "url", "file", "workspace", "registry", "source", "index")


class Dependency(Struct, frozen=True):
    name: str
    ecosystem: str
    version: str = ""  # empty unless it is a plain version or range: a URL may hold a token
    is_public: bool = True  # not from a path, a workspace, a git URL or a private registry
    is_development: bool = False
    is_indirect: bool = False


class Manifest(Struct, frozen=True):
    dependencies: tuple[Dependency, ...]
    registries: tuple[str, ...] = ()  # the addresses that it names to fetch packages from


class Clone(NamedTuple):
    root: Path
    paths: Collection[str]
    settings_in: Callable[..., Mapping[str, str]]  # the `key=value` lines of files; a later wins
    is_public_registry: Callable[[str], bool]


def declared(name: str, ecosystem: str, spec: object, *, is_development: bool) -> Dependency:
    """From a version string, or from a table such as `{version = "1", path = ".."}`."""
    is_elsewhere = isinstance(spec, dict) and any(key in spec for key in _ELSEWHERE)
    version = str(spec.get("version", "") if isinstance(spec, dict) else spec).strip()
    is_plain = bool(_PLAIN_VERSION.fullmatch(version)) and not version.startswith(".")
    return Dependency(
        name,
        ecosystem,
        version.removeprefix("==") if is_plain else "",
        is_public=is_plain and not is_elsewhere,
        is_development=is_development,
    )


def listed_in(table: Any, ecosystem: str, *keys: str) -> Iterator[Dependency]:
    for key in keys:
        for name, spec in table.get(key, {}).items():
            yield declared(name, ecosystem, spec, is_development="dev" in key.lower())
