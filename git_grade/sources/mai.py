"""The comments and rejections on a git mai pull request."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from git_grade.findings.finding import Location
from git_grade.history.bases import tips_of
from git_grade.parsing.conversation import Thread, read_reply
from git_grade.parsing.fixes_comment import is_fixes_comment
from git_grade.parsing.review_bodies import read_review_body
from git_grade.review import Claim, FixRange, Review
from git_grade.sources.common import discussed
from git_grade.sources.request import Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.merge_state import merge_state_of
from git_shared.notes.model import SUMMARY, WITHDRAWN, Comment, PullRequest, writer_of
from git_shared.notes.pulls import PullRequests

_NANOSECONDS = 10**9


def mai_review(pulls: PullRequests, pull: PullRequest, request: Request) -> Review:
    repo = pulls.repo
    state = merge_state_of(pulls, pull)
    head = repo.commit(request.head) if request.head else state.head
    if not head:
        raise Failure(f"the branch {pull.source} is not in this clone; fetch it, or pass --head")
    conversations = list(_conversations(pull))
    threads = []
    for first, *replies in conversations:
        thread = _thread(pull, first, replies, _written_on(repo, first, head))
        if first.record.text("type") == SUMMARY:
            summary = replace(thread, is_in_review_body=True)
            threads += read_review_body(summary, has_threads=True)[0]
        else:
            threads.append(thread)
    bodies = [comment.body for comment in pull.comments if _is_by_author(pull, comment)]
    findings, claims = discussed(repo, threads, bodies, request, f"in the comments on {pull.id}")
    if not request.since and not all(first.snapshot for first, *_ in conversations):
        warn("some comments name no commit; each is judged from the last one before its date")
    if state.merged:
        warn(f"{pull.id} is already merged; grading its own commits since the review")
    bases = (state.base,) if state.merged else (state.target, *tips_of(repo, pull.target))
    branch = FixRange(head, tuple(filter(None, bases)), head == state.head, f"PR: {pull.id}")
    return Review(pull.id, pull.title, findings, branch, claims)


def _conversations(pull: PullRequest) -> Iterator[list[Comment]]:
    """Each comment that answers no other, followed by all the replies beneath it."""
    by_id: dict[str, list[Comment]] = {}
    by_place: dict[object, list[Comment]] = {}
    conversations = []
    for comment in pull.comments:
        conversation = by_id.get(comment.parent) if comment.parent else None
        # With no way to reply in maitake, authors answer by commenting on the same line.
        if not conversation and comment.location and _is_an_answer(pull, comment):
            conversation = by_place.get(comment.location)
        if not conversation:
            conversation = by_place[comment.location] = []
            conversations.append(conversation)
        conversation.append(comment)
        by_id[comment.id] = conversation
    for first, *replies in conversations:
        if first.verdict is not True and not is_fixes_comment(first.body):
            yield [first, *replies]


def _is_an_answer(pull: PullRequest, comment: Comment) -> bool:
    if not _is_by_author(pull, comment) or not (claim := read_reply(comment.body)):
        return False
    has_reviewers = any(not _is_by_author(pull, each) for each in pull.comments)
    return has_reviewers or (claim.is_fixed and claim.is_certain)


def _thread(pull: PullRequest, first: Comment, replies: Sequence[Comment], reviewed: str) -> Thread:
    thread = Thread(
        body=first.body,
        author=first.author,
        reviewed=reviewed,
        is_by_pr_author=_is_by_author(pull, first),
        is_rejection=first.verdict is False,
        replies=tuple(reply.body for reply in replies if _is_by_author(pull, reply)),
    )
    thread = _as_settled(pull, first, thread)
    if not first.location:
        return thread
    path, line, end_line = first.location
    lines = (range(line, max(line, end_line or line) + 1),) if line else ()
    return replace(thread, location=Location(path, lines))


def _as_settled(pull: PullRequest, first: Comment, thread: Thread) -> Thread:
    """Only the reviewer's own word counts; the author's is a claim."""
    stored = next((each for each in pull.threads if each.first is first), None)
    if not (stored and stored.settled_by):
        return thread
    is_by_reviewer = writer_of(stored.settled_by) == writer_of(first.record)
    if stored.state == WITHDRAWN:
        return replace(thread, is_withdrawn=is_by_reviewer)
    is_bot = "[bot]" in f"{first.author} {first.email}".lower()
    claim = Claim(True, is_certain=not is_by_reviewer and pull.is_by_author(stored.settled_by))
    return replace(thread, resolution=claim, is_vouched_for=is_by_reviewer and not is_bot)


def _is_by_author(pull: PullRequest, comment: Comment) -> bool:
    """Agents often share one address and differ by name, so both must agree."""
    return (comment.author, comment.email.casefold()) == (pull.author, pull.email.casefold())


def _written_on(repo: Repository, comment: Comment, head: str) -> str:
    if comment.snapshot:
        return comment.snapshot.source
    before = f"--min-age={comment.time // _NANOSECONDS}"
    return repo.git("rev-list", "-1", "--first-parent", before, head, "--").text or head
