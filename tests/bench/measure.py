"""Timing commands as multiples of the floor, which is timed in turn with them."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

FLOOR = (sys.executable, "-c", "import click, pygit2")


@dataclass(frozen=True)
class Measurement:
    name: str
    seconds: float
    floor: float
    megabytes: float
    target: float | None  # as a multiple of the floor
    memory_target: float | None

    @property
    def multiple(self):
        return self.seconds / self.floor

    @property
    def holds(self):
        return self.multiple <= (self.target or self.multiple) and self.megabytes <= (
            self.memory_target or self.megabytes
        )


def run_once(command, cwd=None):
    """Wall-clock seconds, and the peak megabytes of the largest process."""
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=cwd, stdin=quiet, stdout=quiet, stderr=quiet) as child:
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed in {cwd}")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - started, usage.ru_maxrss * unit / 1e6


def measure(name, command, cwd, *, target=None, memory_target=None, prepare=None, runs=7):
    """The median of `runs`, after one to warm up. `prepare` is called, untimed, before each."""
    floors, samples = [], []
    for _ in range(runs + 1):
        if prepare:
            prepare()
        floors.append(run_once(FLOOR)[0])
        samples.append(run_once(command, cwd))
    seconds, megabytes = zip(*samples[1:], strict=True)
    floor = statistics.median(floors[1:])
    return Measurement(
        name, statistics.median(seconds), floor, max(megabytes), target, memory_target
    )
