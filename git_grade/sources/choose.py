"""Finding the review that the user means.

Each source is imported only when it is used, as each has slow imports of its own.
"""

import re

from msgspec.structs import replace

from git_grade.review import Review
from git_grade.sources.request import Request, ReviewOrigin
from git_shared.errors import Failure
from git_shared.git.repository import Repository

_NUMBER = re.compile(r"#?([1-9][0-9]{0,8})")


def find_review(repo: Repository, request: Request) -> Review:
    review = _from_file(repo, request) or _from_mai(repo, request) or _from_github(repo, request)
    if request.base:
        review = replace(review, branch=replace(review.branch, bases=(repo.commit(request.base),)))
    return replace(review, files=(*review.files, *filter(None, [request.fixes])))


def _from_file(repo: Repository, request: Request) -> Review | None:
    if not (request.report and request.since):
        return None
    from git_grade.sources.report_file import file_review

    return file_review(repo, request.report, request.since, request)


def _from_mai(repo: Repository, request: Request) -> Review | None:
    is_named = request.source is ReviewOrigin.MAI
    if not is_named and (request.source or not _may_be_mai(repo, request.pr)):
        return None
    from git_grade.sources.mai import mai_review
    from git_shared.notes.pulls import PullRequests

    pulls = PullRequests(repo)
    branch = repo.current_branch() or ""
    pull = pulls.find(request.pr) if request.pr else pulls.latest_for(branch)
    if not pull and is_named:
        raise Failure("No PR found. Usage: git grade [PR]; list the ids with: git mai pr")
    # A closed one may be an older use of the branch's name, so a pr-swarm review goes first.
    if not pull or not (is_named or request.pr or pull.is_open or _is_unreviewed(repo, branch)):
        return None
    return mai_review(pulls, pull, request)


def _may_be_mai(repo: Repository, pr: str | None) -> bool:
    if pr:
        return not _NUMBER.fullmatch(pr)
    return bool(repo.git("for-each-ref", "--count=1", "refs/notes/maitake*").stdout)


def _is_unreviewed(repo: Repository, branch: str) -> bool:
    from git_grade.sources.swarm_state import number_reviewed_on

    return number_reviewed_on(repo, branch) is None


def _from_github(repo: Repository, request: Request) -> Review:
    """A PR on GitHub, reviewed in its threads or by pr-swarm."""
    given = _NUMBER.fullmatch(request.pr or "")
    if request.pr and not given:
        raise Failure(f"'{request.pr}' is not the number of a PR on GitHub; see: gh pr list")
    number = int(given[1]) if given else None
    if request.source is ReviewOrigin.GITHUB:
        from git_grade.sources.github import github_review

        return github_review(repo, number, request)
    from git_grade.sources.swarm import swarm_review

    return swarm_review(repo, number, request)
