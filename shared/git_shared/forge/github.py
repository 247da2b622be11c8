"""GitHub, through gh, in forms that old gh also accepts."""

import json
import os
from collections.abc import Iterator
from typing import Any

from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.forge import github_queries as queries
from git_shared.forge.address import Address, address_of, parse_address
from git_shared.forge.model import NewPull, Pull, Remark, ReviewBody, ReviewThread, Target
from git_shared.forge.pushed import PushedBranch
from git_shared.git.remotes import remotes_by_rank
from git_shared.git.repository import Repository
from git_shared.tools import gh

_REPOSITORY_FIELDS = "url,defaultBranchRef,parent,pullRequestTemplates"
_PULL_FIELDS = (
    "number,url,state,title,body,author,baseRefName,headRefName,headRefOid,"
    "headRepositoryOwner,isCrossRepository,mergeCommit"
)
_MOST_NAMESAKES = 500  # pull requests of all forks from branches of one name

_Json = dict[str, Any]


class GitHub:
    def __init__(self, repo: Repository) -> None:
        self._repo = repo
        self.target = _find_target(repo)

    def find(self, source: PushedBranch) -> list[Pull]:
        # `pr view BRANCH` would take a numeric branch for a number.
        flags = (f"--head={source.branch}", "--state=all", f"--limit={_MOST_NAMESAKES}")
        pulls = map(_pull, self._pr("list", *flags, "--json", _PULL_FIELDS))
        owner = (self.target.fork_owner(source) or "").casefold()
        return [pull for pull in pulls if (pull.fork_owner or "").casefold() == owner]

    def read(self, number: int) -> Pull:
        return _pull(self._pr("view", str(number), "--json", _PULL_FIELDS))

    def create(self, new: NewPull) -> str:
        owner = self.target.fork_owner(new.source) or ""
        is_sibling = owner.casefold() == self.target.address.owner.casefold()
        try:
            printed = self._create_from_sibling(new) if is_sibling else self._create(new, owner)
        except gh.GhRefused as refusal:
            if "Draft pull requests are not supported" in refusal.stderr:
                raise Failure("this repository has no draft pull requests; add --ready") from None
            if "/pull/" not in refusal.stdout:
                raise
            warn(f"the pull request was opened, but then {refusal}; finish it with: gh pr edit")
            printed = refusal.stdout
        return printed.strip().rpartition("\n")[2]

    def edit(self, pull: Pull, title: str, body: str) -> None:
        # Through REST: old gh's `pr edit` asks for a field that GitHub has removed.
        changes = {"body": body} | ({"title": title} if title != pull.title else {})
        self._api("PATCH", f"repos/{self.target.address.path}/pulls/{pull.number}", changes)

    def comments(self, pull: Pull) -> list[str]:
        found = self._pr("view", str(pull.number), "--json", "comments")["comments"]
        return [comment["body"] for comment in found or ()]

    def threads(self, pull: Pull) -> list[ReviewThread]:
        threads = []
        for node in self._nodes(queries.THREADS, pull, "reviewThreads"):
            posted = (each for each in self._comments_in(node) if each.get("state") != "PENDING")
            if remarks := tuple(_remark(each, each["originalCommit"]) for each in posted):
                resolver = _login(node["resolvedBy"]) if node["isResolved"] else None
                threads.append(ReviewThread(node["path"], _lines(node), remarks, resolver))
        return threads

    def reviews(self, pull: Pull) -> list[ReviewBody]:
        return [
            ReviewBody(_remark(node, node["commit"]), node["state"] == "CHANGES_REQUESTED")
            for node in self._nodes(queries.REVIEWS, pull, "reviews")
            if node["body"].strip() and node["state"] not in ("PENDING", "DISMISSED")
        ]

    def _create(self, new: NewPull, fork_owner: str) -> str:
        return gh.run(
            self._repo,
            *("pr", "create", f"--repo={self.target.address}"),
            *(f"--title={new.title}", f"--base={new.base}", "--body-file=-"),
            f"--head={fork_owner}{':' if fork_owner else ''}{new.source.branch}",
            *(["--draft"] if new.is_draft else []),
            *(f"--reviewer={reviewer}" for reviewer in new.reviewers),
            *(f"--label={label}" for label in new.labels),
            stdin=new.body,
        )

    def _create_from_sibling(self, new: NewPull) -> str:
        """Through REST: for a fork in its parent's organisation, OWNER:BRANCH means the parent."""
        assert new.source.address
        fields = {
            "title": new.title,
            "body": new.body,
            "base": new.base,
            "head": f"{new.source.address.owner}:{new.source.branch}",
            "head_repo": new.source.address.path,
            "draft": new.is_draft,
        }
        url = str(self._api("POST", f"repos/{self.target.address.path}/pulls", fields)["html_url"])
        if new.reviewers or new.labels:
            warn(f"from such a fork, reviewers and labels are not set; add them: gh pr edit {url}")
        return url

    def _nodes(self, query: str, pull: Pull, field: str) -> Iterator[_Json]:
        address = self.target.address
        variables: _Json = {"owner": address.owner, "name": address.name, "number": pull.number}
        while True:
            page = self._ask(query, variables)["repository"]["pullRequest"][field]
            yield from filter(None, page["nodes"])
            if not page["pageInfo"]["hasNextPage"]:
                return
            variables["endCursor"] = page["pageInfo"]["endCursor"]

    def _comments_in(self, thread: _Json) -> Iterator[_Json]:
        page = thread["comments"]
        yield from filter(None, page["nodes"])
        while page["pageInfo"]["hasNextPage"]:
            variables = {"id": thread["id"], "endCursor": page["pageInfo"]["endCursor"]}
            page = self._ask(queries.MORE_COMMENTS, variables)["node"]["comments"]
            yield from filter(None, page["nodes"])

    def _pr(self, verb: str, *args: str) -> Any:
        return gh.run_json(self._repo, "pr", verb, f"--repo={self.target.address}", *args)

    def _ask(self, query: str, variables: _Json) -> Any:
        return self._api("POST", "graphql", {"query": query, "variables": variables})["data"]

    def _api(self, method: str, path: str, fields: object) -> Any:
        flags = (f"--hostname={self.target.address.host}", f"--method={method}", "--input=-")
        return gh.run_json(self._repo, "api", *flags, path, stdin=json.dumps(fields))


