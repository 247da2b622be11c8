"""Composer's composer.json."""

import json

from git_shared.code.manifest import Manifest, listed_in


def composer(text: str) -> Manifest:
    table = json.loads(text)
    listed = listed_in(table, "composer", "require", "require-dev")
    registries = (str(table["repositories"]),) if table.get("repositories") else ()
    return Manifest(tuple(item for item in listed if "/" in item.name), registries)
