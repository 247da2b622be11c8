"""`git mai` in a repository of 10,000 pull requests."""

import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from itertools import count

from tests.bench import mai_repository
from tests.bench.measure import measure
from tests.support.sandbox import Sandbox

PULL_REQUESTS = 10_000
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
    if options.mai:
        yield from _original(repo, options.mai)


def _original(repo, mai):
    """Its list is left out: at this size it does not finish in two minutes."""
    os.environ["PATH"] += os.pathsep + str(mai.parent)  # where it finds mai-pr
    repo.write({".maitake/plugins.toml": '[plugins]\npr = "mai-pr"\n'})
    for name, *arguments in (["show", OPEN], ["comment", OPEN, "-m", "A remark"]):
        yield measure(f"maitake: {name}", [mai, "pr", name, *arguments], repo.path, runs=3)
