"""The two flags that ask for a page. Every run loads this, so it imports nothing more."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., Any])
_FILE = click.Path(dir_okay=False, readable=False, path_type=Path)


class Wanted(NamedTuple):
    opens: bool
    path: Path | None


def page_wanted(web: bool, html: Path | None) -> Wanted | None:
    return Wanted(web, html) if web or html else None


def page_options(command: _Command) -> _Command:
    web = click.option("--web", is_flag=True, help="Open it as a page in the browser.")
    html = click.option("--html", type=_FILE, help="Save it as a page in FILE.")
    return web(html(command))
