"""Any saved review, named with --report."""

from pathlib import Path

from git_grade.parsing.saved import json_in, read_json, read_markdown
from git_grade.review import FixRange, Review
from git_grade.sources.common import listed_claims, require_findings, within_limits
from git_grade.sources.request import Request
from git_shared.files import read_text
from git_shared.git.repository import Repository


def file_review(repo: Repository, path: Path, since: str, request: Request) -> Review:
    branch = FixRange(repo.commit(request.head or "HEAD"))
    text, reviewed = read_text(path), repo.commit(since)
    if value := json_in(text):
        report = read_json(value, reviewed, str(path))
    else:
        report = read_markdown(within_limits(text, path), reviewed)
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
