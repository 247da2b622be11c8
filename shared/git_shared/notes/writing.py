"""Creating a pull request and changing what it says."""

from collections.abc import Callable, Sequence

from git_shared.errors import Failure
from git_shared.notes.clock import random_id
from git_shared.notes.drafts import Draft, change
from git_shared.notes.journal import Entry, record
from git_shared.notes.merge_state import current_snapshot
from git_shared.notes.model import DEFAULT_TARGET, NO_LEVELS, Levels, PullRequest, Snapshot
from git_shared.notes.pulls import PullRequests
from git_shared.notes.records import Edge, Record
from git_shared.text import one_line


def create(
    pulls: PullRequests,
    *,
    target: str = DEFAULT_TARGET,
    source: str | None = None,
    title: str = "",
    body: str = "",
    reviewer: str = "",
    labels: Sequence[str] = (),
    priority: int = 0,
    levels: Levels | None = None,
) -> PullRequest:
    """Open a pull request from `source`, by default the current branch."""
    named = source or pulls.repo.current_branch()
    if named is None:
        raise Failure("not on a branch (detached HEAD); switch to the branch to be merged")
    source, target = pulls.branches.short_name(named), pulls.branches.short_name(target)
    snapshot = _opening_snapshot(pulls, source, target)
    title = title.strip() or f"{source} → {target}"
    draft = {
        "kind": "pr",
        "title": title,
        "priority": priority,
        "assignee": reviewer,
        "tags": list(dict.fromkeys(labels)),
        "edges": [Edge("targets", "path", source), Edge("targets", "path", target)],
        "body": body or f"# {title}\n\nMerge `{source}` into `{target}`.",
        "levels": levels.as_json() if levels and levels != NO_LEVELS else None,
    }

    def plan() -> list[Entry]:
        refuse_second(pulls, source, target)
        return [Entry(None, [draft | {"id": random_id()}], snapshot)]

    return pulls.get(record(pulls, plan)[0].id)


def created_line(pull: PullRequest) -> str:
    return f"{pull.id}  {one_line(pull.source)} → {one_line(pull.target)}"


def refuse_second(pulls: PullRequests, source: str, target: str) -> None:
    if other := pulls.open_for(source, target):
        raise Failure(
            f"{other.id} is already open for {source} → {target}; "
            f"see it with: git mai pr show {other.id}"
        )


def revise(
    pulls: PullRequests,
    pull: PullRequest,
    *,
    title: str | None = None,
    body: str | None = None,
    reviewer: str | None = None,
    labels: Sequence[str] | None = None,
    levels: Levels | None = None,
    more: Callable[[PullRequest], list[Draft]] = lambda _: [],
) -> PullRequest:
    """Change what is given and differs, in one write with the records of `more`."""

    def drafts(now: PullRequest) -> list[Draft]:
        texts = [("title", title, now.title), ("assignee", reviewer, now.reviewer)]
        found = [
            change(now.id, key, value=new) for key, new, old in texts if new not in (None, old)
        ]
        if body not in (None, now.body):
            found.append(change(now.id, "body", body=body))
        if labels is not None:
            # One by one and against what the caller saw, so that others' labels are kept.
            steps = [f"-{label}" for label in pull.labels if label not in labels]
            steps += [f"+{label}" for label in dict.fromkeys(labels) if label not in pull.labels]
            found += [change(now.id, "tags", value=step) for step in steps]
        if levels is not None and levels != now.levels:
            found.append(change(now.id, "levels", levels=levels.as_json()))
        return found + more(now)

    add(pulls, pull, drafts)
    return pulls.get(pull.id)


def add(
    pulls: PullRequests,
    pull: PullRequest,
    drafts: Callable[[PullRequest], Sequence[Draft]],
    snapshot: Snapshot | None = None,
) -> list[Record]:
    """Store the records drafted for the pull request as it is at the moment of writing."""

    def plan() -> list[Entry]:
        now = pulls.get(pull.id)
        return [Entry(now, drafts(now), snapshot or current_snapshot(pulls, now))]

    return record(pulls, plan)


def _opening_snapshot(pulls: PullRequests, source: str, target: str) -> Snapshot:
    tips = pulls.branches.all_tips([source, target])
    if not tips[source]:
        if source == pulls.repo.current_branch():
            raise Failure(f"{source} has no commits yet; commit something first")
        raise Failure(f"source branch '{source}' not found; a PR is made from a branch")
    if source == target:
        raise Failure(
            f"source and target are the same branch ({source}); "
            "switch to the branch to be merged, or name another target"
        )
    if not tips[target]:
        raise Failure(f"unknown target: branch '{target}' not found; fetch it, or name another")
    if (source + target).encode(errors="replace").decode() != source + target:
        raise Failure("a branch's name is not UTF-8, which notes cannot hold; rename the branch")
    return pulls.branches.snapshot_at(tips[source][0].commit, tips[target])
