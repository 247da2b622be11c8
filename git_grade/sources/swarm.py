"""A pr-swarm review: a compiled report in the work tree, and a fixes comment on the PR."""

from typing import TYPE_CHECKING

from git_grade.history.bases import tips_of
from git_grade.parsing.report import read_report
from git_grade.review import FixRange, Review
from git_grade.sources.common import (
    listed_claims,
    read_document,
    require_findings,
    reviewed_commit,
)
from git_grade.sources.request import Request
from git_grade.sources.swarm_state import State, number_reviewed_on, read_state
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.git.repository import Repository

if TYPE_CHECKING:
    from git_grade.sources.pull_commits import Online


def swarm_review(repo: Repository, number: int | None, request: Request) -> Review:
    if number is None:
        number, online = _current(repo, request)
        state = read_state(repo, number)
    else:
        state = read_state(repo, number)
        online = None if request.is_offline else _asked(repo, number)
    if online and not request.since:
        online.fetch(state.reviewed)
    reviewed = (
        repo.commit(request.since) if request.since else reviewed_commit(repo, state.reviewed)
    )
    report = read_report(read_document(state.report), reviewed)
    require_findings(report.findings, f"in {state.report.relative_to(repo.root)}", report.doubts)
    branch = (
        online.branch(request.head)
        if online
        else _local_branch(repo, state, number, reviewed, request.head)
    )
    claims = listed_claims(request.fixes, online.comments if online else (), report.findings)
    if claims is None:
        warn("No 'Review Fixes Applied' comment found. Grading from diff only.")
    return Review(
        pr=number,
        title=state.title or (online.pr.title if online else ""),
        findings=report.findings,
        branch=branch,
        claims=claims or {},
        doubts=report.doubts,
        card_path=state.folder / "grade-report.md",
    )


def _current(repo: Repository, request: Request) -> "tuple[int, Online | None]":
    """The current branch's PR, from GitHub or else from the reviews at hand."""
    cause = ""
    if not request.is_offline:
        try:
            online = _online(repo, None)
            return online.pr.number, online
        except Failure as error:
            cause = str(error)
    branch = repo.current_branch()
    number = number_reviewed_on(repo, branch) if branch else None
    if number is None:
        raise Failure(f"No PR found. Usage: git grade [PR_NUMBER]{f' ({cause})' if cause else ''}")
    if cause:
        warn(f"grading without GitHub: {cause}")
    return number, None


def _asked(repo: Repository, number: int) -> "Online | None":
    try:
        return _online(repo, number)
    except Failure as error:
        warn(f"grading without GitHub: {error}")
        return None


def _online(repo: Repository, number: int | None) -> "Online":
    from git_grade.sources.pull_commits import Online

    return Online(repo, number)


def _local_branch(
    repo: Repository, state: State, number: int, reviewed: str, head: str | None
) -> FixRange:
    """HEAD, unless the reviewed branch is still here and HEAD does not continue it."""
    bases, mark = tips_of(repo, state.base), f"(#{number})"
    if head:
        return FixRange(repo.commit(head), bases, merge_mark=mark)
    here = repo.commit("HEAD")
    tips = tips_of(repo, state.branch)
    if tips and here not in tips and (here in bases or not repo.is_ancestor(reviewed, here)):
        here = tips[0]
    return FixRange(here, bases, is_tip=here in tips, merge_mark=mark)
