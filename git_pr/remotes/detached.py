"""Telling which pull request a detached checkout is, as GitHub Actions makes one."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path

from git_pr.remotes.ends import Head
from git_shared.git.repository import Repository

_PULL_REF = re.compile(r"refs/(?:remotes/(?:[^/]+/)?)?pull/(\d+)/(?:merge|head)")


def pull_number(repo: Repository, head: Head) -> int | None:
    """The number that a `refs/pull` ref or the workflow's event gives the head."""
    if head.local_branch:
        refs = repo.config_values(f"branch.{head.local_branch}.merge")  # gh pr checkout
    elif head.ref:
        refs = [head.ref]
    else:
        refs = [os.environ.get("GITHUB_REF", ""), *_refs_at(repo, head.commit)]
    numbers = [int(match[1]) for ref in refs if (match := _PULL_REF.fullmatch(ref))]
    return numbers[0] if numbers else None if head.ref else _number_in_event()


def with_branch(repo: Repository, head: Head) -> Head:
    """A bare commit as the one remote branch that it belongs to, if that is certain."""
    if head.ref:
        return head
    refs = [ref for ref in _refs_at(repo, head.commit) if ref.startswith("refs/remotes/")]
    if named := os.environ.get("GITHUB_HEAD_REF"):
        refs = [f"refs/remotes/origin/{named}"]
    branches = [ref for ref in refs if not ref.endswith("/HEAD")]
    return replace(head, ref=branches[0]) if len(branches) == 1 else head


def without_trial_merge(repo: Repository, head: Head, pull_tip: str) -> Head:
    """Actions checks out GitHub's own merge of the pull request into its base."""
    if head.local_branch or head.commit == pull_tip:
        return head
    merged = repo.find_commit(f"{head.commit}^2")
    refs = [os.environ.get("GITHUB_REF", ""), *_refs_at(repo, head.commit)]
    is_trial = any(_PULL_REF.fullmatch(ref) and ref.endswith("/merge") for ref in refs)
    return replace(head, commit=merged) if merged and (merged == pull_tip or is_trial) else head


def _refs_at(repo: Repository, commit: str) -> list[str]:
    return repo.git("for-each-ref", "--format=%(refname)", f"--points-at={commit}").text.split()


def _number_in_event() -> int | None:
    try:
        event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
        return int(event["pull_request"]["number"])
    except (KeyError, OSError, TypeError, ValueError):
        return None
