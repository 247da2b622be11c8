"""A PR's reviews on a forge, from people or bots: inline threads, and the reviews' own text."""

from git_grade.findings.finding import Location
from git_grade.parsing.conversation import Thread
from git_grade.parsing.review_bodies import read_review_body
from git_grade.review import Claim, Review
from git_grade.sources.common import discussed
from git_grade.sources.pull_commits import branch_of, fetch_missing, pull_request
from git_grade.sources.request import Request
from git_shared.forge.lookup import open_forge
from git_shared.forge.model import Forge, ReviewThread
from git_shared.git.repository import Repository


def github_review(repo: Repository, number: int | None, request: Request) -> Review:
    forge = open_forge(repo)
    pr = pull_request(repo, forge, number)
    threads = [_thread(each, pr.author) for each in forge.threads(pr)]
    inline = {(thread.author, thread.reviewed) for thread in threads}
    doubts: list[str] = []
    for review in forge.reviews(pr):
        said = review.remark
        if said.author == pr.author:
            continue
        body = Thread(
            said.body,
            said.author,
            said.commit,
            is_rejection=review.requests_changes,
            is_in_review_body=True,
        )
        found, unread = read_review_body(body, has_threads=(said.author, said.commit) in inline)
        if found and not request.since and not _has_commit(repo, forge, said.commit):
            found = []
            unread.append(f"{said.author}'s review is of a commit that is lost; name one: --since")
        threads += found
        doubts += unread
    if not request.since:
        fetch_missing(repo, forge, (thread.reviewed for thread in threads))
    where = f"in the reviews of PR #{pr.number}"
    findings, claims = discussed(repo, threads, forge.comments(pr), request, where, doubts)
    branch = branch_of(repo, forge, pr, request.head)
    return Review(pr.number, pr.title, findings, branch, claims, tuple(dict.fromkeys(doubts)))


def _has_commit(repo: Repository, forge: Forge, commit: str) -> bool:
    fetch_missing(repo, forge, [commit])
    return bool(commit and repo.find_commit(commit))


def _thread(thread: ReviewThread, pr_author: str) -> Thread:
    first, *replies = thread.remarks
    resolution = Claim(True, is_certain=thread.resolved_by == pr_author)
    return Thread(
        body=first.body,
        author=first.author,
        reviewed=first.commit,
        location=Location(thread.path, (thread.lines,) if thread.lines else ()),
        is_by_pr_author=first.author == pr_author,
        replies=tuple(each.body for each in replies if each.author == pr_author),
        resolution=resolution if thread.resolved_by else None,
        is_vouched_for=first.is_by_person and pr_author != first.author == thread.resolved_by,
    )
