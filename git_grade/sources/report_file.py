"""Any Markdown review, named with --report."""

from pathlib import Path

from git_grade.parsing.report import read_report
from git_grade.review import FixRange, Review
from git_grade.sources.common import listed_claims, read_document, require_findings
from git_grade.sources.request import Request
from git_shared.git.repository import Repository


def file_review(repo: Repository, path: Path, since: str, request: Request) -> Review:
    branch = FixRange(repo.commit(request.head or "HEAD"))
    report = read_report(read_document(path), repo.commit(since))
    require_findings(report.findings, f"in {path}", report.doubts)
    return Review(
        pr=None,
        title=report.title or path.name,
        findings=report.findings,
        branch=branch,
        claims=listed_claims(request.fixes, (), report.findings) or {},
        doubts=report.doubts,
        files=(path,),
    )
