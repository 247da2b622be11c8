"""Telling which pull request a detached checkout is, as GitHub Actions makes one."""

import json
import os
import re
from pathlib import Path

from msgspec.structs import replace

from git_shared.git.heads import Head
from git_shared.git.repository import Repository

_PULL_REF = re.compile(r"refs/(?:remotes/(?:[^/]+/)?)?pull/\d+/(?:merge|head)")


def pull_number(repo: Repository, head: Head) -> int | None:
    """The number that a `refs/pull` ref or the workflow's event gives the head."""
    if refs := _pull_refs(repo, head):
        return int(refs[0].split("/")[-2])
    return None if head.ref else _number_in_event()


def with_branch(repo: Repository, head: Head) -> Head:
    """A bare commit as the one remote branch that it belongs to, if that is certain."""
    if head.ref:
        return head
    refs = [ref for ref in _refs_at(repo, head.commit) if ref.startswith("refs/remotes/")]
    if named := os.environ.get("GITHUB_HEAD_REF"):
        refs = [f"refs/remotes/origin/{named}"]
    branches = [ref for ref in refs if not ref.endswith("/HEAD")]
    return replace(head, ref=branches[0]) if len(branches) == 1 else head


def own_commit(repo: Repository, head: Head, pull_tip: str) -> str:
    """The pull request's own tip. Actions checks out GitHub's trial merge of it into the base."""
    if pull_tip and repo.find_commit(pull_tip):
        return pull_tip
    # A newer push overtook this checkout.
    is_trial = any(ref.endswith("/merge") for ref in _pull_refs(repo, head))
    return (is_trial and repo.find_commit(f"{head.commit}^2")) or head.commit


def _pull_refs(repo: Repository, head: Head) -> list[str]:
    if head.local_branch:
        refs = repo.config_values(f"branch.{head.local_branch}.merge")  # gh pr checkout
    elif head.ref:
        refs = [head.ref]
    else:
        refs = [os.environ.get("GITHUB_REF", ""), *_refs_at(repo, head.commit)]
    return [ref for ref in refs if _PULL_REF.fullmatch(ref)]


def _refs_at(repo: Repository, commit: str) -> list[str]:
    return repo.git("for-each-ref", "--format=%(refname)", f"--points-at={commit}").text.split()


def _number_in_event() -> int | None:
    try:
        event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
        return int(event["pull_request"]["number"])
    except (KeyError, OSError, TypeError, ValueError):
        return None
