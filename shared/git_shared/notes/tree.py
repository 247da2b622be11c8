"""The tree of a notes commit: comparing two, and writing a changed one."""

import os
import re
from collections.abc import Iterable, Mapping

from git_shared.errors import Failure
from git_shared.git.database import Database

_DIRECTORY = b"40000"
_FILE = b"100644"
_SUBMODULE = b"160000"

_Entries = dict[bytes, tuple[bytes, bytes]]  # name: mode and raw id


def path_for(anchor: str) -> str:
    """Where a new note goes. Git reads any mix of depths, and one level keeps trees small."""
    return f"{anchor[:2]}/{anchor[2:]}"


def anchor_at(path: str) -> str | None:
    """The id that the note at this path hangs on; None for a file that is no note."""
    anchor = path.replace("/", "")
    return anchor.lower() if re.fullmatch(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}", anchor) else None


class ObjectsMissing(Failure):
    def __init__(self, oid: str) -> None:
        super().__init__(f"the notes need object {oid}, which is missing or damaged; run: git fsck")


def read_all(database: Database, ids: Iterable[str]) -> dict[str, bytes]:
    """Unlike `Database.read`, this never passes off a lost object as an empty one."""
    wanted = dict.fromkeys(ids)
    objects = database.read(wanted)
    if len(objects) < len(wanted):
        raise ObjectsMissing(next(oid for oid in wanted if oid not in objects))
    return objects


def tree_of(database: Database, commit: str | None) -> str | None:
    return read_all(database, [commit])[commit].split(None, 2)[1].decode() if commit else None


def differences(
    database: Database, old: str | None, new: str | None
) -> dict[str, tuple[str | None, str | None]]:
    """The old and the new blob of each path at which two commits differ."""
    found: dict[str, tuple[str | None, str | None]] = {}
    level = {"": (tree_of(database, old), tree_of(database, new))}
    while level:
        trees = read_all(database, (oid for pair in level.values() for oid in pair if oid))
        below = {}
        for prefix, pair in level.items():
            before, after = (_parse(oid, trees[oid]) if oid else {} for oid in pair)
            for name in {name for name, _ in before.items() ^ after.items()}:
                path = prefix + os.fsdecode(name)
                old_file, old_folder = _file_or_folder(before.get(name))
                new_file, new_folder = _file_or_folder(after.get(name))
                if old_file != new_file:
                    found[path] = old_file, new_file
                if old_folder != new_folder:
                    below[f"{path}/"] = old_folder, new_folder
        level = below
    return found


def with_blobs(database: Database, tree: str | None, blobs: Mapping[str, str]) -> str:
    """A new tree: the old one with these blobs at these paths, and all else untouched."""
    entries = _entries(database, tree)
    folders: dict[bytes, dict[str, str]] = {}
    for path, blob in blobs.items():
        name, _, rest = path.partition("/")
        if rest:
            folders.setdefault(os.fsencode(name), {})[rest] = blob
        else:
            entries[os.fsencode(name)] = _FILE, bytes.fromhex(blob)
    for folder, inside in folders.items():
        subtree = with_blobs(database, _file_or_folder(entries.get(folder))[1], inside)
        entries[folder] = _DIRECTORY, bytes.fromhex(subtree)
    names = sorted(entries, key=lambda name: name + b"/" * (entries[name][0] == _DIRECTORY))
    content = b"".join(b"%s %s\0%s" % (entries[n][0], n, entries[n][1]) for n in names)
    return database.write("tree", content)


def content_at(database: Database, tree: str | None, path: str) -> bytes:
    """The file's content; empty if the tree has no such file."""
    name, _, rest = path.partition("/")
    file, folder = _file_or_folder(_entries(database, tree).get(os.fsencode(name)))
    if rest:
        return content_at(database, folder, rest)
    return read_all(database, [file])[file] if file else b""


def _entries(database: Database, tree: str | None) -> _Entries:
    return _parse(tree, read_all(database, [tree])[tree]) if tree else {}


def _parse(tree: str, content: bytes) -> _Entries:
    entries = re.findall(rb"(?s)0*(\d+) ([^\0]+)\0(.{%d})" % (len(tree) // 2), content)
    return {name: (mode, oid) for mode, name, oid in entries}


def _file_or_folder(entry: tuple[bytes, bytes] | None) -> tuple[str | None, str | None]:
    if entry is None or entry[0] == _SUBMODULE:
        return None, None
    mode, oid = entry
    return (None, oid.hex()) if mode == _DIRECTORY else (oid.hex(), None)
