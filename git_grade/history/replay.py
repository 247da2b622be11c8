"""Laying other people's changes over the reviewed code, so that they do not show as fixes.

This is a three-way merge that cannot fail. `git merge-tree` would do most of it, but only from
git 2.40 with a chosen base, and it leaves conflict markers where we need the author's resolution.
"""

import re
from collections.abc import Iterator

from git_grade.history.scratch import ScratchRepository, TreeEntry
from git_shared.git.changes import FileChange, Status, changes_between
from git_shared.git.objects import read_blobs

_MARKER_SIZE = 41  # longer than any marker that a file is likely to hold
_CONFLICT = re.compile(
    rb"^<{%d} ours\r?\n(.*?)^\|{%d} base\r?\n(.*?)^={%d}\r?\n(.*?)^>{%d} theirs\r?\n"
    % ((_MARKER_SIZE,) * 4),
    re.MULTILINE | re.DOTALL,
)


def replay(repo: ScratchRepository, old: str, new: str, onto: str, outcome: str) -> str:
    """The tree `onto`, with the changes from `old` to `new`. `outcome` holds both, resolved."""
    incoming = changes_between(repo, old, new)
    if not incoming:
        return onto
    own = {change.old_path: change for change in changes_between(repo, old, onto)}
    edits: dict[str, TreeEntry] = {}
    for theirs in incoming:
        if theirs.status is Status.RENAMED:
            edits.setdefault(theirs.old_path, None)
        if ours := own.get(theirs.old_path):
            edits.update(_both_changed(repo, ours, theirs, outcome))
        else:
            edits[theirs.path] = (theirs.mode, theirs.new_blob) if theirs.new_blob else None
    return repo.edited_tree(onto, sorted(edits.items(), key=lambda edit: edit[1] is not None))


def _both_changed(
    repo: ScratchRepository, ours: FileChange, theirs: FileChange, outcome: str
) -> Iterator[tuple[str, TreeEntry]]:
    if not ours.new_blob:
        return
    path = ours.path if ours.status is Status.RENAMED else theirs.path
    if ours.is_submodule or theirs.is_submodule or ours.new_blob == theirs.new_blob:
        yield path, (theirs.mode, theirs.new_blob) if theirs.new_blob else None
        return
    names = (ours.new_blob, ours.old_blob or "", theirs.new_blob or "", f"{outcome}:{path}")
    blobs = read_blobs(repo, filter(None, names))
    mine, base, other, resolved = (blobs.get(name, b"") for name in names)
    if not theirs.new_blob:
        yield path, (ours.mode, ours.new_blob) if names[-1] in blobs else None
    elif ours.is_binary or theirs.is_binary:
        yield path, (ours.mode, repo.store(resolved))
    else:
        yield path, (ours.mode, repo.store(_merged(repo, mine, base, other, resolved)))


def _merged(
    repo: ScratchRepository, ours: bytes, base: bytes, theirs: bytes, resolved: bytes
) -> bytes:
    for name, content in (("ours", ours), ("base", base), ("theirs", theirs)):
        (repo.folder / name).write_bytes(content)
    merge = repo.git(
        *("merge-file", "-p", "--diff3", f"--marker-size={_MARKER_SIZE}"),
        *("-L", "ours", "-L", "base", "-L", "theirs"),
        *(str(repo.folder / name) for name in ("ours", "base", "theirs")),
        check=False,
    )
    if merge.status > 127:  # below that it counts the conflicts
        return ours
    places = {line: at for at, line in enumerate(resolved.splitlines(keepends=True))}
    return _CONFLICT.sub(lambda conflict: _settled(conflict, places), merge.stdout)


def _settled(conflict: re.Match[bytes], resolved: dict[bytes, int]) -> bytes:
    """Our side, with as much of their edit as the author took over."""
    ours, base, theirs = (side.splitlines(keepends=True) for side in conflict.groups())
    dropped = set(base) - set(theirs) - set(resolved)
    kept = [line for line in ours if line not in dropped]
    taken = [line for line in theirs if line in resolved and line not in base]
    if set(taken) <= set(kept):
        return b"".join(kept)
    first_kept = next((resolved[line] for line in kept if line in resolved), None)
    if first_kept is None:
        comes_first = bool(ours and base and ours[0] == base[0])
    else:
        comes_first = resolved[taken[0]] < first_kept
    return b"".join(taken + kept if comes_first else kept + taken)
