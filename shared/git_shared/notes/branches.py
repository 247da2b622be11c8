"""Where a pull request's branches point: here, or else on a remote."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from git_shared.git.database import Database
from git_shared.git.repository import Repository
from git_shared.notes.merges import reflogs
from git_shared.notes.model import Snapshot

_LOCAL = "refs/heads/"
_REMOTE = "refs/remotes/"
_FAVOURED_REMOTES = ("origin", "upstream")


class Tip(NamedTuple):
    ref: str
    commit: str

    @property
    def is_local(self) -> bool:
        return self.ref.startswith(_LOCAL)

    @property
    def name(self) -> str:
        return self.ref.removeprefix(_LOCAL if self.is_local else _REMOTE)


@cache
def remote_names(repo: Repository) -> list[str]:
    return sorted(repo.remotes, key=lambda name: name not in _FAVOURED_REMOTES)


def as_targets(tips: Sequence[Tip]) -> list[Tip]:
    """The copies of a target that count: one on a colleague's own remote may hold anything."""
    shared = tuple(f"{_REMOTE}{remote}/" for remote in _FAVOURED_REMOTES)
    return [*tips[:2], *(tip for tip in tips[2:] if tip.ref.startswith(shared))]


class Branches:
    def __init__(self, repo: Repository, database: Database) -> None:
        self._repo = repo
        self._database = database
        self._remotes = remote_names(repo)

    @cached_property
    def default(self) -> str | None:
        """The first remote's default branch, as far as this clone was told."""
        for remote in self._remotes[:1]:
            named = self._repo.git("symbolic-ref", "-q", f"{_REMOTE}{remote}/HEAD", check=False)
            return named.text.removeprefix(f"{_REMOTE}{remote}/") or None
        return None

    def all_tips(self, branches: Iterable[str]) -> dict[str, list[Tip]]:
        """For each name: the local branch, then its remote-tracking ones, as far as they exist."""
        candidates = {branch: self._refs_for(branch) for branch in branches}
        found = self._database.refs(ref for refs in candidates.values() for ref in refs)
        return {
            branch: [Tip(ref, found[ref]) for ref in refs if ref in found]
            for branch, refs in candidates.items()
        }

    def tip(self, branch: str) -> Tip | None:
        return next(iter(self.all_tips([branch])[branch]), None)

    def newest(self, target: str) -> Tip | None:
        """The branch, or its fetched copy if that is simply ahead."""
        newest: Tip | None = None
        for tip in as_targets(self.all_tips([target])[target]):
            if not newest or (
                newest.commit != tip.commit
                and self._database.is_ancestor(newest.commit, tip.commit)
            ):
                newest = tip
        return newest

    def snapshot(self, source: str, target: str) -> Snapshot | None:
        tips = self.all_tips([source, target])
        if not (tips[source] and tips[target]):
            return None
        return self.snapshot_at(tips[source][0].commit, tips[target])

    def snapshot_at(self, head: str, targets: Sequence[Tip]) -> Snapshot:
        """A local target may lag; commits taken from its fetched copy are not the branch's own."""
        best, *copies = dict.fromkeys(tip.commit for tip in as_targets(targets))
        for copy in copies:
            held, more = (self._database.merge_base(commit, head) for commit in (best, copy))
            if more and more != held and (not held or self._database.is_ancestor(held, more)):
                best = copy
        return Snapshot(head, best)

    def newer_copy(self, branch: str) -> Tip | None:
        """The remote-tracking branch, if it has commits that the local one has never had."""
        return self.newer_among(self.all_tips([branch])[branch])

    def newer_among(self, tips: Sequence[Tip]) -> Tip | None:
        if len(tips) < 2 or not tips[0].is_local:
            return None
        if self._database.is_ancestor(tips[1].commit, tips[0].commit):
            return None
        return None if reflogs.has_held(self._repo, tips[0].ref, tips[1].commit) else tips[1]

    def short_name(self, name: str) -> str:
        """`main` for `origin/main` or `refs/heads/main`, unless a branch has that very name."""
        if self.tip(name):
            return name
        rest = name.removeprefix(_REMOTE)
        for prefix in (_LOCAL, *(f"{remote}/" for remote in self._remotes)):
            if rest.startswith(prefix):
                return rest.removeprefix(prefix)
        return name

    def _refs_for(self, branch: str) -> list[str]:
        if branch == "HEAD":
            return []
        own = self._repo.config(f"branch.{branch}.remote")
        remotes = sorted(self._remotes, key=lambda remote: remote != own)
        return [_LOCAL + branch, *(f"{_REMOTE}{remote}/{branch}" for remote in remotes)]
