"""The notes ref. It moves only from the value that was read, so no write undoes another."""

import os
import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence

from git_shared.errors import Failure
from git_shared.git.database import cannot_store, is_ref_name, open_database
from git_shared.git.repository import Repository
from git_shared.notes import tree
from git_shared.notes.identity import identity
from git_shared.notes.locks import turn
from git_shared.notes.settings import read_scope

NOTES_REF = "refs/notes/maitake"

_ADD_RECORDS = "Add records"
_KEEP_ANCHORS = "Keep anchors"
_ATTEMPTS = 200
_LOCK_PATIENCE_MS = 3000


class Store:
    def __init__(self, repo: Repository) -> None:
        self.repo = repo
        self.database = open_database(repo)
        self.ref = _scoped_ref(repo)

    def tip(self) -> str | None:
        file = self.repo.common_dir / self.ref
        has_file = file.is_file()  # asked first, since the ref may be created meanwhile
        tip = self.database.refs([self.ref]).get(self.ref)
        if has_file and tip is None:  # as a power cut can leave it
            raise Failure(
                f"{file} is damaged; write into it the second id on the last line of "
                f"{self.repo.common_dir / 'logs' / self.ref}, or remove it and run: git mai sync"
            )
        return tip

    def advance(self, build: Callable[[str | None], str | None]) -> bool:
        """Move the ref to the commit built on its tip, building again whenever a race is lost.

        Returns False if `build` had nothing to do, which it says with None or the tip itself.
        """
        with turn(self.repo, "writing"):
            for _ in range(_ATTEMPTS):
                old = self.tip()
                new = build(old)
                if new is None or new == old:
                    return False
                if self._swap(old, new):
                    return True
        raise Failure(f"another program keeps moving {self.ref}; nothing was stored, so retry")

    def append(
        self,
        tip: str | None,
        lines: Mapping[str, Sequence[bytes]],
        anchors: Sequence[str],
        commits: Iterable[str],
    ) -> str:
        """A commit that adds lines to the notes at these paths.

        The anchors of the given ids, and the commits, go into its ancestry: there no `git gc`
        removes them, and they travel with the notes.
        """
        root = tree.tree_of(self.database, tip)
        blobs = {}
        for path, added in lines.items():
            old = tree.content_at(self.database, root, path)
            gap = b"" if not old else b"\n" if old.endswith(b"\n") else b"\n\n"
            blobs[path] = self.database.write("blob", old + gap + b"\n\n".join(added) + b"\n")
        parents = [tip, self._anchor_commit(anchors) if anchors else None, *commits]
        return self.commit(tree.with_blobs(self.database, root, blobs), parents, _ADD_RECORDS)

    def anchor_id(self, subject: str) -> str:
        """The id of the blob that the subject's note hangs on."""
        import hashlib

        content = _anchor_content(subject)
        return hashlib.new(
            self.repo.object_format, b"blob %d\0%s" % (len(content), content)
        ).hexdigest()

    def kept_anchors(self, tip: str) -> set[str]:
        roots = self.repo.git(
            "rev-list", "--max-parents=0", f"--grep=^{_KEEP_ANCHORS}$", tip
        ).stdout
        listing = ("rev-list", "--objects", "--no-object-names", "--stdin")
        return set(self.repo.git(*listing, stdin=roots).text.split()) if roots else set()

    def kept_commits(self, tip: str, *known: str) -> list[str]:
        """The project's commits that the notes at `tip` hold, and the `known` revisions do not."""
        beyond = ("--ignore-missing", "--stdin", "--not", *known)
        writes = ("rev-list", "--parents", f"--grep=^{_ADD_RECORDS}$")
        rows = self.repo.git(*writes, *beyond, stdin=tip.encode()).text.splitlines()
        # The first parent is the previous notes commit, or in the very first one the anchors'.
        kept = "\n".join(parent for row in rows for parent in row.split()[2:])
        others = ("rev-list", "--invert-grep", f"--grep=^{_KEEP_ANCHORS}$")
        return self.repo.git(*others, *beyond, stdin=kept.encode()).text.split() if kept else []

    def commit(self, root: str, parents: Iterable[str | None], message: str) -> str:
        name, email = (re.sub("[<>\n\0]", "", part) for part in identity(self.repo))
        signature = f"{name or 'anonymous'} <{email}> {int(time.time())} +0000"
        lines = [
            f"tree {root}",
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

    def _swap(self, old: str | None, new: str) -> bool:
        moved = self.repo.git(
            *("-c", f"core.filesRefLockTimeout={_LOCK_PATIENCE_MS}"),
            *("-c", f"reftable.lockTimeout={_LOCK_PATIENCE_MS}"),
            *("update-ref", "--create-reflog", "-m", "git mai", self.ref, new, old or ""),
            check=False,
        )
        if not moved.status:
            return True
        if (now := self.tip()) != old:
            # Git may have been killed just after it moved the ref.
            return now is not None and self.database.is_ancestor(new, now)
        for name in (f"{self.ref}.lock", "reftable/tables.list.lock"):
            if (lock := self.repo.common_dir / name).exists():
                raise Failure(
                    f"nothing was stored: a lock is held or was left by a crash; "
                    f"if no git is running, remove {lock} and retry"
                )
        raise cannot_store(moved.complaint)


def _anchor_content(subject: str) -> bytes:
    return f"maitake:{subject}".encode()


def _scoped_ref(repo: Repository) -> str:
    path = repo.root / ".maitake" / "scope"
    scope = read_scope(repo, path, NOTES_REF) if os.path.lexists(path) else ""
    ref = f"{NOTES_REF}-branch-{scope}" if scope else NOTES_REF
    if not is_ref_name(ref):
        raise Failure(f"{path} does not hold a name that a ref can have; correct or remove it")
    return ref
