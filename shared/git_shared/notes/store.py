"""The notes ref. It moves only from the value that was read, so no write undoes another."""

import os
import re
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from git_shared.errors import Failure
from git_shared.git.database import cannot_store, is_ref_name, open_database
from git_shared.git.repository import Repository
from git_shared.notes import tree
from git_shared.notes.ancestry import beyond
from git_shared.notes.identity import identity
from git_shared.notes.locks import turn
from git_shared.notes.settings import read_scope

NOTES_REF = "refs/notes/maitake"
# Holds commits against `git gc`. As with refs/stash, no pattern pushes a name of one level.
KEPT_REF = "refs/mai-kept"
TRACKING_REFS = "refs/notes/remotes"
NOT_FETCHED = ("--not", "--remotes", f"--glob={TRACKING_REFS}")  # for `git rev-list`

_ADD_RECORDS = "Add records"
_KEEP_ANCHORS = "Keep anchors"
_ATTEMPTS = 200
_LOCK_PATIENCE_MS = 3000


class Store:
    def __init__(self, repo: Repository) -> None:
        self.repo = repo
        self.database = open_database(repo)
        self.ref = _scoped_ref(repo)
        self._rehearsed: dict[str, str] | None = None

    def rehearse(self) -> None:
        """From now on refs move only in this object's memory."""
        self._rehearsed = {}

    def tip(self, ref: str | None = None) -> str | None:
        ref = ref or self.ref
        if self._rehearsed and ref in self._rehearsed:
            return self._rehearsed[ref]
        file = self.repo.common_dir / ref
        has_file = file.is_file()  # asked first, since the ref may be created meanwhile
        tip = self.database.refs([ref]).get(ref)
        if has_file and tip is None:  # as a power cut can leave it
            raise Failure(
                f"{file} is damaged; write into it the second id on the last line of "
                f"{self.repo.common_dir / 'logs' / ref}, or remove it and run: git mai sync"
            )
        return tip

    def advance(self, build: Callable[[str | None], str | None], ref: str | None = None) -> bool:
        """Move the ref to the commit built on its tip, building again whenever a race is lost.

        Returns False if `build` had nothing to do, which it says with None or the tip itself.
        """
        ref = ref or self.ref
        with turn(self.repo, "keeping" if ref == KEPT_REF else "writing"):
            for _ in range(_ATTEMPTS):
                old = self.tip(ref)
                new = build(old)
                if new is None or new == old:
                    return False
                if self._swap(ref, old, new):
                    return True
        raise Failure(f"another program keeps moving {ref}; nothing was stored, so retry")

    def rewrite(self, ref: str, change: Callable[[str], str]) -> None:
        self.advance(lambda tip: tip and change(tip), ref)

    def keep(self, commits: Collection[str]) -> None:
        """Hold the commits against `git gc`, in this clone alone."""

        def build(tip: str | None) -> str | None:
            last = tree.read_all(self.database, [tip])[tip] if tip else b""
            if all(f"\nparent {commit}\n".encode() in last for commit in commits):
                return None
            return self.commit(None, [tip, *commits], "Keep commits")

        self.advance(build, KEPT_REF)

    def append(
        self, tip: str | None, lines: Mapping[str, Sequence[bytes]], anchors: Sequence[str]
    ) -> str:
        """A commit that adds lines to the notes at these paths, and keeps these ids' anchors."""
        root = tree.tree_of(self.database, tip)
        blobs = {}
        for path, added in lines.items():
            old = tree.content_at(self.database, root, path)
            gap = b"" if not old else b"\n" if old.endswith(b"\n") else b"\n\n"
            blobs[path] = self.database.write("blob", old + gap + b"\n\n".join(added) + b"\n")
        return self.with_notes(tip, blobs, anchors)

    def with_notes(self, tip: str | None, blobs: Mapping[str, str], anchors: Sequence[str]) -> str:
        """The anchors go into the commit's ancestry, where they outlast `git gc` and travel."""
        root = tree.with_blobs(self.database, tree.tree_of(self.database, tip), blobs)
        parents = [tip, self._anchor_commit(anchors) if anchors else None]
        return self.commit(root, parents, _ADD_RECORDS)

    def anchor_id(self, subject: str) -> str:
        """The id of the blob that the subject's note hangs on."""
        import hashlib

        content = _anchor_content(subject)
        return hashlib.new(
            self.repo.object_format, b"blob %d\0%s" % (len(content), content)
        ).hexdigest()

    def kept_anchors(self, tip: str) -> set[str]:
        roots = beyond(self.repo, [tip, KEPT_REF], (), ["--max-parents=0", _grep(_KEEP_ANCHORS)])
        listing = ("rev-list", "--objects", "--no-object-names", "--stdin")
        request = "\n".join(roots).encode()
        return set(self.repo.git(*listing, stdin=request).text.split()) if roots else set()

    def unshared_code(self, tip: str, sent_anyway: Sequence[str]) -> list[str]:
        """The project's commits that format 1 made parents of these notes, and no remote has."""
        writes = beyond(self.repo, [tip], sent_anyway, [_grep(_ADD_RECORDS), *NOT_FETCHED])
        # The first parent is the previous notes commit, or in the very first one the anchors'.
        kept = [parent for parents in writes.values() for parent in parents[1:]]
        flags = ["--invert-grep", _grep(_KEEP_ANCHORS), *NOT_FETCHED]
        return list(beyond(self.repo, kept, sent_anyway, flags))

    def commit(self, root: str | None, parents: Iterable[str | None], message: str) -> str:
        name, email = (re.sub("[<>\n\0]", "", part) for part in identity(self.repo))
        signature = f"{name or 'anonymous'} <{email}> {int(time.time())} +0000"
        lines = [
            f"tree {root or self.database.write('tree', b'')}",
            *(f"parent {parent}" for parent in dict.fromkeys(parents) if parent),
            f"author {signature}",
            f"committer {signature}",
            f"\n{message}\n",
        ]
        return self.database.write("commit", "\n".join(lines).encode())

    def _anchor_commit(self, subjects: Sequence[str]) -> str:
        # The suffix stops `git notes merge` from ever taking these files for notes.
        anchors = (self.database.write("blob", _anchor_content(subject)) for subject in subjects)
        blobs = {f"{anchor}.anchor": anchor for anchor in anchors}
        return self.commit(tree.with_blobs(self.database, None, blobs), [], _KEEP_ANCHORS)

    def _swap(self, ref: str, old: str | None, new: str) -> bool:
        if self._rehearsed is not None:
            self._rehearsed[ref] = new
            return True
        moved = self.repo.git(
            *("-c", f"core.filesRefLockTimeout={_LOCK_PATIENCE_MS}"),
            *("-c", f"reftable.lockTimeout={_LOCK_PATIENCE_MS}"),
            *("update-ref", "--create-reflog", "-m", "git mai", ref, new, old or ""),
            check=False,
        )
        if not moved.status:
            return True
        if (now := self.tip(ref)) != old:
            # Git may have been killed just after it moved the ref.
            return now is not None and self.database.is_ancestor(new, now)
        for name in (f"{ref}.lock", "reftable/tables.list.lock"):
            if (lock := self.repo.common_dir / name).exists():
                raise Failure(
                    f"nothing was stored: a lock is held or was left by a crash; "
                    f"if no git is running, remove {lock} and retry"
                )
        raise cannot_store(moved.complaint)


def _grep(message: str) -> str:
    return f"--grep=^{message}$"


def _anchor_content(subject: str) -> bytes:
    return f"maitake:{subject}".encode()


def _scoped_ref(repo: Repository) -> str:
    path = repo.root / ".maitake" / "scope"
    scope = read_scope(repo, path, NOTES_REF) if os.path.lexists(path) else ""
    ref = f"{NOTES_REF}-branch-{scope}" if scope else NOTES_REF
    if not is_ref_name(ref):
        raise Failure(f"{path} does not hold a name that a ref can have; correct or remove it")
    return ref
