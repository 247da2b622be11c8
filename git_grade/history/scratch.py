"""A view of the repository whose new objects and index go to a folder that is thrown away."""

import os
from collections.abc import Iterable
from pathlib import Path

from git_shared.git.repository import Repository
from git_shared.tools.process import Environment

_PLAIN_INDEX = (
    *("-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false"),
    *("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}"),
)

TreeEntry = tuple[str, str] | None  # a mode and an object id, or None for no file


class ScratchRepository(Repository):
    def __init__(self, repo: Repository, folder: Path) -> None:
        super().__init__(repo.git_dir, repo.common_dir, repo.work_tree, repo.object_format)
        self.folder = folder
        objects = Path(os.environ.get("GIT_OBJECT_DIRECTORY") or repo.common_dir / "objects")
        (folder / "objects" / "info").mkdir(parents=True)
        (folder / "objects" / "info" / "alternates").write_bytes(
            os.fsencode(objects.absolute()) + b"\n"
        )

    @property
    def environment(self) -> Environment:
        return {**super().environment, "GIT_OBJECT_DIRECTORY": str(self.folder / "objects")}

    def store(self, content: bytes) -> str:
        return self.git("hash-object", "-w", "--no-filters", "--stdin", stdin=content).text

    def edited_tree(self, tree: str, edits: Iterable[tuple[str, TreeEntry]]) -> str:
        """The id of a tree like `tree`, with these paths set or removed."""
        removal = ("0", "0" * len(tree))
        lines = ("{} {}\t{}\0".format(*(entry or removal), path) for path, entry in edits)
        index = {"GIT_INDEX_FILE": str(self.folder / "index")}
        self.git(*_PLAIN_INDEX, "read-tree", tree, env=index)
        request = os.fsencode("".join(lines))
        self.git(*_PLAIN_INDEX, "update-index", "-z", "--index-info", stdin=request, env=index)
        return self.git(*_PLAIN_INDEX, "write-tree", "--missing-ok", env=index).text

    def check_out(self, tree: str, folder: Path) -> None:
        """Write the tree's files into an empty folder."""
        places = {"GIT_DIR": str(self.git_dir), "GIT_WORK_TREE": str(folder)}
        env = places | {"GIT_INDEX_FILE": str(self.folder / "index")}
        self.git(*_PLAIN_INDEX, "read-tree", "--no-recurse-submodules", tree, env=env, cwd=folder)
        self.git(*_PLAIN_INDEX, "checkout-index", "--all", env=env, cwd=folder)
