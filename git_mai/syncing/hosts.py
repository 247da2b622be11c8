"""Which remote to sync with, and whether that is allowed."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.branches import remote_names
from git_shared.notes.settings import Settings
from git_shared.notes.union import carrying_remotes

_HOST = r"(?:[^/]*@)?(\[[^\]]*\]|[^/:?#]*)"
_URL = re.compile(rf"(?:[\w+.-]+::)?[\w+.-]+://{_HOST}")
_SCP_LIKE = re.compile(r"(?:[^/:]*@)?(\[[^\]]*\]|[^/:]+):")


def default_remote(repo: Repository, settings: Settings) -> str:
    carrying = list(carrying_remotes(repo))
    if len(carrying) == 1 and settings.remote not in remote_names(repo):  # unset, or renamed
        return carrying[0]
    if settings.remote:
        return settings.remote
    ignored = settings.distrusted_remote
    why = f" ({ignored} is tracked, so its remote is not trusted)" if ignored else ""
    raise Failure(
        f"no remote is set{why}; run git mai sync REMOTE, or git mai init --remote REMOTE"
    )


def refuse_forbidden(repo: Repository, settings: Settings, remote: str) -> None:
    if remote.startswith("-") or remote not in remote_names(repo):
        raise Failure(
            f"no remote is named '{remote}'; see git remote -v, or add it: git remote add"
        )
    if settings.unreadable_blocklist:
        raise Failure(f"{settings.unreadable_blocklist} may block this host; correct that file")
    for url in _urls(repo, remote) if settings.blocked_hosts else ():
        if blocked := blocked_host(url, settings.blocked_hosts):
            raise Failure(
                f"{remote} is on the blocked host {blocked}; "
                "use another remote, or change blocked-hosts in .maitake/config.toml"
            )


def blocked_host(url: str, blocked_hosts: Sequence[str]) -> str | None:
    """The entry that forbids the URL. An entry covers its subdomains."""
    host = _host_of(url)
    for entry in blocked_hosts if host else ():
        name = _host_of(entry if "://" in entry else f"ssh://{entry.strip()}").removeprefix("*.")
        if host == name or host.endswith(f".{name}"):
            return entry
    return None


def _host_of(url: str) -> str:
    found = _URL.match(url) or _SCP_LIKE.match(url)
    return unquote(found[1]).strip("[].").lower() if found else ""


def _urls(repo: Repository, remote: str) -> list[str]:
    """Both as written and as `insteadOf` rewrites them."""
    urls = [
        url for key in ("url", "pushurl") for url in repo.config_values(f"remote.{remote}.{key}")
    ]
    for direction in ((), ("--push",)):
        urls += repo.git("remote", "get-url", "--all", *direction, remote).text.split("\n")
    return urls
