"""Reading files out of commits, many through one process."""

import os
from collections.abc import Iterable, Iterator

from git_shared.git.repository import Repository
from git_shared.text import decode


def read_objects(repo: Repository, names: Iterable[str]) -> Iterator[tuple[str, str, bytes]]:
    """The name, kind and content of each of the objects that exists."""
    wanted = [name for name in dict.fromkeys(names) if "\n" not in name]
    if not wanted:
        return
    request = b"".join(os.fsencode(name) + b"\n" for name in wanted)
    output = repo.git("cat-file", "--batch", "--buffer", stdin=request).stdout
    position = 0
    for name in wanted:
        start = output.index(b"\n", position) + 1
        header = output[position:start].split()
        position = start
        if header[-1].isdigit():
            position += int(header[-1]) + 1
            yield name, header[-2].decode(), output[start : position - 1]


def read_blobs(repo: Repository, names: Iterable[str]) -> dict[str, bytes]:
    """The content of each blob id or `COMMIT:PATH`. Names that are no blob are left out."""
    return {name: content for name, kind, content in read_objects(repo, names) if kind == "blob"}


def read_texts(repo: Repository, commit: str, paths: Iterable[str]) -> dict[str, str]:
    """The decoded text of each path that the commit has, and that can be read."""
    blobs = read_blobs(repo, (f"{commit}:{path}" for path in paths))
    texts = {name[len(commit) + 1 :]: decode(data) for name, data in blobs.items()}
    return {path: text for path, text in texts.items() if text is not None}


def list_files(repo: Repository, commit: str) -> dict[str, str]:
    """The blob id of every regular file in the commit, by path."""
    listing = repo.git("ls-tree", "-r", "-z", "--full-tree", "--end-of-options", commit).text
    entries = (entry.partition("\t") for entry in listing.split("\0") if entry.startswith("100"))
    return {path: header.rpartition(" ")[2] for header, _, path in entries}
