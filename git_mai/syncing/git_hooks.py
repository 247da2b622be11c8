"""The git hooks through which a plain `git push` and `git pull` carry the notes.

Refspecs alone would need no hook. But one for pushing changes which branches `git push` moves,
and one that fetches straight into our notes either overwrites them or makes `git pull` fail.
"""

import os
import re
from pathlib import Path

from git_mai.syncing.exchange import SYNCING, synchronise
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import write_text
from git_shared.git.repository import Repository
from git_shared.notes.store import Store
from git_shared.notes.union import carrying_remotes
from git_shared.tools import process

_CALL = "git mai pre-push"
_KEPT = "pre-push.before-mai"
_SHELL = re.compile(rb"#!\s*((?:/[\w./-]*/env +|/[\w./-]*/)(?:ba|da|k)?sh(?: +-[a-z]+)?)\s*\n")
_PRE_PUSH = """\
#!/bin/sh
# From git mai init: runs the hook that was here before, then syncs the pull requests.
refs=$(cat)
list_refs() {{ [ -z "$refs" ] || printf '%s\\n' "$refs"; }}
if [ -x "$0.before-mai" ]; then
    list_refs | {earlier} "$@" || exit
fi
[ -n "${syncing}" ] || list_refs | {call} -- "$1" "$PPID" || true
"""
_REFERENCE_TRANSACTION = f"""\
#!/bin/sh
# From git mai init: merges in the pull requests that a fetch has brought.
fetched=
while read -r _ _ ref; do
    case "$1 $ref" in "committed refs/notes/remotes/"*/maitake*) fetched=1 ;; esac
done
[ -z "$fetched" ] || [ -n "${SYNCING}" ] || git mai post-fetch || true
"""


def install(repo: Repository) -> Path | None:
    """Returns the pre-push hook's path; or None, with a warning, if it is not ours to change."""
    folder = Path(repo.git("rev-parse", "--path-format=absolute", "--git-path", "hooks").text)
    is_private = _is_private(repo, folder)
    # Without this one the fetched notes only wait for our next command, so it displaces none.
    if is_private and not os.path.lexists(on_fetch := folder / "reference-transaction"):
        _draft(folder, _REFERENCE_TRANSACTION).rename(on_fetch)
    hook = folder / "pre-push"
    script = hook.read_bytes() if hook.is_file() else b""
    if _CALL.encode() in script:
        return hook
    is_crowded = os.path.lexists(hook) and os.path.lexists(folder / _KEPT)
    if is_crowded or not is_private:
        warn(f'{hook} is left as it is; for git push to sync, add to it: {_CALL} -- "$1" "$PPID"')
        return None
    draft = _draft(folder, _PRE_PUSH.format(earlier=_starter(script), syncing=SYNCING, call=_CALL))
    if os.path.lexists(hook):
        hook.rename(folder / _KEPT)
    draft.rename(hook)
    return hook


def sync_during_push(repo: Repository, remote: str, push_process: int, refs: bytes) -> None:
    """It never fails: the notes must not hold up the branches."""
    if remote not in carrying_remotes(repo) or _is_dry_run(push_process):
        return
    try:
        store = Store(repo)
        if os.fsencode(store.ref) not in refs.split():  # else that push is about to move it
            commits = [line.split()[-3].decode() for line in refs.splitlines()]
            synchronise(store, remote, pushing=commits)
    except Failure as failure:
        warn(f"git mai did not sync the PRs: {failure}")


def _draft(folder: Path, script: str) -> Path:
    """An executable that git does not run until it is renamed."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "mai.draft"
    write_text(draft, script)
    draft.chmod(0o755)
    return draft


def _starter(script: bytes) -> str:
    """Hook managers tell hooks apart by `$0`, so a shell script is run under its old name."""
    shell = _SHELL.match(script)
    if shell and b"BASH_SOURCE" not in script:
        return f"""{shell[1].decode()} -c '. "$0.before-mai"' "$0\""""
    return '"$0.before-mai"'


def _is_private(repo: Repository, folder: Path) -> bool:
    """Not a folder that other repositories share, nor one that the project tracks or would."""
    if folder.exists() and not folder.is_dir():  # /dev/null turns hooks off
        return False
    setting = repo.git("config", "--show-scope", "core.hooksPath", check=False).text
    if setting.partition("\t")[0] not in ("", "local", "worktree"):
        return False
    if folder.is_relative_to(repo.common_dir) or not folder.is_relative_to(repo.root):
        return True
    return not repo.git("check-ignore", "--quiet", str(folder / "pre-push"), check=False).status


def _is_dry_run(push_process: int) -> bool:
    """Git runs the hook for a dry run too, and does not say so."""
    try:
        words = os.fsdecode(Path(f"/proc/{push_process}/cmdline").read_bytes()).split("\0")
    except OSError:
        words = process.run(
            ["ps", "-o", "args=", "-p", str(push_process)], check=False
        ).text.split()
    return any(re.fullmatch(r"--dr[yrun-]*|-[vqfud46]*n[vqfud46]*", word) for word in words)
