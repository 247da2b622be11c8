"""Colour and the pager, as git's settings ask."""

import os
import sys
from collections.abc import Callable
from functools import cached_property

from git_shared.console import show
from git_shared.git.repository import Repository
from git_shared.terminal import has_colour
from git_shared.tools import process

Paint = Callable[[str, str], str]  # a style and a text

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "magenta": 35, "cyan": 36}
_PAGER_DEFAULTS = {"LESS": "FRX", "LV": "-c"}  # the same as git's


class Terminal:
    def __init__(self, repo: Repository, colour: str | None) -> None:
        self._repo = repo
        self._colour = colour

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[m" if self._has_colour and text else text

    @property
    def stat_flag(self) -> str:
        columns = os.get_terminal_size().columns if sys.stdout.isatty() else 0
        return f"--stat={columns}" if columns else "--stat"

    def page(self, text: str) -> None:
        pager = self._repo.git("var", "GIT_PAGER", check=False).text if sys.stdout.isatty() else ""
        if pager not in ("", "cat") and _is_installed(pager):
            defaults = {key: os.environ.get(key, value) for key, value in _PAGER_DEFAULTS.items()}
            process.run_attached(["sh", "-c", pager], stdin=f"{text}\n".encode(), env=defaults)
        else:
            show(text)

    @cached_property
    def _has_colour(self) -> bool:
        return has_colour(self._repo, "color.mai", self._colour)


def _is_installed(pager: str) -> bool:
    """A setting that is more than one word is a shell command, and is taken on trust."""
    import shutil

    return not pager.isalnum() or shutil.which(pager) is not None
