"""Saving a page, and opening it in the browser."""

import os
import re
import sys
from pathlib import Path

from git_shared.console import show, tell
from git_shared.errors import Failure
from git_shared.files import write_text
from git_shared.git.repository import Repository
from git_shared.page.options import Wanted
from git_shared.text import printable
from git_shared.tools import process

_SIGNS_OF_A_BROWSER = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")


def deliver(repo: Repository, page: str, wanted: Wanted, name: str, *, is_json: bool) -> None:
    path = wanted.path or _own_path(repo, name)
    write_text(path, page)
    if not wanted.opens:
        tell(f"wrote {path}")
    elif _has_opened(repo, path.absolute().as_uri()):
        tell(f"opened {path}")
    elif is_json:
        tell(f"no browser could be opened; the page is {path.absolute()}")
    else:
        tell("no browser could be opened; the page is this file:")
        show(printable(str(path.absolute())))


def _own_path(repo: Repository, name: str) -> Path:
    """As private as the repository, and the same next time, so that a reload shows the news."""
    folder = repo.git_dir / "review-pages"
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise Failure(f"cannot write {folder}: {error.strerror}; add --html FILE") from error
    return folder / (re.sub(r"[^A-Za-z0-9-]+", "_", name)[:100] + ".html")


def _has_opened(repo: Repository, address: str) -> bool:
    import webbrowser

    stdout = os.dup(1)
    os.dup2(2, 1)  # what a browser prints is no part of our result
    try:
        if repo.config("web.browser"):
            return process.run_attached(["git", "web--browse", address]) == 0
        # With no screen Python would start a text browser, which draws no diagram.
        has_screen = sys.platform == "darwin" or any(map(os.environ.get, _SIGNS_OF_A_BROWSER))
        return has_screen and webbrowser.open(address)
    finally:
        os.dup2(stdout, 1)
        os.close(stdout)
