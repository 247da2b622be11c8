"""Which commits since a review are fixes, and which changes came from elsewhere."""

from dataclasses import dataclass, replace

from git_grade.history.bases import fork_point, likely_bases
from git_grade.history.rewritten import Carrier, find_carrier, fingerprint
from git_grade.review import Branch
from git_shared.errors import Failure
from git_shared.git.commits import Commit, commits_in
from git_shared.git.repository import Repository


@dataclass(frozen=True)
class Span:
    head: str
    commits: tuple[Commit, ...]
    foreign: tuple[tuple[str, str], ...] = ()  # each from one commit to another
    note: str = ""  # for the user, when the history is not a plain line


def span_since(repo: Repository, reviewed: str, branch: Branch) -> Span:
    common = repo.merge_base(reviewed, branch.head)
    if common == reviewed:
        return _continued(repo, reviewed, branch)
    if common is None and repo.is_shallow():
        raise Failure("this clone is too shallow to reach the review; run: git fetch --unshallow")
    if common == branch.head and branch.is_tip:
        raise Failure(
            f"the head {branch.head[:7]} is older than the reviewed commit {reviewed[:7]};"
            " push or fetch the fixes, or pass --head"
        )
    return _rewritten(repo, reviewed, branch, common)


def _continued(repo: Repository, reviewed: str, branch: Branch) -> Span:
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


def _brought_in(repo: Repository, reviewed: str, merge: Commit) -> tuple[str, str] | None:
    return (merge.parents[0], merge.id) if repo.is_ancestor(reviewed, merge.parents[0]) else None


def _merged_branch(
    repo: Repository, reviewed: str, line: tuple[Commit, ...], branch: Branch
) -> str | None:
    """The tip of the reviewed branch, if `line` is the base that it was merged into."""
    if line[0].parents[:1] == (reviewed,):
        return None
    arrival = next(each for each in line if each.is_merge and repo.is_ancestor(reviewed, each.id))
    bases = branch.bases or likely_bases(repo)
    if bases and not any(repo.is_ancestor(arrival.id, base) for base in bases):
        return None
    return next((side for side in arrival.parents[1:] if repo.is_ancestor(reviewed, side)), None)


def _rewritten(repo: Repository, reviewed: str, branch: Branch, common: str | None) -> Span:
    """The branch was amended, rebased or squashed, so the reviewed change has a new commit."""
    bases = branch.bases or likely_bases(repo)
    apart = tuple(base for base in bases if not repo.is_ancestor(branch.head, base))
    start = fork_point(repo, branch.head, apart)
    has_landed = len(apart) < len(bases)
    carrier = None
    if not (branch.is_tip and branch.bases and start and not has_landed):
        carrier = _carrier(repo, reviewed, branch, common, has_landed)
    head = carrier.last if carrier and has_landed and not branch.is_tip else branch.head
    if carrier and (has_landed or not branch.bases or not start):
        is_newer = start and not has_landed and repo.is_ancestor(carrier.parent, start)
        start = start if is_newer else carrier.parent
    old = repo.merge_base(reviewed, start) if start else None
    originals = {
        fingerprint(each) for each in commits_in(repo, reviewed, *([f"^{old}"] if old else []))
    }
    own = commits_in(repo, head, f"^{reviewed}", *([f"^{start}"] if start else []))
    return Span(
        head,
        tuple(each for each in _without_merges(own) if fingerprint(each) not in originals)
        or own[-1:],
        ((old, start),) if old and start and old != start else (),
        f"the branch was rewritten since the review of {reviewed[:7]};"
        f" grading what differs at {head[:7]}, apart from the base",
    )


def _carrier(
    repo: Repository, reviewed: str, branch: Branch, common: str | None, has_landed: bool
) -> Carrier:
    """Without it the reviewed change would look undone, and every fault in it fixed."""
    carrier = find_carrier(repo, reviewed, branch, common)
    if carrier:
        return carrier
    if branch.is_tip and common and not has_landed:
        return Carrier(common, branch.head)
    raise Failure(
        f"{branch.head[:7]} holds neither the reviewed commit {reviewed[:7]} nor a copy of it;"
        " switch to the reviewed branch, or name it with --head"
    )


def _without_merges(commits: tuple[Commit, ...]) -> tuple[Commit, ...]:
    return tuple(commit for commit in commits if not commit.is_merge)
