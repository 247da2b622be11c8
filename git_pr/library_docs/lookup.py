"""Finding links through ctx7, which may cost a warning but never the pull request."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import write_text
from git_shared.git.repository import Repository
from git_shared.tools.ctx7 import Ctx7, is_library_id
from git_shared.tools.process import ToolMissing


def find_links(repo: Repository, names: Sequence[str]) -> dict[str, str]:
    """A link for as many of the libraries, in order, as ctx7's allowance reaches."""
    base_url = repo.config("pr.docsUrl")
    client = Ctx7(base_url)
    cache = repo.common_dir / "git-pr" / "ctx7-ids.json"
    cached = _read_ids(cache)
    ids = dict(cached)
    links = {}
    try:
        for name in names:
            key = f"{base_url or ''} {name}".strip()  # each server has ids of its own
            if key not in ids and client.calls_left > 1 and (found := client.find_library(name)):
                ids[key] = found
            if key in ids and client.calls_left:
                library_id = ids.pop(key)  # forgotten if it fails: the library may have moved
                link = client.find_link(library_id, name)
                ids[key] = library_id
                if link:
                    links[name] = link
    except ToolMissing:
        pass  # ctx7 is optional
    except Failure as failure:
        warn(f"{failure}; references may be missing (--no-docs skips the lookup)")
    if ids != cached:
        with suppress(OSError, Failure):
            cache.parent.mkdir(exist_ok=True)
            write_text(cache, json.dumps(ids, indent=2))
    return links


def _read_ids(cache: Path) -> dict[str, str]:
    try:
        stored = json.loads(cache.read_bytes())
    except (OSError, ValueError):
        return {}
    items = stored.items() if isinstance(stored, dict) else ()
    return {key: value for key, value in items if is_library_id(value)}
