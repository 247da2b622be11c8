"""Colour and the pager, as git's settings ask."""

import os
import sys
from collections.abc import Callable
from functools import cached_property

from git_shared.git.repository import Repository
from git_shared.terminal import has_colour, show_paged

Paint = Callable[[str, str], str]  # a style and a text

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "magenta": 35, "cyan": 36}


class Terminal:
    def __init__(self, repo: Repository, colour: str | None) -> None:
        self._repo = repo
        self._colour = colour

    def paint(self, style: str, text: str) -> str:
        return f"\x1b[{_CODES[style]}m{text}\x1b[m" if self.has_colour and text else text

    @property
    def stat_flag(self) -> str:
        columns = os.get_terminal_size().columns if sys.stdout.isatty() else 0
        return f"--stat={columns}" if columns else "--stat"

    def page(self, text: str) -> None:
        show_paged(self._repo, text)

    @cached_property
    def has_colour(self) -> bool:
        return has_colour(self._repo, "color.mai", self._colour)
