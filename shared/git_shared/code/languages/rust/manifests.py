"""Cargo.toml."""

import tomllib

from msgspec.structs import replace

from git_shared.code.manifest import Manifest, listed_in


def cargo(text: str) -> Manifest:
    table = tomllib.loads(text)
    workspace = table.get("workspace", {})
    parts = (table, workspace, *table.get("target", {}).values())
    keys = ("dependencies", "build-dependencies", "dev-dependencies")
    patched = {name for patch in table.get("patch", {}).values() for name in patch}
    shared = {item.name: item for item in listed_in(workspace, "cargo", "dependencies")}
    listed = (
        replace(
            own if own.version else shared.get(own.name, own), is_development=own.is_development
        )
        for part in parts
        for own in listed_in(part, "cargo", *keys)
    )
    return Manifest(
        tuple(replace(item, is_public=False) if item.name in patched else item for item in listed)
    )
