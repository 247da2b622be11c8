"""go.mod. A module's name is its address, so one on any other host may be a company's own."""

import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from git_shared.code.conventions import conventions_in
from git_shared.code.manifest import Clone, Dependency, Manifest

_KEYS = ("GOPRIVATE", "GONOPROXY")


def go_mod(text: str) -> Manifest:
    hosts = conventions_in(Path(__file__).parent).packages.public_hosts
    replaced = set(re.findall(r"(?m)^(?:replace)?[ \t]*(\S+)(?: v\S+)? =>", text))
    own = re.search(r"(?m)^module\s+([^/\s]+/[^/\s]+/)", text)
    required = re.sub(r"(?m)^(?:exclude|retract) \([^()]*\)", "", text)
    lines = re.findall(r"(?m)^(?:require)?[ \t]+(\S+) +(v\S+) *(//.*)?$", required)
    return Manifest(
        tuple(
            Dependency(
                name,
                "go",
                version,
                is_public=name.partition("/")[0] in hosts
                and name not in replaced
                and not (own and name.startswith(own[1])),
                is_indirect="indirect" in comment,
            )
            for name, version, comment in lines
        )
    )


def is_private(name: str, clone: Clone) -> bool:
    """As in Go, a pattern matches the leading parts of a module's path."""
    folders = (os.environ.get("XDG_CONFIG_HOME") or "~/.config", "~/Library/Application Support")
    saved = clone.settings_in(
        *(f"{folder}/go/env" for folder in folders), os.environ.get("GOENV", "")
    )
    patterns = ",".join(os.environ.get(key) or saved.get(key, "") for key in _KEYS).split(",")
    return any(fnmatchcase(f"{name}/", f"{glob.strip(' /')}/*") for glob in patterns)
