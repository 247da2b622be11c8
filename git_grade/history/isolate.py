"""The fixes since each reviewed commit, and nothing else."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from git_grade.fixes import Fixes
from git_grade.history.replay import replay
from git_grade.history.scratch import ScratchRepository
from git_grade.history.span import Span, span_since
from git_grade.review import Review
from git_shared.console import warn
from git_shared.git.changes import changes_between
from git_shared.git.repository import Repository

_REVIEW_FOLDER = re.compile(r"docs/reviews/PR-\d+/", re.IGNORECASE)


@contextmanager
def isolated_fixes(
    repo: Repository, review: Review
) -> Iterator[tuple[Repository, dict[str, Fixes]]]:
    """The fixes by reviewed commit, and the repository from which their trees can be read."""
    reviewed = dict.fromkeys(finding.reviewed for finding in review.findings)
    spans = {commit: span_since(repo, commit, review.branch) for commit in reviewed}
    if note := next((span.note for span in spans.values() if span.note), ""):
        warn(note)
    with ExitStack() as cleanup:
        before = {commit: commit for commit in spans}
        if any(span.foreign for span in spans.values()):
            from tempfile import TemporaryDirectory

            folder = cleanup.enter_context(TemporaryDirectory(prefix="git-grade-"))
            repo = ScratchRepository(repo, Path(folder))
            before = {commit: _with_foreign(repo, commit, span) for commit, span in spans.items()}
        fixes = {
            commit: _fixes(repo, review, commit, before[commit], span)
            for commit, span in spans.items()
        }
        if not any(each.changes for each in fixes.values()):
            warn(
                "no fix commits since the review; a finding is a MISS unless its skip is justified"
            )
        yield repo, fixes


def _with_foreign(repo: ScratchRepository, reviewed: str, span: Span) -> str:
    tree = reviewed
    for old, new in span.foreign:
        tree = replay(repo, old, new, onto=tree, outcome=span.head)
    return tree


def _fixes(repo: Repository, review: Review, reviewed: str, before: str, span: Span) -> Fixes:
    own_files = {path.resolve() for path in review.files}
    changes = tuple(
        change
        for change in (changes_between(repo, before, span.head) if span.commits else ())
        if not _REVIEW_FOLDER.match(change.path) and repo.root / change.path not in own_files
    )
    return Fixes(reviewed, before, span.head if span.commits else before, changes, span.commits)
