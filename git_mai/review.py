"""Comments and verdicts."""

import os
import posixpath
from pathlib import Path

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.objects import read_texts
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.model import Comment, Location, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record
from git_shared.notes.writing import add
from git_shared.text import split_lines


def comment(
    pulls: PullRequests,
    pull: PullRequest,
    body: str,
    *,
    verdict: bool | None = None,
    location: Location | None = None,
    parent: Comment | None = None,
    snapshot: Snapshot | None = None,
) -> Record:
    """`snapshot` is what the writer had before them; the branch can move while they type."""

    def plan(now: PullRequest) -> list[Draft]:
        if verdict is not None:
            refuse_closed(now)
            if now.target_chosen_at != pull.target_chosen_at:
                raise Failure(f"{now.id} now goes into {now.target}, so read its change again")
        answered = parent.id if parent else ""
        return [drafts.comment(now, body, verdict=verdict, location=location, parent=answered)]

    return add(pulls, pull, plan, snapshot)[0]


def reword(pulls: PullRequests, pull: PullRequest, comment: Comment, body: str) -> PullRequest:
    if body != comment.body:
        add(pulls, pull, lambda _: [drafts.change(comment.id, "body", body=body)])
    return pulls.get(pull.id)


def refuse_closed(pull: PullRequest) -> None:
    if not pull.is_open:
        step = "it was merged" if pull.merged else f"to go on: git mai pr reopen {pull.id}"
        raise Failure(f"{pull.id} is already closed; {step}")


def refuse_other_head(pull: PullRequest, read: str, snapshot: Snapshot | None) -> None:
    if snapshot is None:
        raise Failure(f"branch '{pull.source}' not found, and no commit of it is here; fetch it")
    if snapshot.source != read:
        raise Failure(
            f"{pull.source} is at {snapshot.source[:12]}, and not at {read[:12]}, so nothing is "
            f"accepted; read it first: git mai pr diff {pull.id}"
        )


def find_comment(pull: PullRequest, part: str) -> Comment:
    """The comment whose id is, or alone contains, `part`."""
    matches = [c for c in pull.comments if c.id == part] or [
        c for c in pull.comments if part in c.id
    ]
    if not (part and matches):
        raise Failure(f'comment "{part}" not found; the ids are in: git mai pr show {pull.id}')
    if len(ids := dict.fromkeys(comment.id for comment in matches)) > 1:
        raise Failure(f"ambiguous ID {part}: matches {', '.join(ids)}; give more of the id")
    return matches[0]


def is_outdated(verdict: Comment, head: str | None) -> bool:
    """Whether the branch has moved, which of maitake's cannot be known, or the target changed."""
    has_moved = verdict.snapshot and head and verdict.snapshot.source != head
    return bool(has_moved) or verdict.is_for_other_target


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
