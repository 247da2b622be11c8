"""Where a review lies until it is stored."""

import hashlib
import re

from git_shared.files import read_text, write_text
from git_shared.git.repository import Repository
from git_shared.notes.identity import identity
from git_shared.notes.model import PullRequest


class DraftFile:
    """Not under `mai/`, which may be deleted. Agents that share a clone each get their own."""

    def __init__(self, repo: Repository, pull: PullRequest) -> None:
        whose = hashlib.sha256(repr((pull.id, identity(repo))).encode()).hexdigest()[:6]
        name = re.sub(r"[^\w-]", "_", pull.id[:40], flags=re.ASCII)
        self.path = repo.common_dir / "mai-drafts" / f"{name}.{whose}.diff"
        self._blank = self.path.with_suffix(".blank")

    def begin(self, text: str) -> None:
        self.path.parent.mkdir(exist_ok=True)
        write_text(self._blank, text)
        write_text(self.path, text)

    def as_it_began(self) -> str:
        """That still names the commits if the draft has lost their line."""
        return read_text(self._blank) if self._blank.exists() else ""

    def discard(self) -> bool:
        existed = self.path.exists()
        for path in (self.path, self._blank):
            path.unlink(missing_ok=True)
        return existed
