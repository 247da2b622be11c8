"""A PR's reviews on a forge, from people or bots: inline threads, and the reviews' own text."""

from git_grade.findings.finding import Location
from git_grade.parsing.conversation import Thread
from git_grade.review import Claim, Review
from git_grade.sources.common import discussed
from git_grade.sources.pull_commits import branch_of, fetch_missing, pull_request
from git_grade.sources.request import Request
from git_shared.forge.lookup import open_forge
from git_shared.forge.model import ReviewThread
from git_shared.git.repository import Repository


def github_review(repo: Repository, number: int | None, request: Request) -> Review:
    forge = open_forge(repo)
    pr = pull_request(repo, forge, number)
    threads = [_thread(each, pr.author) for each in forge.threads(pr)]
    if not request.since:
        fetch_missing(repo, forge, (thread.reviewed for thread in threads))
    where = f"in the review threads of PR #{pr.number}"
    findings, claims = discussed(repo, threads, forge.comments(pr), request, where)
    return Review(pr.number, pr.title, findings, branch_of(repo, forge, pr, request.head), claims)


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
    )
