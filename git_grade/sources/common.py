"""What every source of reviews needs."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from git_grade.findings.finding import Finding
from git_grade.parsing.conversation import Thread, read_threads
from git_grade.parsing.fixes_comment import is_fixes_comment, read_fixes_comment
from git_grade.review import Claim
from git_grade.sources.request import NoFindings, Request
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.files import read_text
from git_shared.git.repository import Repository
from git_shared.text import MEGABYTE

_LARGEST_DOCUMENT = 2 * MEGABYTE
_MOST_LINES = 20_000
_MOST_FINDINGS = 2000


def read_document(path: Path) -> str:
    return within_limits(read_text(path, _LARGEST_DOCUMENT), path)


def within_limits(text: str, path: Path) -> str:
    if len(text) > _LARGEST_DOCUMENT:
        raise Failure(f"{path} is over the limit of {_LARGEST_DOCUMENT // MEGABYTE} MB; shorten it")
    if text.count("\n") > _MOST_LINES:
        raise Failure(f"{path} is over the limit of {_MOST_LINES:,} lines; shorten it")
    return text


def require_findings(findings: Sequence[Finding], where: str, doubts: Sequence[str] = ()) -> None:
    if not findings:
        refusal = Failure if doubts else NoFindings  # what was not read is not an empty review
        raise refusal("; ".join([f"No findings to grade {where}", *doubts]))
    if len(findings) > _MOST_FINDINGS:
        raise Failure(
            f"{len(findings)} findings are over the limit of {_MOST_FINDINGS}; split the review"
        )


def reviewed_commit(repo: Repository, commit: str) -> str:
    if not commit:
        raise Failure("the commit that a comment was written on is lost; name one with --since")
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
    posted = next(filter(is_fixes_comment, reversed(comments)), None)
    body = read_document(file) if file else posted
    if body is None:
        return None
    comment = read_fixes_comment(body, findings)
    if comment.unmatched:
        count = len(comment.unmatched)
        others = f" (and {count - 1} more)" if count > 1 else ""
        warn(f"no finding matches '{comment.unmatched[0]}'{others} in the fixes comment")
    elif not comment.claims:
        warn("the fixes comment lists nothing as fixed or skipped")
    return comment.claims


def discussed(
    repo: Repository,
    threads: Sequence[Thread],
    comments: Sequence[str],
    request: Request,
    where: str,
    doubts: Sequence[str] = (),
) -> tuple[tuple[Finding, ...], dict[int, Claim]]:
    """The findings among review comments, and the claims of the replies and the fixes comment."""
    findings, replied = read_threads(threads)
    require_findings(findings, where, doubts)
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
