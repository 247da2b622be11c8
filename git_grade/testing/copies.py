"""Running the tests in a temporary copy of a tree, and leaving nothing behind."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NoReturn

from git_grade.history.scratch import ScratchRepository
from git_grade.testing.command import SuiteCommand
from git_grade.testing.junit import printed_reports, read_junit, xml_files
from git_grade.testing.results import Result, Run
from git_grade.testing.runners import plain_lines, read_output
from git_shared.console import tell
from git_shared.text import MEGABYTE
from git_shared.tools import process

_LARGEST_OUTPUT = 64 * MEGABYTE
_ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Removed however we end, short of SIGKILL."""

    def leave(number: int, _: object) -> NoReturn:
        for each in before:
            signal.signal(each, signal.SIG_IGN)  # a second one must not cut the clean-up short
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    heeded = [each for each in _ENDINGS if signal.getsignal(each) is not signal.SIG_IGN]
    before = {each: signal.getsignal(each) for each in heeded}
    try:
        for each in before:
            signal.signal(each, leave)
        with TemporaryDirectory(prefix="git-grade-", ignore_cleanup_errors=True) as folder:
            yield Path(folder).resolve()
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


class Copies:
    """Runs the command once on each tree."""

    def __init__(self, repo: ScratchRepository, folder: Path, command: SuiteCommand) -> None:
        self._repo, self._folder, self._command = repo, folder, command
        self._by_tree: dict[str, Run] = {}
        self.runs: list[tuple[str, Run]] = []  # each with where it ran
        # Inside a hook these would lead the tests' own git commands to the user's repository.
        local = repo.git("rev-parse", "--local-env-vars").text.split()
        self._env = dict.fromkeys(local) | {
            "GIT_CEILING_DIRECTORIES": str(folder),
            "GIT_GRADE_WORK_TREE": str(repo.root),
        }
        _offer_node_modules(repo.root, folder)

    def has_run(self, tree: str) -> bool:
        return tree in self._by_tree

    def run(self, tree: str, where: str, *, again: bool = False) -> Run:
        if again or tree not in self._by_tree:
            tell(f"running the tests {where}…")
            started = monotonic()
            with TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as copy:
                self._repo.check_out(tree, Path(copy))
                run = self._run_in(Path(copy))
            tell(f"… {outcome_text(run)} ({monotonic() - started:.0f} s)")
            self._by_tree.setdefault(tree, run)
            self.runs.append((where, run))
            return run
        return self._by_tree[tree]

    def _run_in(self, copy: Path) -> Run:
        text, log = self._command.text, self._folder / "output"
        earlier = xml_files(copy, text)
        with _clock() as clock, log.open("wb") as sink:

            def may_go_on(seconds: float) -> bool:
                clock.show(seconds, self._command.seconds)
                return seconds < self._command.seconds and log.stat().st_size < _LARGEST_OUTPUT

            env = self._env | {"PWD": str(copy)}
            status = process.run_watched(["sh", "-c", text], sink, may_go_on, cwd=copy, env=env)
        if log.stat().st_size >= _LARGEST_OUTPUT:
            return Run(None, {}, f"stopped after {_LARGEST_OUTPUT // MEGABYTE} MB of output")
        if status is None:
            return Run(None, {}, f"stopped at the time limit of {self._command.seconds} s")
        lines = plain_lines(_relative(log.read_bytes(), copy).decode(errors="replace"))
        written = (path for path, at in xml_files(copy, text).items() if earlier.get(path) != at)
        reports = [_relative(path.read_bytes(), copy) for path in written]
        junit = read_junit(reports + printed_reports("\n".join(lines)))
        last_words = next(filter(None, reversed(lines)), "")
        return Run(status, {junit.runner: junit} if junit else read_output(lines, text), last_words)


def _relative(output: bytes, copy: Path) -> bytes:
    """Each copy has its own path, which must not become part of a test's name."""
    return output.replace(os.fsencode(copy) + b"/", b"")


def outcome_text(run: Run) -> str:
    if run.status is None:
        return run.last_words
    counts = [f"{run.count(each)} {each}" for each in Result if run.count(each)]
    if unloaded := sum(len(tally.unloaded) for tally in run.tallies.values()):
        counts.append(f"{unloaded} failed to load")
    return ", ".join(counts) or ("no failure" if run.status == 0 else f"exit status {run.status}")


def _offer_node_modules(work_tree: Path, folder: Path) -> None:
    """Node finds packages above the copies. Caches and a fresh install never reach the user's."""
    installed = work_tree / "node_modules"
    if installed.is_dir():
        (folder / "node_modules").mkdir()
        for package in installed.iterdir():
            if package.name == ".bin" or not package.name.startswith("."):
                (folder / "node_modules" / package.name).symlink_to(package)


class _Clock:
    """The seconds that a run has taken, on a terminal."""

    def __init__(self) -> None:
        self._is_seen = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._shown = 0

    def show(self, seconds: float, limit: int) -> None:
        if self._is_seen and int(seconds) > self._shown:
            self._shown = int(seconds)
            print(f"\r{self._shown} s of {limit}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


@contextmanager
def _clock() -> Iterator[_Clock]:
    clock = _Clock()
    try:
        yield clock
    finally:
        clock.clear()
