"""What every source of reviews needs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from git_grade.findings import Finding
from git_grade.reading.conversation import Thread, read_threads
from git_grade.reading.fixes_comment import is_fixes_comment, read_fixes_comment
from git_grade.review import Claim
from git_grade.sources.request import Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.grade_scale import NO_FINDINGS
from git_shared.text import MEGABYTE, read_text

LARGEST_DOCUMENT = 2 * MEGABYTE
MOST_FINDINGS = 2000


def require_findings(findings: Sequence[Finding], where: str, doubts: Sequence[str] = ()) -> None:
    if not findings:
        raise Failure("; ".join([f"{NO_FINDINGS} {where}", *doubts]))
    if len(findings) > MOST_FINDINGS:
        raise Failure(
            f"{len(findings)} findings are over the limit of {MOST_FINDINGS}; split the review"
        )


def reviewed_commit(repo: Repository, commit: str) -> str:
    if found := repo.find_commit(commit):
        return found
    remedy = "git fetch --unshallow" if repo.is_shallow() else f"git fetch origin {commit}"
    raise Failure(
        f"the reviewed commit {commit[:7]} is gone from this clone; run '{remedy}',"
        " or name the commit that replaced it with --since"
    )


def listed_claims(
    file: Path | None, comments: Sequence[str], findings: Sequence[Finding]
) -> dict[int, Claim] | None:
    """The claims of the fixes comment, if there is one: the file, else the latest posted."""
    body = (
        read_text(file, LARGEST_DOCUMENT)
        if file
        else next(filter(is_fixes_comment, reversed(comments)), None)
    )
    if body is None:
        return None
    comment = read_fixes_comment(body, findings)
    if comment.unmatched:
        count = len(comment.unmatched)
        others = f" (and {count - 1} more)" if count > 1 else ""
        warn(f"the fixes comment has '{comment.unmatched[0]}'{others}, which is no one finding")
    elif not comment.claims:
        warn("the fixes comment lists nothing as fixed or skipped")
    return comment.claims


def discussed(
    repo: Repository,
    threads: Sequence[Thread],
    comments: Sequence[str],
    request: Request,
    where: str,
) -> tuple[tuple[Finding, ...], dict[int, Claim]]:
    """The findings among review comments, and the claims of the replies and the fixes comment."""
    findings, replied = read_threads(threads)
    require_findings(findings, where)
    commits = {
        commit: repo.commit(request.since) if request.since else reviewed_commit(repo, commit)
        for commit in dict.fromkeys(finding.reviewed for finding in findings)
    }
    findings = tuple(replace(each, reviewed=commits[each.reviewed]) for each in findings)
    # A posted list may number the findings of some other review, so it cannot convict.
    listed = listed_claims(request.fixes, comments, findings) or {}
    if request.fixes:
        return findings, replied | listed
    return findings, {n: replace(claim, is_certain=False) for n, claim in listed.items()} | replied
