"""Merging fetched notes into ours by set union: no line of either side is ever dropped."""

from typing import NamedTuple

from git_shared.errors import Failure
from git_shared.git.database import Database, is_partial_clone
from git_shared.git.repository import Repository
from git_shared.notes import redactions, tree
from git_shared.notes.ancestry import beyond
from git_shared.notes.branches import remote_names
from git_shared.notes.clock import NO_TIME
from git_shared.notes.index import Index
from git_shared.notes.records import lines_of, record_or_none
from git_shared.notes.store import NOTES_REF, TRACKING_REFS, Store


class Completion(NamedTuple):
    """A note that lacked lines."""

    before: bytes
    after: bytes
    blob: str  # of `after`


def tracking_ref(remote: str, ref: str) -> str:
    return ref.replace("refs/notes/", f"{TRACKING_REFS}/{remote}/", 1)


def fetch_refspec(remote: str) -> str:
    """A pattern, because git fails to fetch a plain name that the remote does not have yet."""
    return f"+{NOTES_REF}*:{tracking_ref(remote, NOTES_REF)}*"


def carrying_remotes(repo: Repository) -> dict[str, str]:
    """The remotes whose notes a plain `git fetch` brings along, and the pattern of where to.

    That is read from the refspec, which `git remote rename` leaves with the old name.
    """
    return {
        remote: refspec.partition(":")[2]
        for remote in remote_names(repo)
        for refspec in repo.config_values(f"remote.{remote}.fetch")
        if refspec.startswith(f"+{NOTES_REF}*:{TRACKING_REFS}/")
    }


def merge_fetched(store: Store, index: Index) -> None:
    """Take in what a plain `git fetch` or `git pull` has brought since the last command."""
    scope = store.ref.removeprefix(NOTES_REF)
    refs = [pattern.replace("*", scope) for pattern in carrying_remotes(store.repo).values()]
    for ref, theirs in store.database.refs(refs).items():
        ours, key = store.tip(), f"taken in {ref}"
        if ours != theirs and not (ours and index.recall([key]).get(key) == theirs):
            merge(store, theirs)
            index.remember({key: theirs})


def merge(store: Store, theirs: str) -> bool:
    """Returns whether that brought anything new."""
    before = store.tip()
    if before == theirs:
        return False
    if store.repo.find_commit(theirs) != theirs:
        raise Failure(f"the remote's {store.ref} is no commit; delete that ref there, then sync")
    if is_partial_clone(store.repo):
        # A diff fetches the missing notes in one request; reading them would make one for each.
        known = store.tip() or store.database.write("tree", b"")
        store.repo.git("diff-tree", "-r", "--shortstat", known, theirs)
    if not store.advance(lambda ours: _merged(store, ours, theirs) if ours else theirs):
        return False
    after = store.tip()
    if redactions.redacted(store, before) != redactions.redacted(store, after):
        redactions.honour(store)
    return tree.tree_of(store.database, before) != tree.tree_of(store.database, after)


def settle(store: Store, theirs: str | None) -> None:
    """Put our notes straight on top of theirs. Our former history stays in this clone alone."""

    def build(ours: str | None) -> str | None:
        if ours is None or ours == theirs:
            return theirs
        blobs = _blobs(completions(store.database, theirs, ours))
        if blobs and theirs and beyond(store.repo, [ours], (), ["-1"])[ours] == [theirs]:
            return ours
        store.keep([ours])
        return store.with_notes(theirs, blobs, ()) if blobs else theirs

    store.advance(build)


def union(first: bytes, second: bytes) -> bytes:
    """The lines of both in time order, or the first as it is if it lacks none."""
    known = lines_of(first)
    lines = list(dict.fromkeys(known + lines_of(second)))
    if len(lines) == len(known):
        return first
    return b"\n\n".join(sorted(lines, key=_time_of)) + b"\n" if first else second


def _time_of(line: bytes) -> int:
    record = record_or_none(line)
    return record.time if record else NO_TIME


def _merged(store: Store, ours: str, theirs: str) -> str:
    database = store.database
    is_ahead = database.is_ancestor(theirs, ours)
    newer, older = (ours, theirs) if is_ahead else (theirs, ours)
    # Even a descendant can lack lines: `git notes prune` and racing appends both drop them.
    blobs = _blobs(completions(database, newer, older))
    if not blobs and (is_ahead or database.is_ancestor(ours, theirs)):
        return newer
    root = tree.with_blobs(database, tree.tree_of(database, newer), blobs)
    return store.commit(root, [ours, theirs], "Merge notes")


def _blobs(completed: dict[str, Completion]) -> dict[str, str]:
    return {path: note.blob for path, note in completed.items()}


def completions(database: Database, kept: str | None, other: str) -> dict[str, Completion]:
    """By path, the notes of `kept` that lack lines of `other`, whatever their fan-out."""
    differing = sorted(tree.differences(database, kept, other).items())
    homes = {tree.anchor_at(path) or path: (path, blob) for path, (blob, _) in differing if blob}
    offers: dict[tuple[str, str | None], list[str]] = {}
    for path, (_, offered) in differing:
        home = homes.get(tree.anchor_at(path) or path, (path, None))
        if offered and offered != home[1]:
            offers.setdefault(home, []).append(offered)
    ids = (oid for (_, blob), offered in offers.items() for oid in (blob, *offered) if oid)
    contents = tree.read_all(database, ids)
    completed = {}
    for (path, blob), offered_blobs in offers.items():
        before = after = contents[blob] if blob else b""
        for oid in offered_blobs:
            after = union(after, contents[oid])
        if after != before:
            same = next((oid for oid in offered_blobs if contents[oid] == after), None)
            completed[path] = Completion(before, after, same or database.write("blob", after))
    return completed
