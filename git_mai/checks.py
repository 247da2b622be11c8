"""Recording what a CI job found."""

from git_mai.review import refuse_closed
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.merges import reflogs
from git_shared.notes.model import Check, PullRequest
from git_shared.notes.pulls import PullRequests
from git_shared.notes.writing import add


def report(
    pulls: PullRequests, pull: PullRequest, name: str, *, passed: bool, url: str, head: str | None
) -> Check:
    now = current_snapshot(pulls, pull)
    if now is None:
        raise Failure(f"no commit of {pull.source} or {pull.target} is here; fetch them")
    tested = pulls.repo.commit(head) if head else _earlier_checkout(pulls, pull, now.source)

    def plan(fresh: PullRequest) -> list[Draft]:
        refuse_closed(fresh)
        return [drafts.check_result(fresh, name, passed=passed, url=url)]

    add(pulls, pull, plan, now._replace(source=tested or now.source))
    if tested not in (None, now.source):
        warn(f"this result does not count for the PR's present tip, {now.source[:12]}")
    return pulls.get(pull.id).checks[-1]


def _earlier_checkout(pulls: PullRequests, pull: PullRequest, tip: str) -> str | None:
    """A job tests what it has checked out, even if the branch was fetched again meanwhile."""
    repo = pulls.repo
    here, branch = repo.find_commit("HEAD"), repo.current_branch()
    if here in (None, tip) or branch not in (None, pull.source) or repo.work_tree is None:
        return None
    refs = [each.ref for each in pulls.branches.all_tips([pull.source])[pull.source]]
    former = {commit for ref in refs for commit, _ in reflogs.entries(repo, ref)}
    former |= {snapshot.source for snapshot in pull.snapshots}
    return here if branch or here in former else None
