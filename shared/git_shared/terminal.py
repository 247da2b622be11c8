"""What a terminal is shown: colour as git's settings ask, and tables in aligned columns."""

import os
import sys
from collections.abc import Iterable, Sequence

from git_shared.git.repository import Repository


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
