"""What happens during a plain `git push`. A sync that fails never holds up the branches."""

import json
import os
import re
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from git_mai.naming import named
from git_mai.syncing import git_hooks
from git_mai.syncing.exchange import Exchange, Push, allowed_remote, synchronise
from git_mai.syncing.remote import ROUNDS_REF
from git_shared.console import tell, warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes import union
from git_shared.notes.ancestry import beyond
from git_shared.notes.pulls import PullRequests
from git_shared.notes.redactions import redacted
from git_shared.notes.store import NOTES_REF
from git_shared.tools import process

_BRANCHES = "refs/heads/"


class Update(NamedTuple):
    """A line that git gives its pre-push hook."""

    source: str
    new: str
    ref: str
    old: str


def before(repo: Repository, remote: str, push_process: int, listed: bytes) -> int:
    """Returns the hook's exit status."""
    if _is_dry_run(push_process):
        return 0
    updates = [Update(*line.rsplit(" ", 3)) for line in os.fsdecode(listed).split("\n") if line]
    is_carrying = remote in union.carrying_remotes(repo)
    if not (is_carrying or any(update.ref.startswith(NOTES_REF) for update in updates)):
        return 0
    was_old_hook = git_hooks.upgrade(repo)
    objection = None
    try:
        pulls = PullRequests(repo)
        objection = _old_history(pulls, updates)
        if is_carrying and not objection:
            _sync(pulls, remote, push_process, updates)
            objection = _redacted_code(pulls, remote, updates)
    except Failure as failure:
        warn(f"git mai did not sync the PRs: {failure}")
    if not objection:
        return 0
    tell(f"git mai: {objection}")
    if was_old_hook:  # the script that is running ignores our status
        os.kill(push_process, signal.SIGTERM)
    return git_hooks.VETO


def after(repo: Repository, push_process: int) -> None:
    remote, *branches = json.loads(git_hooks.take_message(repo, push_process))
    try:
        synchronise(PullRequests(repo), remote, Push(frozenset(branches)))
    except Failure as failure:
        warn(f"git mai did not sync the PRs: {failure}")


def _sync(pulls: PullRequests, remote: str, push_process: int, updates: Sequence[Update]) -> None:
    refs = frozenset(update.ref for update in updates)
    branches = {ref.removeprefix(_BRANCHES) for ref in refs if ref.startswith(_BRANCHES)}
    branches.update(filter(None, (_local_branch(pulls, update) for update in updates)))
    done = synchronise(pulls, remote, Push(frozenset(branches), refs))
    for update in updates:
        _tell_of_kept_round(pulls, remote, update)
    if _depends_on(pulls, done, updates):
        git_hooks.call_after_push(pulls.repo, push_process, json.dumps([remote, *branches]))


def _tell_of_kept_round(pulls: PullRequests, remote: str, update: Update) -> None:
    """Whoever forces a secret away must not think that it is gone."""
    is_new_or_deleted = not (update.old.strip("0") and update.new.strip("0"))
    if is_new_or_deleted or pulls.database.is_ancestor(update.old, update.new):
        return
    replaced = beyond(pulls.repo, [update.old], [update.new])
    lost = beyond(pulls.repo, [update.old], [update.new, union.tracking_ref(remote, ROUNDS_REF)])
    kept = [commit for commit in replaced if commit not in lost]
    if kept and (pull := pulls.open_for(update.ref.removeprefix(_BRANCHES))):
        tell(
            f"git mai: {remote} keeps {kept[0][:12]} as a round of {pull.id}; "
            "a commit with a secret is withdrawn with: git mai redact COMMIT"
        )


def _depends_on(pulls: PullRequests, done: Exchange, updates: Sequence[Update]) -> bool:
    """Whether more can be shared once the remote has taken this push, which it may yet refuse."""
    if {_BRANCHES + merge.target for merge in done.withheld} & {update.ref for update in updates}:
        return True
    for update in updates:
        branch = _local_branch(pulls, update)
        if branch and _BRANCHES + branch != update.ref and pulls.open_for(branch):
            return True
    unsent = beyond(pulls.repo, done.waiting, (update.new for update in updates))
    return not done.waiting.keys() <= unsent.keys()


def _local_branch(pulls: PullRequests, update: Update) -> str | None:
    if update.source in ("HEAD", "@"):
        return pulls.repo.current_branch()
    return update.source.removeprefix(_BRANCHES) if update.source.startswith(_BRANCHES) else None


def _old_history(pulls: PullRequests, updates: Sequence[Update]) -> str | None:
    """A refspec or --mirror can push our notes ref as it is, with what format 1 tied to it."""
    store = pulls.store
    notes = [update for update in updates if update.ref == store.ref]
    rest = [u.new for u in updates if not u.ref.startswith("refs/notes/")] + [u.old for u in notes]
    commits = [commit for update in notes for commit in store.unshared_code(update.new, rest)]
    if not commits:
        return None
    fetched = [old for update in notes for old in beyond(pulls.repo, [update.old], (), ["-1"])]
    union.settle(store, next(iter(fetched), None))
    return (
        f"{store.ref} held commits that were never shared ({named([c[:12] for c in commits])}), "
        "so nothing was pushed; they are out of it now, so push again"
    )


def _redacted_code(pulls: PullRequests, name: str, updates: Sequence[Update]) -> str | None:
    """Only if it would be new there: a branch of the remote may hold it for good."""
    withdrawn = redacted(pulls.store, pulls.store.tip())
    if not withdrawn:
        return None
    added = beyond(pulls.repo, (u.new for u in updates), (u.old for u in updates))
    commits = [commit for commit in withdrawn if commit in added]
    if commits:
        remote = allowed_remote(pulls, name)
        remote.download_branches(remote.branches)
        absent = beyond(pulls.repo, commits, remote.branches.values())
        commits = [commit for commit in commits if commit in absent]
    if not commits:
        return None
    return (
        f"this push would publish the redacted commit {commits[0][:12]} again; "
        "rebase without it, or if you mean it: git push --no-verify"
    )


def _is_dry_run(push_process: int) -> bool:
    """Git runs the hook for a dry run too, and does not say so."""
    try:
        words = os.fsdecode(Path(f"/proc/{push_process}/cmdline").read_bytes()).split("\0")
    except OSError:
        words = process.run(
            ["ps", "-o", "args=", "-p", str(push_process)], check=False
        ).text.split()
    return any(re.fullmatch(r"--dr[yrun-]*|-[vqfud46]*n[vqfud46]*", word) for word in words)
