"""What a terminal is shown: colour and the pager as git's settings ask, and aligned columns."""

import os
import sys
from collections.abc import Iterable, Sequence

from git_shared.console import show
from git_shared.git.repository import Repository
from git_shared.tools import process

_PAGER_DEFAULTS = {"LESS": "FRX", "LV": "-c"}  # the same as git's
_WIDEST_PROSE = 120


def is_watched() -> bool:
    """Whether stdout is a terminal, or a pager that git itself has started."""
    return sys.stdout.isatty() or os.environ.get("GIT_PAGER_IN_USE") == "true"


def prose_width() -> int:
    from shutil import get_terminal_size

    return min(get_terminal_size().columns, _WIDEST_PROSE)


def show_paged(repo: Repository, text: str) -> None:
    pager = repo.git("var", "GIT_PAGER", check=False).text if sys.stdout.isatty() else ""
    if pager not in ("", "cat") and _is_installed(pager):
        defaults = {key: os.environ.get(key, value) for key, value in _PAGER_DEFAULTS.items()}
        process.run_attached(["sh", "-c", pager], stdin=f"{text}\n".encode(), env=defaults)
    else:
        show(text)


def _is_installed(pager: str) -> bool:
    """A setting that is more than one word is a shell command, and is taken on trust."""
    import shutil

    return not pager.isalnum() or shutil.which(pager) is not None


def has_colour(repo: Repository, setting: str, choice: str | None = None) -> bool:
    """By the setting, such as `color.mai`, or by the `choice` of a --color flag."""
    override = ("-c", f"{setting}={choice}") if choice else ()
    is_terminal = str(sys.stdout.isatty()).lower()
    # NO_COLOR turns off "auto" and leaves "always", which is what git makes of a dumb terminal.
    env = {"TERM": "dumb"} if os.environ.get("NO_COLOR") else {}
    asked = (*override, "config", "--get-colorbool", setting, is_terminal)
    return repo.git(*asked, env=env, check=False).text == "true"


def columns(rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> list[str]:
    """The lines of a table. Cells may hold colours and wide characters."""
    from tabulate import DataRow, Line, TableFormat, tabulate

    row, rule = DataRow("", "  ", ""), Line("", "─", "  ", "")
    look = TableFormat(None, rule if header else None, None, None, row, row, 0, None)
    return tabulate(rows, header, look, disable_numparse=True).split("\n")
