"""`git diff-tree` as it runs with no attributes, which could pass code off as binary."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from git_shared.git.repository import Repository

_SETTINGS = (
    *("-c", f"core.attributesFile={os.devnull}", "-c", "attr.tree="),
    *("-c", "core.bigFileThreshold=512m", "-c", "core.fsmonitor=false"),
    *("-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false"),
)


def diff_tree(repo: Repository, *args: str, stdin: bytes = b"") -> bytes:
    with _common_dir_without_attributes(repo) as common_dir:
        # With no work tree or index in sight, git finds no .gitattributes.
        blind = {
            "GIT_DIR": str(repo.git_dir),
            "GIT_COMMON_DIR": str(common_dir),
            "GIT_WORK_TREE": str(repo.git_dir),
            "GIT_INDEX_FILE": str(repo.git_dir / "no-index"),
            "GIT_ATTR_NOSYSTEM": "1",
            "GIT_ATTR_SOURCE": None,
            "GIT_DIFF_OPTS": None,
            "GIT_FLUSH": "0",
        }
        command = (*_SETTINGS, "diff-tree", "--no-ext-diff", "--no-textconv", *args)
        return repo.git(*command, stdin=stdin, env=blind, cwd=repo.git_dir).stdout


@contextmanager
def _common_dir_without_attributes(repo: Repository) -> Iterator[Path]:
    """No setting turns info/attributes off, so git is shown links to everything else."""
    if not (repo.common_dir / "info" / "attributes").exists():
        yield repo.common_dir
        return
    from tempfile import TemporaryDirectory

    with TemporaryDirectory(prefix="git-review-") as view:
        for entry in repo.common_dir.iterdir():
            if entry.name != "info":
                Path(view, entry.name).symlink_to(entry)
        yield Path(view)
