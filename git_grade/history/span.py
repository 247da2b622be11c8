"""Which commits since a review are fixes, and which changes came from elsewhere."""

from msgspec import Struct
from msgspec.structs import replace

from git_grade.history.bases import fork_point, likely_bases
from git_grade.history.rewritten import find_carrier, fingerprint, last_shared, picked_from
from git_grade.review import FixRange
from git_shared.errors import Failure
from git_shared.git.commits import Commit, commits_in
from git_shared.git.repository import Repository


class Span(Struct, frozen=True):
    head: str
    commits: tuple[Commit, ...]
    foreign: tuple[tuple[str, str], ...] = ()  # each from one commit to another
    note: str = ""  # for the user, when the history is not a plain line


def span_since(repo: Repository, reviewed: str, branch: FixRange) -> Span:
    common = repo.merge_base(reviewed, branch.head)
    if common == reviewed:
        return _without_picks(repo, _continued(repo, reviewed, branch), branch.bases)
    if common is None and repo.is_shallow():
        raise Failure("this clone is too shallow to reach the review; run: git fetch --unshallow")
    if common == branch.head and branch.is_tip:
        raise Failure(
            f"the head {branch.head[:7]} is older than the reviewed commit {reviewed[:7]};"
            " push or fetch the fixes, or pass --head"
        )
    return _rewritten(repo, reviewed, branch, common)


def _continued(repo: Repository, reviewed: str, branch: FixRange) -> Span:
    line = commits_in(repo, branch.head, f"^{reviewed}", first_parent=True)
    merges = [commit for commit in line if commit.is_merge]
    if not merges:
        return Span(branch.head, line)
    if not branch.is_tip and (merged := _merged_branch(repo, reviewed, line, branch)):
        span = _continued(repo, reviewed, replace(branch, head=merged))
        return replace(
            span, note=f"the reviewed branch was merged; grading it as it stood at {merged[:7]}"
        )
    bases = tuple(base for base in branch.bases if not repo.is_ancestor(reviewed, base))
    if start := fork_point(repo, branch.head, bases):
        old = repo.merge_base(reviewed, start) or start
        own = commits_in(repo, branch.head, f"^{reviewed}", f"^{start}")
        return Span(branch.head, _without_merges(own), ((old, start),))
    # A merge that brought in the reviewed commit itself, as `git pull` can, has its sides reversed.
    foreign = [_brought_in(repo, reviewed, merge) for merge in merges]
    return Span(branch.head, _without_merges(line), tuple(filter(None, foreign)))


def _without_picks(repo: Repository, span: Span, bases: tuple[str, ...]) -> Span:
    picks = picked_from(repo, bases, span.commits)
    return replace(
        span,
        commits=tuple(each for each in span.commits if each not in picks),
        foreign=(*span.foreign, *((each.parents[0], each.id) for each in picks)),
    )


def _brought_in(repo: Repository, reviewed: str, merge: Commit) -> tuple[str, str] | None:
    return (merge.parents[0], merge.id) if repo.is_ancestor(reviewed, merge.parents[0]) else None


def _merged_branch(
    repo: Repository, reviewed: str, line: tuple[Commit, ...], branch: FixRange
) -> str | None:
    """The tip of the reviewed branch, if `line` is the base that it was merged into."""
    if line[0].parents[:1] == (reviewed,):
        return None
    arrival = next(each for each in line if each.is_merge and repo.is_ancestor(reviewed, each.id))
    bases = branch.bases or likely_bases(repo)
    if bases and not any(repo.is_ancestor(arrival.id, base) for base in bases):
        return None
    return next((side for side in arrival.parents[1:] if repo.is_ancestor(reviewed, side)), None)


def _rewritten(repo: Repository, reviewed: str, branch: FixRange, common: str | None) -> Span:
    """The branch was amended, rebased or squashed, so the reviewed change has a new commit."""
    start, head = _bounds(repo, reviewed, branch, common)
    old = last_shared(repo, reviewed, start) if start else None
    originals = set(map(fingerprint, commits_in(repo, reviewed, f"^{head}")))
    own = _without_merges(commits_in(repo, head, f"^{reviewed}", f"^{start or reviewed}"))
    added = tuple(commit for commit in own if fingerprint(commit) not in originals)
    return Span(
        head,
        commits=added or own,  # an amended commit holds its own fixes
        foreign=((old, start),) if old and start and old != start else (),
        note=f"the branch was rewritten since the review of {reviewed[:7]};"
        f" grading what differs at {head[:7]}, apart from the base",
    )


def _bounds(
    repo: Repository, reviewed: str, branch: FixRange, common: str | None
) -> tuple[str | None, str]:
    """The commit that the rewritten branch starts from, and its last."""
    bases = branch.bases or likely_bases(repo)
    has_landed = any(repo.is_ancestor(branch.head, base) for base in bases)
    fork = None if has_landed else fork_point(repo, branch.head, bases)
    if fork and branch.bases and branch.is_tip:
        return fork, branch.head
    carrier = find_carrier(repo, reviewed, branch, has_landed=has_landed)
    if not carrier and branch.is_tip and not has_landed:
        return fork or common, branch.head
    if not carrier:
        # Graded anyway, the change would look undone, and every fault in it fixed.
        raise Failure(
            f"{branch.head[:7]} holds neither the reviewed commit {reviewed[:7]} nor a copy of it;"
            " switch to the reviewed branch, or name it with --head"
        )
    if has_landed:
        return carrier.parent, branch.head if branch.is_tip else carrier.last
    # A base that was only guessed may lie far below the real one.
    is_wrong_guess = carrier.parent and not (
        branch.bases or (fork and repo.is_ancestor(carrier.parent, fork))
    )
    return carrier.parent if is_wrong_guess or not fork else fork, branch.head


def _without_merges(commits: tuple[Commit, ...]) -> tuple[Commit, ...]:
    return tuple(commit for commit in commits if not commit.is_merge)
