"""Threads: where each stands in the code now, and settling one."""

from collections.abc import Sequence
from typing import NamedTuple

from git_mai.reviewing.following import FollowedComment, follow
from git_mai.reviewing.patch import PatchLine, Role
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.identity import identity
from git_shared.notes.model import (
    OPEN,
    WITHDRAWN,
    Comment,
    PullRequest,
    Snapshot,
    Thread,
    writer_of,
)


class Placed(NamedTuple):
    thread: Thread
    places: Sequence[
        FollowedComment | None
    ]  # of its comments; for deleted lines, on the diff's old side

    @property
    def comments(self) -> tuple[Comment, ...]:
        return self.thread.comments


def placed_threads(
    repo: Repository, pull: PullRequest, base: str | None, head: str | None
) -> list[Placed]:
    comments = [comment for thread in pull.threads for comment in thread.comments]
    on_old_side = [
        c._replace(location=c.deleted.location, snapshot=Snapshot(c.deleted.commit, ""))
        for c in comments
        if c.deleted
    ]
    new = iter(follow(repo, [comment for comment in comments if not comment.deleted], head))
    old = iter(follow(repo, on_old_side, base))
    return [
        Placed(thread, [next(old if c.deleted else new) for c in thread.comments])
        for thread in pull.threads
    ]


def inline(threads: Sequence[Placed], lines: Sequence[PatchLine]) -> dict[int | None, list[Placed]]:
    """The threads under each line of the patch, by its index; under None those on no file of it.

    One whose line the patch does not show goes under the header of its file.
    """
    spots: dict[tuple[str, bool, int | None], int] = {}
    for at, line in enumerate(lines):
        if line.role is Role.FILE:
            spots[line.old_path, True, None] = spots[line.path, False, None] = at
        elif line.role is Role.CODE:
            if line.old:
                spots[line.old_path, True, line.old] = at
            if line.new:
                spots[line.path, False, line.new] = at
    found: dict[int | None, list[Placed]] = {}
    for placed in threads:
        at_line = None
        if place := placed.places[0]:
            path, first, last = place.location
            is_old = bool(placed.thread.first.deleted)
            number = None if place.is_outdated else last or first
            keys = ((path, is_old, number), (path, is_old, None), (path, not is_old, None))
            at_line = next((spots[key] for key in keys if key in spots), None)
        found.setdefault(at_line, []).append(placed)
    return found


def thread_of(pull: PullRequest, comment: Comment) -> Thread:
    return next(t for t in pull.threads if comment.id in (c.id for c in t.comments))


def settling(repo: Repository, pull: PullRequest, comment: Comment, state: str) -> list[Draft]:
    """Nothing if it is so already; but a reviewer's word adds to that of anyone else."""
    thread = thread_of(pull, comment)
    reviewer = writer_of(thread.first.record)
    is_mine = reviewer == identity(repo).writer
    if state == WITHDRAWN and not is_mine:
        raise Failure(
            f"only {thread.first.author or 'its writer'} can withdraw {thread.first.id}; "
            "resolve it instead, or reply"
        )
    if thread.state == WITHDRAWN and state != OPEN and not is_mine:
        return []
    is_by_reviewer = not thread.settled_by or writer_of(thread.settled_by) == reviewer
    if thread.state == state and (is_by_reviewer or not is_mine):
        return []
    return [drafts.thread_state(pull, thread.first.id or comment.id, state)]
