"""Cargo.toml."""

import tomllib

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, listed_in


def cargo(text: str) -> Manifest:
    table = tomllib.loads(text)
    parts = (table, table.get("workspace", {}), *table.get("target", {}).values())
    keys = ("dependencies", "build-dependencies", "dev-dependencies")
    patched = {name for patch in table.get("patch", {}).values() for name in patch}
    listed = (item for part in parts for item in listed_in(part, "cargo", *keys))
    return Manifest(
        tuple(replace(item, is_public=False) if item.name in patched else item for item in listed)
    )
