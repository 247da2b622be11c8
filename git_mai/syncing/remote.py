"""One repository at the far end: fetching its notes, asking for its branches, and pushing."""

import os
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path

from git_shared.errors import Failure
from git_shared.notes import union
from git_shared.notes.ancestry import Graph, beyond
from git_shared.notes.store import NOTES_REF, Store
from git_shared.tools.process import Completed

SYNCING = "GIT_MAI_SYNCING"  # tells our hooks that this fetch or push is our own
# Its ancestry holds the reviewed commits. With this name, whatever fetches the notes fetches it.
ROUNDS_REF = f"{NOTES_REF}-rounds"

_FIRST_URL = "maiFirstUrl"
_FETCH = (
    *("-c", "core.filesRefLockTimeout=3000", "fetch", "--quiet", "--refmap=", "--no-tags"),
    *("--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc", "--no-prune-tags"),
)


class Refused(Failure):
    def __init__(self, remote: str, pushed: Completed, *, rewrites: bool) -> None:
        rejections = [line for line in pushed.text.split("\n") if line.startswith("!\t")]
        said = pushed.stderr.decode(errors="replace").split("\n")
        lines = [line.strip() for line in said if not line.startswith(("hint:", "error: failed"))]
        lines += [line.rpartition("\t")[2] for line in rejections]
        why = " ".join(lines).strip() or "the pre-push hook refused"
        step = "the notes are safe here, so retry"
        if rewrites:
            step = f"it still holds the commit; allow a forced push of {NOTES_REF}*, and retry"
        super().__init__(f"cannot push to {remote}: {why}; {step}")
        self.may_be_race = any("hook declined" not in line for line in rejections)


class Remote:
    """What is known of it is as of the last `fetch`."""

    def __init__(self, store: Store, name: str, url: str | None = None, place: str = "") -> None:
        self._store = store
        self._repo = store.repo
        self.name = name
        self._address = url or name
        self._place = place or name  # where under refs/notes/remotes/ its refs are tracked
        self.refs: dict[str, str] = {}  # its notes and its rounds

    @property
    def notes(self) -> str | None:
        return self.refs.get(self._store.ref)

    @property
    def rounds(self) -> str | None:
        return self.refs.get(ROUNDS_REF)

    @property
    def is_in_reflogs(self) -> bool:
        """Whether the remote-tracking branches have only ever spoken of this very repository."""
        first, now = (self._repo.config(f"remote.{self.name}.{key}") for key in (_FIRST_URL, "url"))
        return self._address == self.name and first in (None, now)

    def note_address(self) -> None:
        """Reflogs outlast `git remote set-url`, and do not say which repository they tell of."""
        key, url = f"remote.{self.name}.{_FIRST_URL}", self._repo.config(f"remote.{self.name}.url")
        if url and self._repo.config(key) is None:
            self._repo.git("config", "--local", "--", key, url, check=False)

    def push_places(self) -> list["Remote"]:
        """A push URL may be another repository, which must be asked itself what it holds."""
        fetch_url, push_urls = (
            self._repo.git("remote", "get-url", *flags, self.name).text.split("\n")
            for flags in ((), ("--push", "--all"))
        )
        if push_urls == fetch_url:
            return [self]
        return [
            Remote(self._store, self.name, url, f"{self.name}/push-{number}")
            for number, url in enumerate(push_urls, 1)
        ]

    def fetch(self) -> None:
        before = self._tracked()
        # It prunes, since to build on a ref that was deleted there would send it all again.
        asked = ("--no-filter", "--prune", "--", self._address, union.fetch_refspec(self._place))
        fetched = self._repo.git(*_FETCH, *asked, env={SYNCING: "1"}, check=False)
        self.refs = self._tracked()
        vars(self).pop("branches", None)
        if not fetched.status:
            return
        if self.refs != before:  # a plain `git fetch` got there first
            self.fetch()
        elif lock := next(self._folder().glob("*.lock"), None):
            raise Failure(f"a crash left a lock; if no git is running, remove {lock} and retry")
        else:
            raise self._unreachable(fetched)

    @cached_property
    def branches(self) -> dict[str, str]:
        """Asked afresh: a remote-tracking branch may hold what has been forced away since."""
        found = self.advertised("--heads")
        return {ref.removeprefix("refs/heads/"): commit for ref, commit in found.items()}

    def advertised(self, *flags: str) -> dict[str, str]:
        """Its refs; for a tag, the commit."""
        listed = self._repo.git("ls-remote", *flags, "--", self._address, check=False)
        if listed.status:
            raise self._unreachable(listed)
        rows = (row.partition("\t") for row in listed.text.split("\n") if "\trefs/" in row)
        return {ref.removesuffix("^{}"): commit for commit, _, ref in rows}

    def download(self, refs: Mapping[str, str]) -> bool:
        """Get those of their commits that are not here, moving no ref. Returns whether any was."""
        here = beyond(self._repo, refs.values(), (), ["--no-walk"])
        request = "".join(f"{ref}\n" for ref, commit in refs.items() if commit not in here)
        if request:
            asked = ("--no-prune", "--stdin", "--", self._address)
            stdin = os.fsencode(request)
            self._repo.git(*_FETCH, *asked, stdin=stdin, env={SYNCING: "1"}, check=False)
        return bool(request)

    def download_branches(self, names: Iterable[str]) -> bool:
        known = self.branches
        return self.download({f"refs/heads/{name}": known[name] for name in names if name in known})

    def lacking(self, commits: Mapping[str, Iterable[str]]) -> Graph:
        """What it lacks of these commits, each given with the branches that it may be on."""
        if not commits:
            return {}
        holders = [*self.refs.values(), *self.branches.values()]
        absent = beyond(self._repo, commits, holders)
        # A branch may have moved on since our last fetch, and hold them all the same.
        if self.download_branches(name for c in absent.keys() & commits for name in commits[c]):
            return beyond(self._repo, commits, holders)
        return absent

    def push(self, tips: Mapping[str, str], *, verify: bool, rewrites: bool = False) -> None:
        """Each ref moves only from the value that was fetched, on which its commit was built."""
        pushed = self._repo.git(
            *("-c", f"remote.{self.name}.mirror=false", "push", "--porcelain", "--no-follow-tags"),
            *("--recurse-submodules=no", "--verify" if verify else "--no-verify"),
            *(f"--force-with-lease={ref}:{self.refs.get(ref, '')}" for ref in tips),
            *("--", self._address, *(f"{commit}:{ref}" for ref, commit in tips.items())),
            env={SYNCING: "1"},
            check=False,
        )
        if pushed.status:
            raise Refused(self.name, pushed, rewrites=rewrites)
        self.refs |= tips
        for ref, commit in tips.items():  # git does this itself only after `git mai init`
            tracking = union.tracking_ref(self._place, ref)
            if self._store.tip(tracking) != commit:
                self._repo.git("update-ref", tracking, commit, env={SYNCING: "1"}, check=False)

    def _tracked(self) -> dict[str, str]:
        prefix = union.tracking_ref(self._place, NOTES_REF)
        form = "--format=%(refname) %(objectname)"
        listed = self._repo.git("for-each-ref", form, f"{prefix}*", f"{prefix}*/**").text
        rows = (row.split(" ") for row in listed.split("\n") if row)
        return {NOTES_REF + ref.removeprefix(prefix): commit for ref, commit in rows}

    def _folder(self) -> Path:
        return (self._repo.common_dir / union.tracking_ref(self._place, NOTES_REF)).parent

    def _unreachable(self, attempt: Completed) -> Failure:
        return Failure(f"cannot fetch from {self.name}: {attempt.complaint}; check it, and retry")
