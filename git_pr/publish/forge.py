"""The few questions and requests that we put to GitHub, in forms that old gh also accepts."""

import json
from dataclasses import dataclass
from typing import Any

from git_pr.body.templates import Template
from git_pr.remotes.address import Address, address_of, parse_address
from git_pr.remotes.source import PushedBranch
from git_pr.request import Draft, Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.remotes import remotes_by_rank
from git_shared.git.repository import Repository
from git_shared.tools import gh

_REPOSITORY_FIELDS = "url,defaultBranchRef,parent,pullRequestTemplates"
_PULL_FIELDS = (
    "number,url,state,title,body,baseRefName,headRefName,headRefOid,"
    "headRepositoryOwner,isCrossRepository"
)
_MOST_NAMESAKES = 500  # pull requests of all forks from branches of one name


@dataclass(frozen=True)
class Target:
    """The repository that pull requests are opened in."""

    address: Address
    remote: str
    default_branch: str
    templates: tuple[Template, ...]  # these include an organisation's default
    unreachable_parent: Address | None  # it is a fork, and no remote is its parent

    def fork_owner(self, source: PushedBranch) -> str | None:
        is_fork = source.address and not source.address.is_same_repository(self.address)
        return source.address.owner if source.address and is_fork else None


@dataclass(frozen=True)
class Pull:
    number: int
    url: str
    state: str  # open, closed or merged
    title: str
    body: str
    base: str
    branch: str
    tip: str
    fork_owner: str | None


def find_target(repo: Repository) -> Target:
    """gh picks among the remotes, so that its settings and its known hosts apply."""
    remotes = {remote: address_of(repo, remote) for remote in remotes_by_rank(repo)}
    if not remotes:
        raise Failure("this repository has no remote; add one, or use --mai or --dry-run")
    answer = gh.run_json(repo, "repo", "view", "--json", _REPOSITORY_FIELDS)
    address = parse_address(answer["url"]) or next(filter(None, remotes.values()), None)
    if address is None:
        raise Failure("gh did not say which repository this is; check it with: gh repo view")
    # None matches a repository that was renamed: GitHub still answers to the old name.
    remote = _remote_at(remotes, address) or min(remotes, key=lambda name: not remotes[name])
    parent = None
    if answer["parent"] and repo.config(f"remote.{remote}.gh-resolved") is None:
        parent = Address(address.host, answer["parent"]["owner"]["login"], answer["parent"]["name"])
    if parent and remote != "upstream" and (parent_remote := _remote_at(remotes, parent)):
        answer = gh.run_json(repo, "repo", "view", str(parent), "--json", _REPOSITORY_FIELDS)
        address, remote, parent = parent, parent_remote, None
    if not answer["defaultBranchRef"]["name"]:
        raise Failure(f"{address.path} has no branches yet; push the base branch first")
    templates = (
        Template(template["filename"], template["body"])
        for template in answer["pullRequestTemplates"] or ()
    )
    return Target(
        address=address,
        remote=remote,
        default_branch=answer["defaultBranchRef"]["name"],
        templates=tuple(templates),
        unreachable_parent=None if remote == "upstream" else parent,
    )


def _remote_at(remotes: dict[str, Address | None], wanted: Address) -> str | None:
    matching = (name for name, at in remotes.items() if at and at.is_same_repository(wanted))
    return next(matching, None)


def pulls_from(repo: Repository, target: Target, source: PushedBranch) -> list[Pull]:
    """Newest first. `pr view BRANCH` would take a numeric branch for a number."""
    answers = gh.run_json(
        repo,
        *("pr", "list", f"--repo={target.address}", f"--head={source.branch}", "--state=all"),
        *(f"--limit={_MOST_NAMESAKES}", "--json", _PULL_FIELDS),
    )
    owner = (target.fork_owner(source) or "").casefold()
    return [pull for pull in map(_pull, answers) if (pull.fork_owner or "").casefold() == owner]


def read_pull(repo: Repository, target: Target, number: int) -> Pull:
    question = ("pr", "view", str(number), f"--repo={target.address}", "--json", _PULL_FIELDS)
    return _pull(gh.run_json(repo, *question))


def _pull(answer: dict[str, Any]) -> Pull:
    owner = answer["headRepositoryOwner"]["login"] or "ghost"  # the fork was deleted
    return Pull(
        number=answer["number"],
        url=answer["url"],
        state=answer["state"].lower(),
        title=answer["title"],
        body=answer["body"],
        base=answer["baseRefName"],
        branch=answer["headRefName"],
        tip=answer["headRefOid"],
        fork_owner=owner if answer["isCrossRepository"] else None,
    )


def open_pull(
    repo: Repository, target: Target, source: PushedBranch, draft: Draft, request: Request
) -> str:
    """The new pull request's URL."""
    is_sibling = (target.fork_owner(source) or "").casefold() == target.address.owner.casefold()
    create = _create_from_sibling if is_sibling else _create
    try:
        printed = create(repo, target, source, draft, request)
    except gh.GhRefused as refusal:
        if "Draft pull requests are not supported" in refusal.stderr:
            raise Failure("this repository has no draft pull requests; add --ready") from refusal
        if "/pull/" not in refusal.stdout:
            raise
        warn(f"the pull request was opened, but then {refusal}; finish it with: gh pr edit")
        printed = refusal.stdout
    return printed.strip().rpartition("\n")[2]


def _create(
    repo: Repository, target: Target, source: PushedBranch, draft: Draft, request: Request
) -> str:
    owner = target.fork_owner(source)
    return gh.run(
        repo,
        *("pr", "create", f"--repo={target.address}", f"--title={draft.title}"),
        f"--base={draft.composition.branch.span.base_name}",
        f"--head={owner}:{source.branch}" if owner else f"--head={source.branch}",
        *([] if request.ready else ["--draft"]),
        *(f"--reviewer={reviewer}" for reviewer in request.reviewers),
        *(f"--label={label}" for label in request.labels),
        "--body-file=-",
        stdin=draft.body,
    )


def _create_from_sibling(
    repo: Repository, target: Target, source: PushedBranch, draft: Draft, request: Request
) -> str:
    """Through REST: for a fork in its parent's organisation, `OWNER:BRANCH` means the parent."""
    assert source.address
    fields = {
        "title": draft.title,
        "body": draft.body,
        "base": draft.composition.branch.span.base_name,
        "head": f"{source.address.owner}:{source.branch}",
        "head_repo": source.address.path,
        "draft": not request.ready,
    }
    url = str(json.loads(_send(repo, target, "POST", "pulls", fields))["html_url"])
    if request.reviewers or request.labels:
        warn(f"from such a fork, reviewers and labels are not set; add them with: gh pr edit {url}")
    return url


def edit_pull(repo: Repository, target: Target, pull: Pull, draft: Draft) -> None:
    """Through REST: old gh's `pr edit` asks for a field that GitHub has removed."""
    changes = {"body": draft.body} | ({"title": draft.title} if draft.title != pull.title else {})
    _send(repo, target, "PATCH", f"pulls/{pull.number}", changes)


def _send(repo: Repository, target: Target, method: str, path: str, fields: object) -> str:
    return gh.run(
        repo,
        *("api", f"--hostname={target.address.host}", f"--method={method}", "--input=-"),
        f"repos/{target.address.path}/{path}",
        stdin=json.dumps(fields),
    )
