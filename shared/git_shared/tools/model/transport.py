"""Sending a prompt to a model, and the way of doing so through a local command."""

import re
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from git_shared.errors import Failure
from git_shared.text import shorten
from git_shared.tools import process
from git_shared.tools.model.schema import Schema

LONGEST_COMPLAINT = 300
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")


class Prompt(Struct, frozen=True):
    instructions: str
    material: str
    schema: Schema


class Transport(Protocol):
    @property
    def identity(self) -> str:
        """What tells this model's answers from another's."""

    def send(self, prompt: Prompt) -> str: ...


class Command(Struct, frozen=True):
    """A shell command that reads the prompt and prints the answer."""

    line: str
    folder: Path
    timeout: float

    @property
    def identity(self) -> str:
        return self.line

    def send(self, prompt: Prompt) -> str:
        text = f"{prompt.instructions}\n\n{prompt.material}\n".encode(errors="replace")
        try:
            done = process.run(
                ["sh", "-c", self.line],
                cwd=self.folder,
                stdin=text,
                timeout=self.timeout,
                check=False,
            )
        except process.ToolTimedOut:
            raise too_slow("review.modelCommand", self.timeout) from None
        if done.status:
            raise Failure(f"review.modelCommand failed: {_last_words(done)}")
        if b"\x1b[K\n" in done.stdout:
            raise Failure(
                "review.modelCommand wrapped its answer for a terminal; "
                "with ollama run, add --nowordwrap --hidethinking"
            )
        return done.stdout.decode(errors="replace")


def too_slow(setting: str, seconds: float) -> Failure:
    return Failure(f"{setting} gave no answer in {seconds:g} s; raise review.modelTimeout")


def _last_words(done: process.Completed) -> str:
    """Clients print banners and spinners first, and their error last."""
    said = _TERMINAL_CODE.sub("", (done.stderr.strip() or done.stdout).decode(errors="replace"))
    lines = [line.strip() for line in said.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower()]
    return shorten((errors or lines or [f"exit status {done.status}"])[-1], LONGEST_COMPLAINT)
