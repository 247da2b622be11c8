"""The one door to other programs."""

import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import BinaryIO, NamedTuple

from git_shared.errors import Failure, Terminated

Environment = Mapping[str, str | None]  # changes to our own; None unsets a variable
_WATCH_SECONDS = 0.2
_GRACE_SECONDS = 2


class Completed(NamedTuple):
    status: int
    stdout: bytes
    stderr: bytes

    @property
    def text(self) -> str:
        """Stdout without its last newline. Bytes that are not UTF-8 survive a round trip."""
        return self.stdout.decode(errors="surrogateescape").removesuffix("\n")

    @property
    def complaint(self) -> str:
        """The line that best says why the program failed."""
        output = (self.stderr.strip() or self.stdout).decode(errors="replace")
        lines = [line for line in output.splitlines() if line.strip()]
        for line in lines:
            if line.startswith(("fatal: ", "error: ")):
                return line.partition(" ")[2]
        return lines[0] if lines else f"exit status {self.status}"


class ToolMissing(Failure):
    """The program is not installed."""


class ToolTimedOut(Failure):
    """The program was stopped at its time limit."""


class ToolFailed(Failure):
    """The program ended with a status other than 0."""

    def __init__(self, name: str, completed: Completed) -> None:
        super().__init__(f"{name} failed: {completed.complaint}")
        self.completed = completed


def run(
    command: Sequence[str],
    *,
    cwd: Path | None = None,
    stdin: bytes = b"",
    env: Environment | None = None,
    timeout: float | None = None,
    check: bool = True,
) -> Completed:
    """Run a program and collect what it prints. At `timeout` its children are killed too."""
    limited = timeout is not None
    with _start(command, cwd, env, subprocess.PIPE, subprocess.PIPE, own_group=limited) as child:
        try:
            stdout, stderr = child.communicate(stdin, timeout)
        except subprocess.TimeoutExpired:
            _stop(child, whole_group=True)
            raise ToolTimedOut(f"{command[0]} gave no answer in {timeout:g} s") from None
        except BaseException:
            _stop(child, whole_group=limited)
            raise
    if child.returncode == -signal.SIGINT:
        raise KeyboardInterrupt
    completed = Completed(child.returncode, stdout, stderr)
    if check and completed.status:
        raise ToolFailed(command[0], completed)
    return completed


def run_attached(
    command: Sequence[str],
    *,
    cwd: Path | None = None,
    stdin: bytes | None = None,
    env: Environment | None = None,
) -> int:
    """Run a program on our own terminal, as a pager or an editor needs. Returns its status."""
    source = None if stdin is None else subprocess.PIPE
    with _start(command, cwd, env, source, None, own_group=False) as child:
        try:
            child.communicate(stdin)
        except Terminated:
            _stop(child, whole_group=False)  # the signal may have been for us alone
            raise
        except KeyboardInterrupt:
            child.wait()  # it had the signal too, and must give the terminal back first
            raise
    return child.returncode


def run_watched(
    command: Sequence[str],
    sink: BinaryIO,
    may_go_on: Callable[[float], bool],
    *,
    cwd: Path,
    env: Environment,
) -> int | None:
    """Run a program, printing into a file, for as long as `may_go_on(seconds)`.

    Returns its status, or None if it was stopped. Whatever it started is ended with it.
    """
    started = monotonic()
    child = _start(command, cwd, env, subprocess.DEVNULL, sink.fileno(), own_group=True)
    try:
        while may_go_on(monotonic() - started):
            with suppress(subprocess.TimeoutExpired):
                return child.wait(_WATCH_SECONDS)
        return None
    finally:
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(child.pid, signal.SIGTERM)  # first a chance to clean up after itself
            child.wait(_GRACE_SECONDS)
        _stop(child, whole_group=True)


def _start(
    command: Sequence[str],
    cwd: Path | None,
    env: Environment | None,
    source: int | None,
    sink: int | None,
    *,
    own_group: bool,
) -> subprocess.Popen[bytes]:
    merged = {**os.environ, **env} if env else {}  # copying it takes as long as a short run
    try:
        return subprocess.Popen(
            command,
            cwd=cwd,
            env={name: value for name, value in merged.items() if value is not None} or None,
            stdin=source,
            stdout=sink,
            stderr=sink,
            start_new_session=own_group,
        )
    except FileNotFoundError as error:
        if error.filename != command[0]:
            raise
        raise ToolMissing(f"{command[0]} is not installed, or not on PATH") from error


def _stop(child: subprocess.Popen[bytes], *, whole_group: bool) -> None:
    if whole_group:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
    else:
        child.terminate()  # not SIGKILL: git removes its lock files on the way out
    child.wait()
