"""The dependencies in a manifest, as its language's folder reads them."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from msgspec.structs import replace

from git_pr.facts.hunks import clipped
from git_shared.code.conventions import conventions_in, function_in
from git_shared.code.languages import folders
from git_shared.code.manifest import Dependency, Manifest

_STRUCTURED = (".json", ".toml", ".xml", "Pipfile")  # the others are searched line by line
_ACTIONS = r"\.github/(?:workflows/[^/]+|actions/.+/action)\.ya?ml"


def is_manifest(path: str) -> bool:
    return bool(_any_kind().search(path))


def folder_of_manifest(path: str) -> Path | None:
    """The folder of the language that it belongs to."""
    return _kind(path)[0]


def declared_in(path: str, text: str) -> dict[str, Dependency] | None:
    """By name. None if it does not parse, since nothing is then known of its dependencies."""
    if not path.endswith(_STRUCTURED):
        text = clipped(text.split("\n"))
    try:
        manifest = _reader(path)(text) if text.strip() else Manifest(())
    except (ValueError, SyntaxError, RecursionError, AttributeError, TypeError):
        return None  # the last two: valid JSON or TOML, but not of a manifest's shape
    is_private = not all(is_public_registry(path, url) for url in manifest.registries)
    found: dict[str, Dependency] = {}
    for item in manifest.dependencies:
        found.setdefault(item.name, replace(item, is_public=False) if is_private else item)
    return found


def is_public_registry(manifest: str, url: str) -> bool:
    try:
        host = urlsplit(url.strip()).hostname
    except ValueError:
        return False
    return host in conventions_in(folder_of_manifest(manifest)).packages.public_hosts


@cache
def _kinds() -> dict[str, tuple[Path | None, str]]:
    """By the pattern for a path's end: the folder, and the name of its reader."""
    kinds: dict[str, tuple[Path | None, str]] = {_ACTIONS: (None, "")}
    for folder, files in folders().items():
        kinds |= {end: (folder, reader) for end, reader in files().manifests.items()}
    return kinds


@cache
def _any_kind() -> re.Pattern[str]:
    ends = "|".join(f"(?P<kind{at}>{end})" for at, end in enumerate(_kinds()))
    return re.compile(f"(?:^|/)(?:{ends})$")


def _kind(path: str) -> tuple[Path | None, str]:
    found = _any_kind().search(path)
    name = found and found.lastgroup
    return list(_kinds().values())[int(name.removeprefix("kind"))] if name else (None, "")


def _reader(path: str) -> Callable[[str], Manifest]:
    folder, name = _kind(path)
    return (folder and function_in(folder, name, "manifests")) or _actions


def _actions(text: str) -> Manifest:
    uses = re.findall(
        r"""(?m)^[ \t-]*uses: *["']?(\w[\w./-]*)@([\w.-]+)["']?(?: *# *(v?\d\S*))?""", text
    )
    return Manifest(
        tuple(
            Dependency(name, "actions", tag or ref[:12], is_public=False) for name, ref, tag in uses
        )
    )
