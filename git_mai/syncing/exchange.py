"""Fetch, merge by union, push on top of what was fetched, and go round again after a lost race."""

import os
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from git_mai.syncing import hosts, rounds
from git_mai.syncing.outgoing import Outgoing, Withheld, outgoing
from git_mai.syncing.remote import ROUNDS_REF, SYNCING, Refused, Remote
from git_mai.syncing.uploads import Upload, name_tips
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes import union
from git_shared.notes.ancestry import beyond
from git_shared.notes.hooks import Hook
from git_shared.notes.locks import turn
from git_shared.notes.pulls import PullRequests
from git_shared.notes.redactions import redacted
from git_shared.notes.settings import Folders, read_settings

_ATTEMPTS = 50
_ATTEMPTS_WITHOUT_NEWS = 3
_LONGEST_PAUSE_SECONDS = 0.5


class Push(NamedTuple):
    """The `git push` that an exchange is part of. Such an exchange uploads no code."""

    branches: frozenset[str]
    refs: frozenset[str] = frozenset()  # it is about to move them, so we must not


@dataclass
class Exchange:
    remote: str
    received: bool = False
    sent: bool = False
    uploads: list[Upload] = field(default_factory=list)
    barred: dict[Upload, str] = field(default_factory=dict)
    withheld: list[Withheld] = field(default_factory=list)
    waiting: dict[str, str] = field(default_factory=dict)


def synchronise(
    pulls: PullRequests, name: str | None, push: Push | None = None, *, dry_run: bool = False
) -> Exchange:
    remote = allowed_remote(pulls, name)
    done = Exchange(remote.name)
    if SYNCING in os.environ:  # a hook of the sync under way, which would wait for it for ever
        return done
    if dry_run:
        pulls.store.rehearse()
    else:
        remote.note_address()
    with talking_to(pulls, remote) as places:
        if remote not in places:
            done.received = receive(pulls, remote)
        for place in places:
            until_accepted(place, _Visit(pulls, place, push, done, dry_run=dry_run).attempt)
    if done.sent and not dry_run:
        run_post_push(pulls, remote)
    return done


def allowed_remote(pulls: PullRequests, name: str | None) -> Remote:
    settings = read_settings(Folders(pulls.repo))
    name = name or hosts.default_remote(pulls.repo, settings)
    hosts.refuse_forbidden(pulls.repo, settings, name)
    return Remote(pulls.store, name)


@contextmanager
def talking_to(pulls: PullRequests, remote: Remote) -> Iterator[list[Remote]]:
    pulls.store.tip()  # git's fetch would trip over a damaged ref, and explain it less well
    with turn(pulls.repo, "syncing"):
        yield remote.push_places()


def receive(pulls: PullRequests, remote: Remote) -> bool:
    remote.fetch()
    return bool(remote.notes and union.merge(pulls.store, remote.notes))


def until_accepted(remote: Remote, attempt: Callable[[], None]) -> None:
    seen: list[dict[str, str]] = []
    while True:
        try:
            return attempt()
        except Refused as refusal:
            seen.append(remote.refs)
            is_stuck = seen.count(remote.refs) >= _ATTEMPTS_WITHOUT_NEWS or len(seen) >= _ATTEMPTS
            if is_stuck or not refusal.may_be_race:
                raise
        time.sleep(random.uniform(0, min(0.05 * len(seen), _LONGEST_PAUSE_SECONDS)))


def run_post_push(pulls: PullRequests, remote: Remote) -> None:
    variables = {"MAI_REMOTE": remote.name, "MAI_REF": pulls.store.ref, "MAI_NOTE_ID": ""}
    try:
        Hook(pulls.repo, "post-push").run(variables)
    except Failure as failure:
        warn(f"the notes were pushed, but: {failure}")


class _Visit:
    """The exchange with one repository."""

    def __init__(
        self,
        pulls: PullRequests,
        remote: Remote,
        push: Push | None,
        done: Exchange,
        *,
        dry_run: bool,
    ) -> None:
        self._pulls = pulls
        self._remote = remote
        self._push = push
        self._done = done
        self._dry_run = dry_run
        # It outlasts an attempt, of which the remote may have taken the notes and not the rounds.
        self._subjects: set[str] = set()

    def attempt(self) -> None:
        pulls, remote, store, done = self._pulls, self._remote, self._pulls.store, self._done
        done.received |= receive(pulls, remote)
        if store.tip() is None:
            return
        records, code = self._choose()
        if not self._dry_run and name_tips(pulls, code.uploads + code.elsewhere, code.waiting):
            records, code = self._choose()
        done.uploads = list(dict.fromkeys([*done.uploads, *code.uploads]))
        tips = {}
        if code.pinned:
            tips[ROUNDS_REF] = store.commit(None, [remote.rounds, *code.pinned], "Keep rounds")
        if records.commit:
            tips[store.ref] = records.commit
        busy = self._push.refs if self._push else frozenset()
        tips = {ref: commit for ref, commit in tips.items() if ref not in busy}
        if tips and not self._dry_run:
            # During a push the user's hook has just run, and there is no code for it to see.
            remote.push(tips, verify=self._push is None)
        done.sent |= bool(tips)
        done.withheld, done.barred = records.withheld, code.barred
        done.waiting |= code.waiting
        if remote.notes and store.ref not in busy:
            union.settle(store, remote.notes)
        self._warn_of_resent()

    def _choose(self) -> tuple[Outgoing, rounds.Rounds]:
        pulls, remote, push = self._pulls, self._remote, self._push
        records = outgoing(pulls, remote)
        self._subjects.update(records.subjects)
        for branch in push.branches if push else ():
            self._subjects.update(summary.id for summary in pulls.index.summaries_from(branch))
        return records, rounds.choose(pulls, remote, self._subjects, may_upload=push is None)

    def _warn_of_resent(self) -> None:
        repo, store, remote = self._pulls.repo, self._pulls.store, self._remote
        commits = list(dict.fromkeys(redacted(store, store.tip())))
        here, gone = (
            beyond(repo, commits, (), ["--no-walk"]),
            beyond(repo, commits, remote.refs.values()),
        )
        for commit in commits:
            if commit in here and commit not in gone:
                warn(
                    f"{remote.name} holds the redacted commit {commit[:12]}; "
                    f"withdraw it: git mai redact {commit[:12]} --remote {remote.name}"
                )
