"""My open pull requests, by whose turn it is."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from git_mai import listing
from git_mai.naming import counted
from git_mai.readiness import Readiness, assess
from git_mai.review import is_outdated
from git_shared.errors import Failure
from git_shared.notes.identity import Identity, identity
from git_shared.notes.merge_state import MergeState
from git_shared.notes.model import OPEN, PullRequest, writer_of
from git_shared.notes.pulls import PullRequests


class Turn(StrEnum):
    YOURS = "yourTurn"
    WAITING = "waiting"
    READY = "ready"


class Item(NamedTuple):
    pull: PullRequest
    state: MergeState
    readiness: Readiness
    turn: Turn
    reasons: list[str]


def inbox(pulls: PullRequests) -> list[Item]:
    """Those that I opened, am asked to review, or have commented on; the oldest first."""
    me = identity(pulls.repo)
    if not me.name:
        raise Failure("nothing says who you are; set it with: git config user.email ADDRESS")
    states = listing.catch_up(pulls, pulls.index.open_involving(_names_of(me)))
    candidates = pulls.load([id for id, state in reversed(states.items()) if not state.merged])
    mine = [(pull, states[pull.id]) for pull in candidates if _concerns(pull, me)]
    return [
        _item(pull, state, readiness, me)
        for (pull, state), readiness in zip(mine, assess(pulls, mine), strict=True)
    ]


def _item(pull: PullRequest, state: MergeState, readiness: Readiness, me: Identity) -> Item:
    is_author = writer_of(pull.creation) == me.writer
    reasons = list(readiness.to_mend if is_author else _to_review(pull, state, me))
    if not readiness.is_ready and (count := _unanswered(pull, state, me, is_author=is_author)):
        reasons.append(f"{counted(count, 'thread')} to answer")
    if reasons:
        return Item(pull, state, readiness, Turn.YOURS, reasons)
    if readiness.is_ready:
        return Item(pull, state, readiness, Turn.READY, [])
    return Item(pull, state, readiness, Turn.WAITING, [*readiness.to_mend, *readiness.to_await])


def _to_review(pull: PullRequest, state: MergeState, me: Identity) -> Iterator[str]:
    mine = [c for c in pull.comments if writer_of(c.record) == me.writer]
    verdicts = [comment for comment in mine if comment.verdict is not None]
    has_changed = bool(mine) and is_outdated((verdicts or mine)[-1], state.head)
    if verdicts:
        yield from ["changed since your review"] * has_changed
    elif any(thread.comments[-1] in mine for thread in pull.open_threads):
        yield from ["changed since your comments"] * has_changed  # else the author owes an answer
    elif _is_asked(pull, me) and not (state.head and state.head == state.base):
        yield "your review is requested"


def _unanswered(pull: PullRequest, state: MergeState, me: Identity, *, is_author: bool) -> int:
    """Threads in which somebody else has the last word. A new tip answers, as does a verdict."""
    who = me.writer
    verdicts = [
        c.time for c in pull.comments if c.verdict is not None and writer_of(c.record) == who
    ]
    count = 0
    for thread in pull.threads:
        *earlier, last = thread.comments
        if thread.state != OPEN or writer_of(last.record) == who:
            continue
        if is_author:
            count += thread in pull.open_threads and not is_outdated(last, state.head)
        elif any(writer_of(comment.record) == who for comment in earlier):
            count += last.time > max(verdicts, default=0)
    return count


def _concerns(pull: PullRequest, me: Identity) -> bool:
    records = (pull.creation, *(comment.record for comment in pull.comments))
    return pull.is_open and (_is_asked(pull, me) or me.writer in map(writer_of, records))


def _is_asked(pull: PullRequest, me: Identity) -> bool:
    return not {name.casefold() for name in pull.summary.reviewers}.isdisjoint(_names_of(me))


def _names_of(me: Identity) -> list[str]:
    """What people type after --reviewer."""
    user = me.email.partition("@")[0]
    names = (me.name, me.email, f"{me.name} <{me.email}>", user, user and f"@{user}")
    return [name.casefold() for name in (*names, me.name.partition(" ")[0]) if name]
