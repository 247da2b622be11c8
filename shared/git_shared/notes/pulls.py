"""Looking pull requests up."""

from collections.abc import Iterator, Sequence

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.database import is_partial_clone
from git_shared.git.repository import Repository
from git_shared.notes.ancestry import beyond
from git_shared.notes.branches import Branches, remote_names
from git_shared.notes.fold import fold
from git_shared.notes.index import Index, batches
from git_shared.notes.model import PullRequest
from git_shared.notes.records import Record
from git_shared.notes.store import Store
from git_shared.notes.targets import creation_among
from git_shared.notes.union import carrying_remotes, merge_fetched

CURRENT = "."  # as an id: the current branch's pull request

_MATCHES_NAMED = 10


class NoSuchNote(Failure):
    """No id has the given part."""


class PullRequests:
    """The pull requests of one repository. Every answer reflects the notes as they are now."""

    def __init__(self, repo: Repository) -> None:
        self.repo = repo
        self.store = Store(repo)
        self.database = self.store.database
        self.index = Index(self.store)
        self.branches = Branches(repo, self.database)
        self._homes: dict[str, str] = {}
        self._is_partial = is_partial_clone(repo)
        self._warnings: set[str] = set()
        try:
            merge_fetched(self.store, self.index)
        except Failure as failure:
            warn(f"the fetched notes are not merged yet: {failure}")

    def find(self, part: str) -> PullRequest:
        """The pull request whose id is, or alone contains, `part`."""
        if part == CURRENT:
            return self._of_current_branch()
        kinds = self.index.kinds_matching(part) if part else {}
        if not kinds:
            step = self.how_to_get_some() or "list the PRs with: git mai pr"
            raise NoSuchNote(f'note "{part}" not found; {step}')
        ids = sorted(id for id, kind in kinds.items() if kind == "pr") or sorted(kinds)
        if len(ids) > 1:
            named = ", ".join(ids[:_MATCHES_NAMED]) + ", …" * (len(ids) > _MATCHES_NAMED)
            raise Failure(f"ambiguous ID {part}: matches {named}; give more of the id")
        if kinds[ids[0]] != "pr":
            raise Failure(f"{part} is not a PR (kind: {kinds[ids[0]]})")
        return self.get(ids[0])

    def how_to_get_some(self) -> str | None:
        """Advice for a clone that has a remote and no notes, since `git clone` brings none."""
        remotes = remote_names(self.repo)
        if self.store.tip() or not remotes:
            return None
        remote = next(iter(carrying_remotes(self.repo)), remotes[0])
        return f"git clone brings no PRs; if {remote} has some, get them: git mai sync {remote}"

    def get(self, id: str) -> PullRequest:
        for pull in self.load([id]):
            return pull
        raise NoSuchNote(f'note "{id}" not found; it has just been removed from the notes')

    def open_for(self, branch: str, target: str | None = None) -> PullRequest | None:
        """The branch's newest open pull request."""
        for summary in self.index.summaries_from(branch):
            if summary.is_open and target in (None, summary.target):
                return self.get(summary.id)
        return None

    def latest_for(self, branch: str) -> PullRequest | None:
        """The branch's open pull request, or else its newest."""
        summaries = self.index.summaries_from(branch)
        return self.get(summaries[0].id) if summaries else None

    def load(self, ids: Sequence[str]) -> Iterator[PullRequest]:
        for batch in batches(ids):
            notes = self.index.notes_of(batch)
            parsed = self.index.parse(blob for _, _, blob in notes)
            records: dict[str, list[Record]] = {id: [] for id in batch}
            for id, path, blob in notes:
                records[id] += parsed[blob][id]
                if any(not record.owner for record in parsed[blob][id]):
                    self._homes[id] = path
            for own in records.values():
                if creation := creation_among(own):
                    yield fold(creation, own)

    def has_commit(self, commit: str) -> bool:
        """A record may name one that was never shared, or has been withdrawn."""
        if self._is_partial:  # reading it would ask the remote
            return bool(beyond(self.repo, [commit], (), ["--no-walk"]))
        return self.database.read([commit]).get(commit, b"").startswith(b"tree ")

    def warn_once(self, message: str) -> None:
        if message not in self._warnings:
            self._warnings.add(message)
            warn(message)

    def home_of(self, pull: PullRequest) -> str:
        """The path of the note that held its creation record when it was last loaded."""
        return self._homes[pull.id]

    def _of_current_branch(self) -> PullRequest:
        branch = self.repo.current_branch()
        if branch is None:
            raise Failure("not on a branch (detached HEAD); name the PR by its id")
        summaries = self.index.summaries_from(branch)
        if not summaries:
            raise NoSuchNote(f"{branch} has no PR; name one by its id, or list them: git mai pr")
        if len(ids := [summary.id for summary in summaries if summary.is_open]) > 1:
            raise Failure(f"{branch} has several open PRs ({', '.join(ids)}); name one by its id")
        return self.get(summaries[0].id)
