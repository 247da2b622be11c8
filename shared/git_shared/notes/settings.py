"""maitake's configuration files, and how far each is trusted."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import read_text, tracked_links
from git_shared.git.repository import Repository
from git_shared.text import shorten

FOLDER = ".maitake"
CONFIG = "config.toml"
_LEGACY_CONFIG = "config"
HOOKS = ("pre-write", "post-push")
_KEYS = {"sync": ("remote", "blocked-hosts"), "hooks": HOOKS}
_LEGACY_KEYS = ("remote", "blocked-host")


@dataclass(frozen=True)
class Settings:
    remote: str = ""
    blocked_hosts: tuple[str, ...] = ()
    hooks_off: frozenset[str] = frozenset()
    distrusted_remote: Path | None = None  # a tracked file that names a remote
    unreadable_blocklist: Path | None = None  # a malformed file that may block hosts


class Folders:
    """Every `.maitake` that applies: the user's, the main work tree's, and a linked one's."""

    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self._tracked: dict[Path, set[Path]] = {}
        common = repo.common_dir
        main = common.parent if common.name == ".git" else common
        tops = [main, repo.root] if repo.git_dir != common else [repo.root]
        self.user = Path.home() / FOLDER
        self.local = [top / FOLDER for top in tops]  # the later wins

    @property
    def config(self) -> Path:
        """The repository's settings file that has the last word, or else where one belongs."""
        paths = [folder / CONFIG for folder in self.local]
        return next((path for path in reversed(paths) if path.exists()), paths[0])

    def is_tracked(self, path: Path) -> bool:
        """Whether the path, or a link or submodule that leads to it, came with the repository."""
        top = next((folder.parent for folder in self.local if path.is_relative_to(folder)), None)
        if top is None:
            return False
        if top not in self._tracked:
            self._tracked[top] = self._list_tracked(top)
        relative = Path(str(path.relative_to(top)).casefold())
        return any(step in self._tracked[top] for step in (relative, *relative.parents))

    def _list_tracked(self, top: Path) -> set[Path]:
        elsewhere = dict.fromkeys(("GIT_DIR", "GIT_WORK_TREE")) if top != self._repo.root else {}
        env = {**elsewhere, "GIT_INDEX_FILE": None, "GIT_LITERAL_PATHSPECS": None}
        listed = self._repo.git("ls-files", "-z", "--", f":(icase){FOLDER}", cwd=top, env=env)
        return {Path(name.casefold()) for name in listed.text.split("\0") if name}


def read_scope(repo: Repository, path: Path, usual_ref: str) -> str:
    """The name in a scope file. It becomes part of a ref's name, which a sync publishes."""
    if any(tracked_links(path)):
        warn(f"{path} is ignored, because a tracked symbolic link leads to it")
        return ""
    scope = read_text(path).strip() if path.is_file() else ""
    if scope and Folders(repo).is_tracked(path) and repo.find_commit(usual_ref):
        warn(f"the tracked file {path} selects another scope, which hides the PRs in {usual_ref}")
    return scope


def read_settings(folders: Folders) -> Settings:
    """Later files win. A tracked one can only add blocked hosts."""
    settings = Settings()
    blocked_by_team: list[str] = []
    local = (folder / name for folder in folders.local for name in (_LEGACY_CONFIG, CONFIG))
    for path in (folders.user / CONFIG, *local):
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a closed home)
            continue
        text = None
        try:
            text = read_text(path).replace("\r", "\n")
            remote, hosts, switches = _from_toml(text) if path.suffix else _from_legacy(text)
        except (Failure, ValueError, RecursionError) as error:
            warn(f"{path} is ignored: {error}")
            if text is None or "blocked" in text.lower():
                settings = replace(settings, unreadable_blocklist=path)
            continue
        for written, meant in _mistyped_toml(text) if path.suffix else _mistyped_legacy(text):
            warn(f"{path}: {shorten(written, 80)} has no effect; did you mean {meant}?")
            if "blocked" in meant:
                settings = replace(settings, unreadable_blocklist=path)
        if folders.is_tracked(path):
            blocked_by_team += hosts or ()
            settings = replace(settings, distrusted_remote=path if remote else None)
            continue
        off = {name for name in HOOKS if not switches.get(name, name not in settings.hooks_off)}
        settings = replace(
            settings,
            remote=remote or settings.remote,
            blocked_hosts=settings.blocked_hosts if hosts is None else tuple(hosts),
            hooks_off=frozenset(off),
        )
    return replace(settings, blocked_hosts=(*settings.blocked_hosts, *blocked_by_team))


def _from_toml(text: str) -> tuple[str, list[str] | None, dict[str, bool]]:
    import tomllib

    document = tomllib.loads(text)
    sync, hooks = (_value(document, name, dict) or {} for name in ("sync", "hooks"))
    hosts = _value(sync, "blocked-hosts", list)
    if not all(isinstance(host, str) for host in hosts or ()):
        raise ValueError("blocked-hosts must be a list of names in quotes")
    switches = {name: on for name in HOOKS if (on := _value(hooks, name, bool)) is not None}
    return _value(sync, "remote", str) or "", hosts, switches


def _value(table: dict[str, Any], key: str, kind: type) -> Any:
    value = next((value for name, value in table.items() if name.lower() == key), None)
    if value is not None and not isinstance(value, kind):
        raise ValueError(f"{key} has the wrong type")
    return value


def _from_legacy(text: str) -> tuple[str, list[str] | None, dict[str, bool]]:
    pairs = [pair for line in text.split("\n") if len(pair := line.split()[:2]) == 2]
    remotes = [value for key, value in pairs if key.lower() == "remote"]
    hosts = [value for key, value in pairs if key.lower() == "blocked-host"]
    return remotes[-1] if remotes else "", hosts or None, {}


def _mistyped_toml(text: str) -> Iterator[tuple[str, str]]:
    """Keys that resemble ours, and the ones meant. maitake has others, which are no mistake."""
    import tomllib

    homes = {key: table for table, keys in _KEYS.items() for key in keys}
    for name, value in tomllib.loads(text).items():
        table, keys = (name.lower(), value) if isinstance(value, dict) else ("", [name])
        for key in keys:
            meant = _nearest(key, homes)
            if meant and (table, key.lower()) != (homes[meant], meant):
                yield f"{table}.{key}".removeprefix("."), f"{meant} under [{homes[meant]}]"


def _mistyped_legacy(text: str) -> Iterator[tuple[str, str]]:
    for key in (words[0] for line in text.split("\n") if (words := line.split())):
        meant = _nearest(key, _LEGACY_KEYS)
        if meant and meant != key.lower() and not key.startswith("#"):
            yield key, meant


def _nearest(key: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(key.lower(), list(known), n=1, cutoff=0.6)), None)
