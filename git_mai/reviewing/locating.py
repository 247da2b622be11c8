"""Which file of the branch a typed path means."""

import os
import posixpath
from pathlib import Path

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.objects import read_texts
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.model import Location, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.text import split_lines


def locate(pulls: PullRequests, pull: PullRequest, typed: Location) -> Location:
    """The place with its path from the top of the repository. A doubtful one gets a warning."""
    candidates = _readings(pulls.repo.work_tree, typed.path)
    if candidates[-1].partition("/")[0] in ("", ".."):
        raise Failure(f"{typed.path} is outside the repository; name one of its files")
    snapshot = current_snapshot(pulls, pull)
    for commit in snapshot or ():  # a file that the branch deletes is only in the target
        texts = read_texts(pulls.repo, commit, candidates)
        if path := next((path for path in candidates if path in texts), None):
            if (typed.end_line or typed.line or 0) > (count := len(split_lines(texts[path]))):
                warn(f"{path} ends at line {count} in {pull.source}")
            return typed._replace(path=path)
    if snapshot:
        warn(f"{pull.source} has no file {candidates[-1]}")
    return typed._replace(path=candidates[-1])


def _readings(work_tree: Path | None, typed: str) -> list[str]:
    """The path as seen from the working directory, then as seen from the top."""
    from_top = posixpath.normpath(typed)
    if work_tree is None:
        return [from_top]
    here = Path(os.path.realpath(Path(typed).parent), Path(typed).name)
    from_here = os.path.relpath(here, work_tree)
    if from_here.startswith("../"):
        return [from_top]
    return [from_here] if from_top.startswith(("/", "../")) else [from_here, from_top]