def _find_target(repo: Repository) -> Target:
    """gh picks among the remotes, so that its settings and its known hosts apply."""
    remotes = {remote: address_of(repo, remote) for remote in remotes_by_rank(repo)}
    named = os.environ.get("GH_REPO")  # `repo view` alone among gh's commands ignores it
    answer = _view(repo, named)
    address = parse_address(answer["url"]) or next(filter(None, remotes.values()), None)
    if address is None:
        raise gh.GhFailure("gh did not say which repository this is; check it with: gh repo view")
    # None matches a repository that was renamed: GitHub still answers to the old name.
    likeliest = min(remotes, key=lambda name: not remotes[name], default="origin")
    remote = _remote_at(remotes, address) or likeliest
    is_chosen = named or remote == "upstream" or repo.config(f"remote.{remote}.gh-resolved")
    parent = None
    if answer["parent"] and not is_chosen:
        parent = Address(address.host, answer["parent"]["owner"]["login"], answer["parent"]["name"])
    if parent and (parent_remote := _remote_at(remotes, parent)):
        answer = _view(repo, str(parent))
        address, remote, parent = parent, parent_remote, None
    if not answer["defaultBranchRef"]["name"]:
        raise Failure(f"{address.path} has no branches yet; push the base branch first")
    templates = {each["filename"]: each["body"] for each in answer["pullRequestTemplates"] or ()}
    return Target(address, remote, answer["defaultBranchRef"]["name"], templates, parent)


def _view(repo: Repository, name: str | None) -> Any:
    which = ("--", name) if name else ()
    return gh.run_json(repo, "repo", "view", "--json", _REPOSITORY_FIELDS, *which)


def _remote_at(remotes: dict[str, Address | None], wanted: Address) -> str | None:
    matching = (name for name, at in remotes.items() if at and at.is_same_repository(wanted))
    return next(matching, None)


def _pull(answer: _Json) -> Pull:
    return Pull(
        number=answer["number"],
        url=answer["url"],
        state=answer["state"].lower(),
        title=answer["title"],
        body=answer["body"],
        author=_login(answer["author"]),
        base=answer["baseRefName"],
        branch=answer["headRefName"],
        tip=answer["headRefOid"],
        fork_owner=_login(answer["headRepositoryOwner"]) if answer["isCrossRepository"] else None,
        merge_commit=(answer["mergeCommit"] or {}).get("oid"),
    )


def _login(user: _Json | None) -> str:
    """A deleted account has none, and `gh pr` alone puts "app/" before a bot's."""
    return str((user or {}).get("login") or "").removeprefix("app/") or "ghost"


def _remark(node: _Json, commit: _Json | None) -> Remark:
    body = node["body"].replace("\r\n", "\n")
    is_by_person = (node["author"] or {}).get("__typename") == "User"
    return Remark(_login(node["author"]), body, (commit or {}).get("oid", ""), is_by_person)


def _lines(thread: _Json) -> range | None:
    """Numbers on the left side of the diff are the base's, and say nothing of the reviewed code."""
    last = thread["originalLine"]
    if not last or thread["diffSide"] == "LEFT":
        return None
    first = None if thread["startDiffSide"] == "LEFT" else thread["originalStartLine"]
    return range(min(first or last, last), last + 1)
