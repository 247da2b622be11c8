"""`git mai` in a repository of 10,000 pull requests."""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from itertools import count

from tests.bench import mai_repository
from tests.bench.measure import measure
from tests.support.sandbox import Sandbox

PULL_REQUESTS = 10_000
MINE = 20  # to review, besides those that the timing of `create` opens
MEGABYTES = 200
OPEN = mai_repository.make_id("pr 5000")
MERGED = mai_repository.make_id("pr 5001")


def measurements(scratch, options):
    repo = Sandbox(scratch / "notes")
    with ProcessPoolExecutor(1) as elsewhere:  # a child's peak memory starts at its parent's
        elsewhere.submit(mai_repository.build, repo.path, PULL_REQUESTS).result()
    serial = count()

    def drop_index():
        shutil.rmtree(repo.path / ".git" / "mai", ignore_errors=True)

    def move_target():
        repo.git("switch", "-q", "main")
        repo.commit("Move on", {"README.md": f"# Bench {next(serial)}\n"})

    def new_branch():
        repo.branch(f"work-{next(serial)}", "work")

    def ours(name, arguments, target, **more):
        command = ["git", "mai", "pr", *arguments]
        limits = {"target": target, "memory_target": MEGABYTES}
        return measure(f"git mai pr: {name}", command, repo.path, **limits, **more)

    yield ours("first list, no index", [], 40, prepare=drop_index, runs=3)
    yield ours("list", [], 5)
    yield ours("list after the target moved", [], 10, prepare=move_target)
    yield ours("list --json", ["--json"], None, runs=3)
    yield ours("show", ["show", OPEN], 2)
    yield ours("show, merged", ["show", MERGED], 2)
    yield ours("comment", ["comment", OPEN, "-m", "A remark"], 2)
    yield ours("create", ["A title"], 2, prepare=new_branch)
    for number in range(0, PULL_REQUESTS, PULL_REQUESTS // MINE):  # of every age
        repo.git("mai", "pr", "edit", mai_repository.make_id(f"pr {number}"), "-a", "Author")
    status = ["git", "mai", "status"]
    yield measure("git mai status", status, repo.path, target=3, memory_target=MEGABYTES)
    yield measure("git mai status after the target moved", status, repo.path, prepare=move_target)
    yield from _sharing(repo, scratch)
    if options.mai:
        yield from _original(repo, options.mai)


def _sharing(repo, scratch):
    """The remote has every branch, and each open pull request has a round there."""
    hub = Sandbox.init(scratch / "hub", "--bare")
    hub.git("fetch", "-q", repo.path, "refs/heads/*:refs/heads/*")
    hub.git("pack-refs", "--all")
    repo.git("remote", "add", "origin", hub.path.as_uri())
    repo.git("fetch", "-q")
    repo.git("pack-refs", "--all")
    with ProcessPoolExecutor(1) as elsewhere:
        elsewhere.submit(_name_open_tips, repo.path).result()
    yield measure("git fetch, 10,000 branches, before init", ["git", "fetch"], repo.path, runs=3)
    repo.git("mai", "init", "--remote", "origin")
    repo.git("mai", "sync")
    colleague = hub.clone(scratch / "colleague")
    colleague.git("mai", "sync", "origin")

    def comment(clone=repo):
        clone.git("mai", "pr", "comment", OPEN, "-m", "A remark")

    def news():
        comment(colleague)
        colleague.git("mai", "sync", "origin")

    for name, command, target, prepare in (
        ("git fetch, nothing new", "fetch", None, None),
        ("git fetch, a new comment", "fetch", None, news),
        ("git push, a comment to send", "push origin main", None, comment),
        ("git mai sync, nothing new", "mai sync", 10, None),
        ("git mai sync, a comment to send", "mai sync", 15, comment),
    ):
        limits = {"target": target, "memory_target": MEGABYTES}
        yield measure(name, ["git", *command.split()], repo.path, prepare=prepare, runs=3, **limits)


def _name_open_tips(path):
    from git_shared.git.repository import Repository
    from git_shared.notes.drafts import change
    from git_shared.notes.journal import Entry, record
    from git_shared.notes.pulls import PullRequests

    pulls = PullRequests(Repository.discover(path))
    ids = [summary.id for summary in pulls.index.summaries() if summary.is_open]
    record(
        pulls,
        lambda: (
            Entry(pull, [change(pull.id, "head")], pulls.branches.snapshot(*pull.branches))
            for pull in pulls.load(ids)
        ),
    )


def _original(repo, mai):
    """Its list is left out: at this size it does not finish in two minutes."""
    os.environ["PATH"] += os.pathsep + str(mai.parent)  # where it finds mai-pr
    repo.write({".maitake/plugins.toml": '[plugins]\npr = "mai-pr"\n'})
    for name, *arguments in (["show", OPEN], ["comment", OPEN, "-m", "A remark"]):
        yield measure(f"maitake: {name}", [mai, "pr", name, *arguments], repo.path, runs=3)
