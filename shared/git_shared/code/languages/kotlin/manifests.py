"""Gradle's version catalog. Its build files are read in `java/`."""

import tomllib
from typing import Any

from git_shared.code.manifest import Dependency, Manifest, declared


def catalog(text: str) -> Manifest:
    table = tomllib.loads(text)
    return Manifest(
        tuple(
            _entry(spec, table.get("versions", {}), is_plugin=key == "plugins")
            for key in ("libraries", "plugins")
            for spec in table.get(key, {}).values()
            if spec
        )
    )


def _entry(spec: Any, versions: Any, *, is_plugin: bool) -> Dependency:
    if isinstance(spec, str):
        parts, size = spec.split(":"), 1 if is_plugin else 2
        name, version = ":".join(parts[:size]), "".join(parts[size:])
    else:
        name = spec.get("module") or spec.get("id") or f"{spec.get('group')}:{spec.get('name')}"
        written = spec.get("version", "")
        written = versions.get(written["ref"], "") if "ref" in _keys(written) else written
        version = next(iter(written.values()), "") if isinstance(written, dict) else written
    return declared(name, "maven", version, is_development=is_plugin)


def _keys(written: object) -> list[str]:
    return list(written) if isinstance(written, dict) else []
