"""Comments and verdicts."""

from git_mai.naming import not_here
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.model import Comment, Location, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Record
from git_shared.notes.writing import add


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
        raise Failure(not_here(pull.source))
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
