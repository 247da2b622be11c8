"""npm's package.json."""

import json
import os
from posixpath import basename

from git_shared.code.manifest import Clone, Manifest, listed_in


def npm(text: str) -> Manifest:
    keys = ("dependencies", "optionalDependencies", "peerDependencies", "devDependencies")
    return Manifest(tuple(listed_in(json.loads(text), "npm", *keys)))


def is_private(name: str, clone: Clone) -> bool:
    # npm and Yarn link a sibling package by its bare name, which its folder usually shares.
    if any(f"/{path}".endswith(f"/{basename(name)}/package.json") for path in clone.paths):
        return True
    users = os.environ.get("NPM_CONFIG_USERCONFIG") or "~/.npmrc"
    settings = clone.settings_in(users, str(clone.root / ".npmrc"))  # which may be untracked
    registry = settings.get(f"{name.partition('/')[0]}:registry") or settings.get("registry")
    return registry is not None and not clone.is_public_registry(registry)
