"""Fetch, merge by union, push without force, and go round again after a lost race."""

import os
import random
import time
from collections.abc import Sequence
from typing import NamedTuple

from git_mai.naming import named
from git_mai.syncing import hosts
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes import union
from git_shared.notes.hooks import Hook
from git_shared.notes.locks import turn
from git_shared.notes.settings import Folders, read_settings
from git_shared.notes.store import Store
from git_shared.tools.process import Completed

SYNCING = "GIT_MAI_SYNCING"  # tells our hooks that this fetch or push is our own

_ROUNDS = 50
_ROUNDS_WITHOUT_NEWS = 3
_LONGEST_PAUSE_SECONDS = 0.5


class Exchange(NamedTuple):
    remote: str
    received: bool
    sent: bool


def synchronise(store: Store, remote: str | None, pushing: Sequence[str] | None = None) -> Exchange:
    """During a `git push`, `pushing` holds the commits which that is about to send."""
    settings = read_settings(Folders(store.repo))
    remote = remote or hosts.default_remote(store.repo, settings)
    hosts.refuse_forbidden(store.repo, settings, remote)
    if SYNCING in os.environ:  # a hook of the sync under way, which would wait for it for ever
        return Exchange(remote, received=False, sent=False)
    with turn(store.repo, "syncing"):
        done = _exchange(store, remote, pushing)
    if done.sent:
        variables = {"MAI_REMOTE": remote, "MAI_REF": store.ref, "MAI_NOTE_ID": ""}
        try:
            Hook(store.repo, "post-push").run(variables)
        except Failure as failure:
            warn(f"the notes were pushed, but: {failure}")
    return done


def _exchange(store: Store, remote: str, pushing: Sequence[str] | None) -> Exchange:
    received = False
    store.tip()  # git's fetch would trip over a damaged ref, and explain it less well
    seen: list[str | None] = []
    for attempt in range(_ROUNDS):
        seen.append(theirs := _fetch(store, remote))
        received |= bool(theirs and union.merge(store, theirs))
        ours = store.tip()
        if ours is None:
            return Exchange(remote, received, sent=False)
        known = [f"--remotes={remote}", *filter(None, [theirs]), *(pushing or ())]
        unpublished = store.kept_commits(ours, *known)
        # During a push the user's hook has just run, but it has not seen these commits.
        verify = ours != theirs and (pushing is None or bool(unpublished))
        pushed = _push(store, remote, ours, verify=verify)
        if not pushed.status:
            if unpublished:
                commits = named([commit[:12] for commit in unpublished])
                warn(f"the PRs took along commits that are on no branch of {remote}: {commits}")
            return Exchange(remote, received, sent=not _is_up_to_date(pushed))
        if not _may_be_race(pushed) or seen.count(theirs) >= _ROUNDS_WITHOUT_NEWS:
            break
        time.sleep(random.uniform(0, min(0.05 * (attempt + 1), _LONGEST_PAUSE_SECONDS)))
    raise Failure(f"cannot push to {remote}: {_refusal(pushed)}; the notes are safe here, so retry")


def _fetch(store: Store, remote: str) -> str | None:
    tracking = union.tracking_ref(remote, store.ref)
    before = store.database.refs([tracking])
    fetched = store.repo.git(
        *("-c", "core.filesRefLockTimeout=3000", "fetch", "--quiet", "--refmap=", "--no-tags"),
        *("--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc", "--no-filter"),
        *("--no-prune", remote, union.fetch_refspec(remote)),
        env={SYNCING: "1"},
        check=False,
    )
    if fetched.status:
        if store.database.refs([tracking]) != before:  # a plain `git fetch` got there first
            return _fetch(store, remote)
        if (lock := store.repo.common_dir / f"{tracking}.lock").exists():
            raise Failure(f"a crash left a lock; if no git is running, remove {lock} and retry")
        raise Failure(f"cannot fetch from {remote}: {fetched.complaint}; check it, and retry")
    return store.database.refs([tracking]).get(tracking)


def _push(store: Store, remote: str, commit: str, *, verify: bool) -> Completed:
    return store.repo.git(
        *("-c", f"remote.{remote}.mirror=false", "push", "--porcelain", "--no-follow-tags"),
        *("--recurse-submodules=no", "--verify" if verify else "--no-verify"),
        *(remote, f"{commit}:{store.ref}"),
        env={SYNCING: "1"},
        check=False,
    )


def _outcomes(pushed: Completed) -> list[str]:
    return [line for line in pushed.text.split("\n") if line[1:2] == "\t"]


def _is_up_to_date(pushed: Completed) -> bool:
    return all(line.startswith("=") for line in _outcomes(pushed))


def _may_be_race(pushed: Completed) -> bool:
    return any(line.startswith("!") and "hook declined" not in line for line in _outcomes(pushed))


def _refusal(pushed: Completed) -> str:
    said = pushed.stderr.decode(errors="replace").split("\n")
    lines = [
        line.strip() for line in said if not line.startswith(("hint:", "error: failed to push"))
    ]
    lines += [line.rpartition("\t")[2] for line in _outcomes(pushed) if line.startswith("!")]
    return " ".join(lines).strip() or "the pre-push hook refused"
