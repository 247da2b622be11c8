"""The git hooks through which a plain `git push` and `git pull` carry the notes.

Refspecs alone would need no hook. But one for pushing changes which branches `git push` moves,
and one that fetches straight into our notes either overwrites them or makes `git pull` fail.
"""

import os
import re
from pathlib import Path

from git_mai.syncing.remote import SYNCING
from git_shared.console import warn
from git_shared.files import write_text
from git_shared.git.repository import Repository

VETO = 3  # the one status of `git mai pre-push` that stops the push

_MARK = "mai-push."
_SIGNATURE = b"\n# From git mai init: "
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
[ -n "${syncing}" ] || list_refs | {call} -- "$1" "$PPID" || [ $? != {veto} ]
"""
_AFTER_PUSH = f"""\
[ "$1" != committed ] || [ ! -e "${{0%/*}}/{_MARK}$PPID" ] || git mai post-push "$PPID" || true
"""
_REFERENCE_TRANSACTION = f"""\
#!/bin/sh
# From git mai init: merges in the pull requests that a fetch has brought.
fetched=
while read -r _ _ ref; do
    case "$1 $ref" in "committed refs/notes/remotes/"*/maitake*) fetched=1 ;; esac
done
[ -z "$fetched" ] || [ -n "${SYNCING}" ] || git mai post-fetch || true
{_AFTER_PUSH}"""
# How each hook of format 1 ended, and how it ends now.
_UPGRADES = {
    "pre-push": ('"$PPID" || true\n', f'"$PPID" || [ $? != {VETO} ]\n'),
    "reference-transaction": ("post-fetch || true\n", f"post-fetch || true\n{_AFTER_PUSH}"),
}


def install(repo: Repository) -> Path | None:
    """Returns the pre-push hook's path; or None, with a warning, if it is not ours to change."""
    upgrade(repo)
    folder = hooks_folder(repo)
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
    parts = {"earlier": _starter(script), "syncing": SYNCING, "call": _CALL, "veto": VETO}
    draft = _draft(folder, _PRE_PUSH.format(**parts))
    if os.path.lexists(hook):
        hook.rename(folder / _KEPT)
    draft.rename(hook)
    return hook


def upgrade(repo: Repository) -> bool:
    """Bring the hooks that an earlier version wrote up to date. Returns whether pre-push was."""
    folder, changed = hooks_folder(repo), set()
    for name, (old, new) in _UPGRADES.items():
        hook = folder / name
        script = hook.read_bytes() if hook.is_file() and not hook.is_symlink() else b""
        if _SIGNATURE in script and script.endswith(old.encode()) and _is_private(repo, folder):
            _draft(folder, script.decode().removesuffix(old) + new).rename(hook)
            changed.add(name)
    return "pre-push" in changed


def hooks_folder(repo: Repository) -> Path:
    return Path(repo.git("rev-parse", "--path-format=absolute", "--git-path", "hooks").text)


def call_after_push(repo: Repository, push_process: int, message: str) -> None:
    """Git has no hook for that, but a push that succeeds goes on to move a tracking ref."""
    folder = hooks_folder(repo)
    hook = folder / "reference-transaction"
    if hook.is_file() and _AFTER_PUSH.encode() in hook.read_bytes():
        for stale in folder.glob(f"{_MARK}*"):  # of pushes that failed
            stale.unlink(missing_ok=True)
        write_text(folder / f"{_MARK}{push_process}", message)


def take_message(repo: Repository, push_process: int) -> str:
    mark = hooks_folder(repo) / f"{_MARK}{push_process}"
    message = mark.read_bytes().decode()
    mark.unlink()
    return message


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
