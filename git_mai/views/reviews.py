"""What `pr review` and `pr rounds` print."""

from collections.abc import Sequence

from git_mai.naming import counted
from git_mai.reviewing.batch import Review
from git_mai.reviewing.rounds import Round
from git_mai.views.rows import cell
from git_shared.notes.clock import format_time
from git_shared.notes.model import Comment, writer_of
from git_shared.notes.records import Record
from git_shared.text import one_line

_VERDICTS = {True: "accepted", False: "changes_requested"}
_VERDICT_TEXTS = {True: "✅ accepted", False: "❌ changes requested"}


def stored_text(id: str, review: Review, records: Sequence[Record]) -> str:
    said = [record for record in records if record.kind == "comment"]
    remarks = [record for record in said if "resolved" not in record.fields]
    replies = sum("parent" in record.fields for record in remarks)
    counts = (
        (len(remarks) - replies, "comment", "comments"),
        (replies, "reply", "replies"),
        (len(records) - len(said), "thread changed", "threads changed"),
    )
    parts = [] if review.verdict is None else [_VERDICT_TEXTS[review.verdict]]
    parts += [f"{count} {one if count == 1 else many}" for count, one, many in counts if count]
    return one_line(
        f"Reviewed {id} at {review.version.head[:12]}: {', '.join(parts) or 'no news'}."
    )


def rounds_text(rounds: Sequence[Round]) -> str:
    width = len(str(len(rounds)))
    return "\n".join(f"{each.number:>{width}}  {_row(each)}" for each in rounds) or "No rounds."


def rounds_json(rounds: Sequence[Round]) -> list[dict[str, object]]:
    return [
        {
            "round": each.number,
            "head": each.head,
            "reviewedAt": format_time(each.comments[0].time) if each.comments else None,
            "verdicts": [
                {"author": comment.author, "review": _VERDICTS[bool(comment.verdict)]}
                for comment in _verdicts(each)
            ],
            "comments": [comment.id for comment in each.comments],
            "current": each.is_current,
            "available": each.is_here,
        }
        for each in rounds
    ]


def outcome_text(each: Round) -> str:
    parts = [
        f"{_VERDICT_TEXTS[bool(comment.verdict)]} by {cell(comment.author) or 'anonymous'}"
        for comment in _verdicts(each)
    ]
    if count := sum(comment.verdict is None for comment in each.comments):
        parts.append(counted(count, "comment"))
    return ", ".join(parts) or "not reviewed yet"


def _row(each: Round) -> str:
    when = format_time(each.comments[0].time)[:16].replace("T", " ") if each.comments else ""
    marks = ["(current)"] * each.is_current + ["(not in this clone)"] * (not each.is_here)
    cells = (each.head[:12], when, outcome_text(each), *marks)
    return "  ".join(filter(None, cells))


def _verdicts(each: Round) -> list[Comment]:
    """Each reviewer's last."""
    return list({writer_of(c.record): c for c in each.comments if c.verdict is not None}.values())
