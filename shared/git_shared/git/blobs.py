"""Finding out what reading some blobs would cost, before they are read."""

import re
from collections.abc import Collection, Iterable

from git_shared.git.repository import Repository

MOST_FETCHED = 20_000  # blobs that a blobless clone downloads for a search


def blob_sizes(repo: Repository, blobs: Iterable[str]) -> dict[str, int]:
    request = "".join(f"{blob}\n" for blob in set(blobs)).encode()
    if not request:
        return {}
    listing = repo.git("cat-file", "--batch-check", "--buffer", stdin=request).text
    return {blob: int(size) for blob, size in re.findall(r"(?m)^(\w+) blob (\d+)$", listing)}


def make_present(repo: Repository, commit: str, blobs: Collection[str]) -> bool:
    """Whether the blobs are now here. Left to itself, a blobless clone fetches them one by one."""
    remote = _promisor(repo)
    if remote is None:
        return True
    listing = repo.git("rev-list", "--objects", "--missing=print", f"{commit}^{{tree}}").text
    missing = sorted(set(re.findall(r"(?m)^\?(\w+)$", listing)).intersection(blobs))
    if len(missing) > MOST_FETCHED:
        return False
    return not missing or _fetch(repo, remote, missing)


def _promisor(repo: Repository) -> str | None:
    if not any((repo.common_dir / "objects" / "pack").glob("*.promisor")):
        return None
    promising = (name for name in repo.remotes if repo.config_flag(f"remote.{name}.promisor"))
    return next(promising, repo.config("extensions.partialClone"))


def _fetch(repo: Repository, remote: str, blobs: list[str]) -> bool:
    """The command that git itself runs for a missing object."""
    fetched = repo.git(
        *("-c", "fetch.negotiationAlgorithm=noop", "fetch", "--no-tags", "--no-write-fetch-head"),
        *("--recurse-submodules=no", "--filter=blob:none", "--stdin", "--end-of-options", remote),
        stdin="".join(f"{blob}\n" for blob in blobs).encode(),
        check=False,
    )
    return fetched.status == 0
