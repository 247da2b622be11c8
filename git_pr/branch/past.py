"""Which files commits changed: the branch's own, and those before it."""

from collections.abc import Collection, Sequence

from git_pr.branch.limits import limits
from git_shared.git.commits import Commit
from git_shared.git.repository import Repository

_MOST_COMMITS = 500  # whose files are looked up
_OFFLINE = {"GIT_ALLOW_PROTOCOL": "none"}  # a clone without old trees would fetch them one by one


def earlier_changes(repo: Repository, commit: str, paths: Sequence[str]) -> list[set[str]]:
    """The paths of each recent commit that touched one of these, newest first."""
    if not paths:
        return []
    # Listed first, since a walk for the paths alone would not stop before the first commit.
    recent = repo.git("rev-list", "--no-merges", f"-{limits().earlier_commits}", commit).stdout
    listing = repo.git(
        *("-c", "log.follow=false", "-c", "log.showRoot=false"),
        *("--literal-pathspecs", "log", "--no-walk=unsorted", "--stdin"),
        *(f"-{limits().earlier_changes}", "--full-diff", "--name-only", "--no-renames", "-z"),
        *("--no-show-signature", "--no-notes", "--format=%x01", "--", *paths),
        stdin=recent,
        env=_OFFLINE,
        check=False,
    )
    entries = listing.text.split("\x01\0\n")[1:] if listing.status == 0 else []
    return [set(entry.split("\0")[:-1]) for entry in entries]


def changed_lines(
    repo: Repository, commits: Sequence[Commit], excluded: Collection[str]
) -> dict[str, dict[str, set[str]]]:
    """By commit, the lines that it adds (`+`) and removes (`-`), without their margins."""
    patch = repo.git(
        *("diff-tree", "--stdin", "-p", "-U0", "--no-ext-diff", "--no-textconv", "--"),
        *(f":(top,exclude,literal){path}" for path in excluded),
        stdin="".join(f"{commit.id}\n" for commit in commits).encode(),
        env=_OFFLINE,
        check=False,
    )
    changed: dict[str, dict[str, set[str]]] = {one.id: {"+": set(), "-": set()} for one in commits}
    sides: dict[str, set[str]] = {}
    for line in patch.text.split("\n") if patch.status == 0 else ():
        sides = changed.get(line, sides)
        if line[:1] in sides and not line.startswith(("+++ ", "--- ")):
            sides[line[0]].add(line[1:].strip())
    return changed


def touched_paths(repo: Repository, commits: Sequence[Commit]) -> dict[str, set[str]]:
    """The paths that each commit changes. Only trees are read, so a blobless clone stays so."""
    ids = {commit.id for commit in commits if not commit.is_merge}
    if not 1 < len(ids) <= _MOST_COMMITS:
        return {}
    command = ("diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-renames", "--root")
    listing = repo.git(*command, stdin="".join(f"{oid}\n" for oid in ids).encode()).text
    touched: dict[str, set[str]] = {}
    paths: set[str] = set()
    for field in filter(None, listing.split("\0")):
        if field in ids:
            paths = touched[field] = set()
        else:
            paths.add(field)
    return touched
