"""The three ways to land. Each goes through git, so hooks, signing and merge drivers apply."""

from typing import NamedTuple

from git_mai.merging.replay import Conflict, replay
from git_mai.merging.work_tree import WorkTree
from git_mai.naming import named
from git_shared.console import tell
from git_shared.errors import Failure
from git_shared.git.repository import Repository
from git_shared.notes.merges import trial
from git_shared.notes.model import PullRequest
from git_shared.text import from_git, one_line

# Spelled out, because the user's settings could otherwise change each of them.
_MERGE = ("merge", "--no-edit", "--no-autostash", "--no-rerere-autoupdate")
_TRUE_MERGE = (*_MERGE, "--no-ff", "--no-squash")
FAST_FORWARD = (*_MERGE, "--ff-only", "--no-squash", "--commit")

_LONGEST_BODY = 20_000  # the message is an argument of git, and those are limited

_Command = tuple[str, ...]


class Plan(NamedTuple):
    taken: str  # the commit whose changes come into the work tree
    commands: list[_Command]


def plan(repo: Repository, pull: PullRequest, method: str, change: trial.Trial) -> Plan:
    """Nothing but objects is written yet. `change.base` is where the PR's own commits begin."""
    onto, head, base = change
    try:
        if method == "rebase":
            taken = replay(repo, base or onto, head, onto)
            if taken == onto:
                raise Failure(f"{pull.target} has all of this already: git mai pr close {pull.id}")
            return Plan(taken, [(*FAST_FORWARD, taken)])
        # Git would also take the commits below the base, which landed otherwise or not at all.
        taken = head if not base or repo.is_ancestor(base, onto) else _own_change(repo, change)
    except Conflict as conflict:
        raise Failure(f"{_advice(pull, str(conflict), method)}; nothing was changed") from conflict
    if method == "squash":
        squash = (*_MERGE, "--squash", "--ff", "--no-commit", taken)
        return Plan(taken, [squash, _squash_commit(repo, pull, base or onto, head)])
    message = f"{one_line(f'Merge {pull.source} into {pull.target}')}\n\n{_trailer(pull)}"
    if taken == head:
        return Plan(head, [(*_TRUE_MERGE, "--commit", "-m", message, head)])
    begin = (*_TRUE_MERGE, "--no-commit", "--strategy=ours", "-m", message, head)
    return Plan(taken, [begin, ("read-tree", "-m", "-u", "HEAD", taken), _commit(message)])


def carry_out(tree: WorkTree, pull: PullRequest, plan: Plan) -> str:
    """Returns what git printed last."""
    tree.refuse_if_in_the_way(plan.taken)
    with tree.undone_on_failure(f"...{plan.taken}"):
        for command in plan.commands:
            done = tree.git(*command, check=False)
            if done.status:
                raise Failure(_why_not(tree, pull, done.stderr or done.stdout))
    for line in from_git(done.stderr).splitlines():  # what hooks said
        tell(line)
    return from_git(done.stdout).rstrip()


def _own_change(repo: Repository, change: trial.Trial) -> str:
    if tree := trial.merged_tree(repo, *change):
        return trial.stand_in(repo, tree, change.onto)
    raise Conflict(f"conflict in {named(trial.conflicts(repo, [change])[0])}")


def _squash_commit(repo: Repository, pull: PullRequest, base: str, head: str) -> _Command:
    flags = ("--reverse", "--no-merges", "--format=%x00%an <%ae>%x00%s%x00%b%x00")
    fields = from_git(repo.git("rev-list", *flags, head, f"^{base}").stdout).split("\0")
    authors, subjects, bodies = fields[1::4], fields[2::4], fields[3::4]
    told = bodies[0].strip() if len(bodies) == 1 else "\n".join(f"* {s}" for s in subjects[:100])
    first, *others = dict.fromkeys(authors or [""])
    trailers = "\n".join([_trailer(pull), *(f"Co-authored-by: {name}" for name in others)])
    has_title = pull.title != f"{pull.source} → {pull.first_target}" or not subjects
    title = one_line(pull.title if has_title else subjects[0])
    message = "\n\n".join(filter(None, [title, told[:_LONGEST_BODY], trailers]))
    return (*_commit(message), *([f"--author={first}"] if first else []))


def _commit(message: str) -> _Command:
    return ("commit", "--cleanup=whitespace", "-m", message)


def _trailer(pull: PullRequest) -> str:
    return one_line(f"PR: {pull.id} — {pull.title}")


def _why_not(tree: WorkTree, pull: PullRequest, said: bytes) -> str:
    if conflicts := tree.conflicts():
        return _advice(pull, f"conflict in {named(conflicts)}", "merge")
    lines = [line for line in from_git(said).splitlines() if not line.startswith("Not committing")]
    return f"merge failed: {' '.join(lines) or 'a hook refused the merge commit'}"


def _advice(pull: PullRequest, conflict: str, method: str) -> str:
    if pull.lowers:
        step = f"run git mai pr restack {pull.lowers[-1].id}"
    elif method == "rebase":
        step = f"rebase {pull.source} on {pull.target}"
    else:
        step = f"merge {pull.target} into {pull.source}"
    return f"merge failed: {conflict}: {step}, resolve it there, and submit again"
