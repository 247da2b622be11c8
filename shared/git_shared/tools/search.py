"""One batched search of a commit's files, by rg where it can and by git grep otherwise."""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from git_shared.git.repository import Repository
from git_shared.text import from_git
from git_shared.tools import process
from git_shared.tools.process import ToolFailed

LONGEST_LINE = 1000  # bytes; longer lines are data, not code
_ARGUMENT_BYTES = 200_000  # well within every system's limit for one command
_PATTERN_BYTES = 10_000  # PCRE refuses a pattern that compiles to more than 64 kB
_SHARED_LETTERS = 4
_RG_HIT = re.compile(rb"\./([^\0]+)\0(\d+):(.*)\n")
_GIT_HIT = re.compile(rb"\w+:([^\0]+)\0(\d+)\0(.*)\n")


class Hit(NamedTuple):
    path: str
    line: int
    text: str  # without its indentation


def search_commit(
    repo: Repository, commit: str, needles: Iterable[str], paths: Collection[str]
) -> list[Hit]:
    """The lines of those files that hold a needle as a whole word or phrase, in order."""
    wanted = sorted({os.fsencode(needle) for needle in needles if needle and "\n" not in needle})
    if not wanted or not paths:
        return []
    found = _with_rg(repo, wanted, paths) if _can_use_rg(repo, commit) else None
    if found is None:
        found = _with_git(repo, commit, wanted, paths)
    hits = (
        Hit(os.fsdecode(path), int(line), from_git(text).removeprefix("\ufeff").strip())
        for path, line, text in (match.groups() for match in found)
        if len(text) <= LONGEST_LINE
    )
    searched = set(paths)
    return sorted(hit for hit in hits if hit.path in searched)


def _can_use_rg(repo: Repository, commit: str) -> bool:
    """rg reads the work tree, which must be the commit's: unedited, and none of it hidden."""
    if repo.work_tree is None or not shutil.which("rg"):
        return False
    if repo.git("diff-index", "--quiet", "--ignore-submodules", commit, "--", check=False).status:
        return False
    return not re.search(rb"(?:^|\0)[^H]", repo.git("ls-files", "-v", "-z").stdout[:-1])


def _with_rg(
    repo: Repository, needles: list[bytes], paths: Collection[str]
) -> list[re.Match[bytes]] | None:
    """None if rg could not read every file."""
    command = ["rg", "--no-config", "--no-unicode", "--encoding=none", "--text", "--null"]
    command += ["--with-filename", "--line-number", "--no-heading", "-wF", "--file=-", "--"]
    found: list[re.Match[bytes]] = []
    for batch in _batches(map(os.fsencode, paths), _ARGUMENT_BYTES):
        names = [f"./{os.fsdecode(name)}" for name in batch]  # `-` alone would mean stdin
        done = process.run(command + names, cwd=repo.root, stdin=b"\n".join(needles), check=False)
        if done.status > 1:
            return None
        found += _RG_HIT.finditer(done.stdout)
    return found


def _with_git(
    repo: Repository, commit: str, needles: list[bytes], paths: Collection[str]
) -> list[re.Match[bytes]]:
    # A glob for each kind of file keeps git from unpacking images and archives.
    globs = sorted({"*" + path[max(path.rfind("."), path.rfind("/"), 0) :] for path in paths})
    specs = [re.sub(r"[\\\[?]", r"\\\g<0>", glob) for glob in globs]
    alternations = (
        rb"(?<!\w)(?:%b)(?!\w)|\w++(*SKIP)(*F)" % _alternation(batch, _SHARED_LETTERS)
        for batch in _batches(needles, _PATTERN_BYTES)
    )
    settings = dict.fromkeys(f"GIT_{kind}_PATHSPECS" for kind in ("LITERAL", "GLOB", "NOGLOB"))
    # Fixed strings are several times slower, but git may be built without PCRE.
    for syntax, patterns in (("-P", alternations), ("-wF", needles)):
        done = repo.git(
            *("grep", "-z", "-n", "--text", "--no-color", "--no-column", "--no-textconv"),
            *("--full-name", "--no-recurse-submodules", syntax, "-f", "-", commit, "--", *specs),
            stdin=b"\n".join(patterns),
            env={**settings, "LC_ALL": "C"},
            check=False,
        )
        if done.status <= 1:
            return list(_GIT_HIT.finditer(done.stdout))
    raise ToolFailed("git grep", done)


def _alternation(needles: list[bytes], depth: int) -> bytes:
    """Sorted needles, grouped by their first letters, which halves PCRE's time."""
    if depth == 0 or len(needles) == 1:
        return b"|".join(map(re.escape, needles))
    return b"|".join(
        b"%b(?:%b)" % (re.escape(first), _alternation([one[1:] for one in group], depth - 1))
        for first, group in groupby(needles, key=lambda needle: needle[:1])
    )


def _batches(items: Iterable[bytes], limit: int) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    size = 0
    for item in items:
        if batch and size + len(item) > limit:
            yield batch
            batch, size = [], 0
        batch.append(item)
        size += len(item) + 1
    yield batch
