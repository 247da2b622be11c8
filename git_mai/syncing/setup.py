"""`git mai init`: the settings file, the fetch refspec and the pre-push hook."""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from git_mai.doctor import harmful_refspecs
from git_mai.syncing import git_hooks, hosts
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import read_text, write_text
from git_shared.git.repository import Repository
from git_shared.notes.settings import FOLDER, Folders, read_settings
from git_shared.notes.store import Store
from git_shared.notes.union import carrying_remotes, fetch_refspec


class Setup(NamedTuple):
    config: Path
    remote: str | None
    blocked_hosts: tuple[str, ...]
    push_hook: Path | None


def set_up(repo: Repository, remote: str | None, blocked: Sequence[str]) -> Setup:
    """Doing it twice changes nothing, and nothing is sent."""
    folders = Folders(repo)
    settings = read_settings(folders)
    blocked_hosts = tuple(dict.fromkeys([*settings.blocked_hosts, *blocked]))
    changes: dict[str, object] = {"blocked-hosts": list(blocked_hosts)} if blocked else {}
    if remote is not None:
        hosts.refuse_forbidden(repo, replace(settings, blocked_hosts=blocked_hosts), remote)
        changes["remote"] = remote
    config = folders.config
    if not folders.is_tracked(config):
        _save(config, changes)
        _exclude_folder(repo)
    elif blocked:
        raise Failure(f"{config} is tracked; add the hosts to its blocked-hosts, and commit that")
    elif settings.distrusted_remote:
        warn(f"{config} is tracked, so the remote that it names is not trusted")
    carrying = carrying_remotes(repo)
    if remote and remote not in carrying:
        repo.git("config", "--add", f"remote.{remote}.fetch", fetch_refspec(remote))
    for problem in harmful_refspecs(Store(repo)):
        warn(problem.message)
    remote = remote or next(iter(carrying), None)
    return Setup(config, remote, blocked_hosts, git_hooks.install(repo) if remote else None)


def _save(path: Path, changes: Mapping[str, object]) -> None:
    """Set keys of `[sync]`, and keep every other line. The result is checked by reading it."""
    before = read_text(path) if path.exists() else ""
    after = _with_sync_keys(before, changes)
    try:
        expected = tomllib.loads(before)
        expected["sync"] = {**expected.get("sync", {}), **changes}
        is_right = tomllib.loads(after) == expected
    except (ValueError, TypeError):
        is_right = False
    if not is_right:
        raise Failure(f"cannot change {path}; give it a plain [sync] table, or remove it")
    if after != before:
        path.parent.mkdir(exist_ok=True)
        write_text(path, after)


def _with_sync_keys(text: str, changes: Mapping[str, object]) -> str:
    header = re.search(r"^[ \t]*\[sync\].*\n?", text, re.MULTILINE)
    if header:
        start, rest = text[: header.end()].removesuffix("\n") + "\n", text[header.end() :]
    else:
        start, rest = f"{text.rstrip()}\n\n[sync]\n".lstrip(), ""
    table, *later = re.split(r"^(?=[ \t]*\[)", rest, maxsplit=1, flags=re.MULTILINE)
    for key, value in changes.items():
        line = f"{key} = {json.dumps(value, ensure_ascii=False)}"
        old = re.search(rf"""^[ \t]*{key}\s*=\s*(\[[^\]]*\]|".*?"|'.*?')""", table, re.MULTILINE)
        table = table[: old.start()] + line + table[old.end() :] if old else f"{line}\n{table}"
    return "".join([start, table, *later])


def _exclude_folder(repo: Repository) -> None:
    """In the clone's own list, so that no tracked file changes."""
    path = repo.common_dir / "info" / "exclude"
    patterns = path.read_bytes() if path.exists() else b""
    pattern = f"/{FOLDER}/".encode()
    if pattern not in patterns.split():
        path.parent.mkdir(exist_ok=True)
        with path.open("ab") as file:
            file.write(b"\n" * (patterns[-1:] not in (b"", b"\n")) + pattern + b"\n")
