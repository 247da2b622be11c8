"""Finding the review that the user means."""

import re
from dataclasses import replace

from git_grade.review import Review
from git_grade.sources.request import Request, Source
from git_shared.errors import Failure
from git_shared.git.repository import Repository

_NUMBER = re.compile(r"#?([1-9][0-9]{0,8})")


def find_review(repo: Repository, request: Request) -> Review:
    review = _read(repo, request)
    branch = (
        replace(review.branch, bases=(repo.commit(request.base),))
        if request.base
        else review.branch
    )
    return replace(review, branch=branch, files=(*review.files, *filter(None, [request.fixes])))


def _read(repo: Repository, request: Request) -> Review:
    """Each source is imported only when it is used, as each has heavy needs of its own."""
    if request.report and request.since:
        from git_grade.sources.report_file import file_review

        return file_review(repo, request.report, request.since, request)
    number = _NUMBER.fullmatch(request.pr or "")
    if request.pr and not number:
        raise Failure(f"'{request.pr}' is not the number of a PR on GitHub; see: gh pr list")
    if request.source is Source.GITHUB:
        from git_grade.sources.github import github_review

        return github_review(repo, int(number[1]) if number else None, request)
    from git_grade.sources.swarm import swarm_review

    return swarm_review(repo, int(number[1]) if number else None, request)
