"""A PR's inline review threads on GitHub, from people or bots."""

import json
from collections.abc import Iterator
from typing import Any

from git_grade.findings.finding import Location
from git_grade.parsing.conversation import Thread
from git_grade.review import Claim, Review
from git_grade.sources import forge
from git_grade.sources.common import discussed
from git_grade.sources.request import Request
from git_shared.git.repository import Repository
from git_shared.tools import gh

_COMMENTS = """
  pageInfo { hasNextPage endCursor }
  nodes { body state author { login } originalCommit { oid } }
"""
_THREADS = """
query ReviewThreads($owner: String!, $name: String!, $number: Int!, $endCursor: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $endCursor) {
        pageInfo { hasNextPage endCursor }
        nodes {
          id path diffSide originalLine originalStartLine isResolved resolvedBy { login }
          comments(first: 100) { COMMENTS }
        }
      }
    }
  }
}""".replace("COMMENTS", _COMMENTS)
_MORE_COMMENTS = """
query ReviewThreadComments($id: ID!, $endCursor: String) {
  node(id: $id) {
    ... on PullRequestReviewThread { comments(first: 100, after: $endCursor) { COMMENTS } }
  }
}""".replace("COMMENTS", _COMMENTS)

Json = dict[str, Any]


def github_review(repo: Repository, number: int | None, request: Request) -> Review:
    pr = forge.pull_request(repo, number)
    threads = []
    for node in _thread_nodes(repo, pr):
        comments = [each for each in _comments(repo, pr, node) if each.get("state") != "PENDING"]
        if comments:
            threads.append(_thread(node, comments, pr.author))
    if not request.since:
        forge.fetch_missing(repo, pr, (thread.reviewed for thread in threads))
    findings, claims = discussed(
        repo, threads, pr.comments, request, f"in the review threads of PR #{pr.number}"
    )
    return Review(pr.number, pr.title, findings, forge.branch_of(repo, pr, request.head), claims)


def _thread_nodes(repo: Repository, pr: forge.PullRequest) -> Iterator[Json]:
    variables: Json = {"owner": pr.owner, "name": pr.repository, "number": pr.number}
    while True:
        page = _ask(repo, pr, _THREADS, variables)["repository"]["pullRequest"]["reviewThreads"]
        yield from page["nodes"]
        if not page["pageInfo"]["hasNextPage"]:
            return
        variables["endCursor"] = page["pageInfo"]["endCursor"]


def _comments(repo: Repository, pr: forge.PullRequest, thread: Json) -> Iterator[Json]:
    page = thread["comments"]
    yield from page["nodes"]
    while page["pageInfo"]["hasNextPage"]:
        variables = {"id": thread["id"], "endCursor": page["pageInfo"]["endCursor"]}
        page = _ask(repo, pr, _MORE_COMMENTS, variables)["node"]["comments"]
        yield from page["nodes"]


def _ask(repo: Repository, pr: forge.PullRequest, query: str, variables: Json) -> Any:
    request = json.dumps({"query": query, "variables": variables})
    return gh.run_json(
        repo, "api", "graphql", f"--hostname={pr.host}", "--input", "-", stdin=request
    )["data"]


def _thread(node: Json, comments: list[Json], pr_author: str) -> Thread:
    first, *replies = comments
    last = node["originalLine"]
    # Lines on the left side of the diff are the base's, and say nothing of the reviewed commit.
    is_on_lines = last and node["diffSide"] != "LEFT"
    lines = (range(min(node["originalStartLine"] or last, last), last + 1),) if is_on_lines else ()
    resolution = Claim(True, is_certain=forge.login(node["resolvedBy"]) == pr_author)
    return Thread(
        body=first["body"].replace("\r\n", "\n"),
        author=forge.login(first["author"]),
        reviewed=(first["originalCommit"] or {}).get("oid", ""),
        location=Location(node["path"], lines),
        is_by_pr_author=forge.login(first["author"]) == pr_author,
        replies=tuple(each["body"] for each in replies if forge.login(each["author"]) == pr_author),
        resolution=resolution if node["isResolved"] else None,
    )
