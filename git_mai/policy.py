"""A team's `.git-mai.yml`. It is read from the target, so a PR cannot lower its own bar."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from git_mai.naming import counted, named
from git_mai.review import is_outdated
from git_shared import __version__
from git_shared.errors import Failure
from git_shared.notes.branches import as_targets
from git_shared.notes.model import Comment, PullRequest, writer_of
from git_shared.notes.pulls import PullRequests
from git_shared.team_file import Mistake, entries, load, text_of

FILE_NAME = ".git-mai.yml"
METHODS = ("merge", "squash", "rebase")
_NAMES = (FILE_NAME, ".git-mai.yaml")


class Policy(NamedTuple):
    approvals: int = 0
    checks: tuple[str, ...] = ()
    min_grade: str | None = None
    merge: tuple[str, ...] = METHODS  # the first is the default


def policy_for(pulls: PullRequests, branch: str) -> Policy:
    """Remembered by the file's content: loading a YAML parser would slow every `show`."""
    blob = _newest_file(pulls, branch)
    if blob is None:
        return Policy()
    key = f"policy {__version__} {blob}"
    if memo := pulls.index.recall([key]).get(key):
        count, checks, min_grade, merge = json.loads(memo)
        return Policy(count, tuple(checks), min_grade, tuple(merge))
    try:
        if (data := pulls.database.read([blob]).get(blob)) is None:
            raise Mistake("it cannot be read")
        policy = parse_policy(text_of(data))
    except Mistake as mistake:
        step = f"correct the file in a commit on {branch}"
        raise Failure(f"{FILE_NAME}: {mistake}; {step}") from mistake
    pulls.index.remember({key: json.dumps(policy)})
    return policy


def parse_policy(text: str) -> Policy:
    given = dict(entries(load(text), "", Policy._fields))
    approvals = given.get("approvals", 0)
    if type(approvals) is not int or not 0 <= approvals <= 100:
        raise Mistake("approvals: must be a whole number from 0 to 100")
    methods = tuple(name.lower() for name in _names(given.get("merge", list(METHODS)), "merge"))
    if not methods or not set(methods) <= set(METHODS):
        raise Mistake("merge: must be merge, squash or rebase, or a list of those")
    checks = _names(given.get("checks", []), "checks")
    return Policy(approvals, checks, _letter(given.get("min_grade")), methods)


def approvals(pull: PullRequest, head: str | None) -> list[Comment]:
    """Of each reviewer but the author, the last verdict, if it accepts this very tip."""
    last = {writer_of(c.record): c for c in pull.comments if c.verdict is not None}
    return [
        verdict
        for verdict in last.values()
        if verdict.verdict
        and verdict.snapshot
        and not is_outdated(verdict, head)
        and not pull.is_by_author(verdict.record)
    ]


def unmet(policy: Policy, pull: PullRequest, head: str | None) -> Iterator[str]:
    """What the policy asks for and the pull request lacks, the grade aside."""
    if (count := len(approvals(pull, head))) < policy.approvals:
        yield f"{counted(policy.approvals, 'approval')} of this tip by others (it has {count})"
    passed = {check.name.casefold() for check in pull.checks_on(head) if check.passed}
    if lacking := [name for name in policy.checks if name.casefold() not in passed]:
        yield f"the check{'s' * (len(lacking) > 1)} {named(lacking)} to pass on this tip"


def _newest_file(pulls: PullRequests, branch: str) -> str | None:
    """A local target that lags behind its fetched copy must not keep an old policy in force."""
    commits = [tip.commit for tip in as_targets(pulls.branches.all_tips([branch])[branch])]
    if not commits:
        return None
    newest = commits[0]
    for copy in commits[1:]:
        fork = pulls.database.merge_base(newest, copy)
        if fork != copy and (fork == newest or _file(pulls, copy) != _file(pulls, fork or copy)):
            newest = copy
    return _file(pulls, newest)


def _file(pulls: PullRequests, commit: str) -> str | None:
    """Its blob, under either ending and in any letter case: an overlooked policy is no bar."""
    rows = pulls.repo.git("ls-tree", "-z", "--full-tree", commit).text.split("\0")
    listed = (row.partition("\t") for row in rows)
    blobs = {name: head.rpartition(" ")[2] for head, _, name in listed if name.lower() in _NAMES}
    return blobs.get(FILE_NAME) or next(iter(blobs.values()), None)


def _names(value: object, key: str) -> tuple[str, ...]:
    names: list[object] = value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise Mistake(f"{key}: must be a list of names (put a number or yes/no in quotes)")
    return tuple(str(name).strip() for name in names)


def _letter(value: object) -> str | None:
    if value is None:
        return None
    from git_shared.scoring.grade_scale import letters

    if not isinstance(value, str) or value.strip().upper() not in letters():
        raise Mistake(f"min_grade: must be one of {', '.join(letters())}")
    return value.strip().upper()
