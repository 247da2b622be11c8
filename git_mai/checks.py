"""Recording what a CI job found."""

from git_mai.review import refuse_closed
from git_shared.console import warn
from git_shared.errors import Failure
from git_shared.notes import drafts
from git_shared.notes.drafts import Draft
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.model import Check, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.writing import add


def report(
    pulls: PullRequests, pull: PullRequest, name: str, *, passed: bool, url: str, head: str | None
) -> Check:
    now = current_snapshot(pulls, pull)
    if now is None:
        raise Failure(f"no commit of {pull.source} or {pull.target} is here; fetch them")
    tested = pulls.repo.commit(head) if head else _other_checkout(pulls, pull, now)

    def plan(fresh: PullRequest) -> list[Draft]:
        refuse_closed(fresh)
        return [drafts.check_result(fresh, name, passed=passed, url=url)]

    add(pulls, pull, plan, now._replace(source=tested or now.source))
    if tested not in (None, now.source):
        warn(f"this result does not count for the PR's present tip, {now.source[:12]}")
    return pulls.get(pull.id).checks[-1]


def _other_checkout(pulls: PullRequests, pull: PullRequest, now: Snapshot) -> str | None:
    """A job tests what it has checked out, which can be older or newer than the tip known here."""
    repo = pulls.repo
    here, branch = repo.find_commit("HEAD"), repo.current_branch()
    if not here or here == now.source or branch not in (None, pull.source) or not repo.work_tree:
        return None
    if branch:
        return here
    target = pulls.branches.newest(pull.target)
    is_on_target = pulls.database.is_ancestor(here, target.commit if target else now.target)
    parents = repo.git("rev-parse", f"{here}^@").text.split()
    is_trial_merge = len(parents) > 1 and now.source in parents
    return None if is_trial_merge or is_on_target else here
