"""A message from `-m`, `-F`, a pipe or the editor."""

import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import click

from git_mai.commands.parsing import TEXT
from git_shared.errors import Failure
from git_shared.files import file_text, write_text
from git_shared.git.editor import edit_file
from git_shared.git.repository import Repository
from git_shared.notes.journal import LARGEST_RECORD

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SCISSORS = "# ------------------------ >8 ------------------------"


class Sources(NamedTuple):
    paragraphs: Sequence[str]
    file: str | None
    edit: bool


def message_options(what: str) -> Callable[[_Function], _Function]:
    """Adds the three arguments that make up `Sources`."""

    def decorate(function: _Function) -> _Function:
        names = ("-m", "--message", "-d", "--description", "paragraphs")
        click.option("-e", "--edit", is_flag=True, help=f"Write {what} in the editor.")(function)
        click.option(
            *("-F", "--message-file", "file"),
            type=click.Path(allow_dash=True, readable=False),
            help=f"Read {what} from a file; - is standard input.",
        )(function)
        described = f"{what.capitalize()}; each use adds a paragraph."
        return click.option(*names, type=TEXT, multiple=True, help=described)(function)

    return decorate


def given_text(sources: Sources) -> str | None:
    if sources.paragraphs and sources.file:
        raise click.UsageError("-m and -F cannot be used together", click.get_current_context())
    if sources.file:
        return _tidy(file_text(sources.file, LARGEST_RECORD))
    return _tidy("\n\n".join(sources.paragraphs)) if sources.paragraphs else None


@contextmanager
def optional_message(repo: Repository, sources: Sources, hint: str) -> Iterator[str | None]:
    """Only what the flags ask for; None if they ask for nothing."""
    text = given_text(sources)
    if sources.edit:
        with edited(repo, text or "", hint) as written:
            yield written
    else:
        yield text


@contextmanager
def required_message(repo: Repository, sources: Sources, hint: str, lack: str) -> Iterator[str]:
    """Without flags it comes from a pipe, or else from the editor. `lack` is the refusal."""
    if not any(sources):
        if _is_piped():
            sources = sources._replace(file="-")
        elif can_edit():
            sources = sources._replace(edit=True)
    text = None
    try:
        with optional_message(repo, sources, hint) as text:
            if not text:
                raise Failure(lack)
            yield text
    except Failure as failure:
        if text is None and sources.edit:
            raise Failure(f"{lack}: {failure}") from failure
        raise


@contextmanager
def edited(repo: Repository, text: str, hint: str) -> Iterator[str]:
    """The text after the editor. If it then cannot be stored, the file is kept and named."""
    path = repo.git_dir / f"MAI_EDITMSG-{os.getpid()}.md"
    write_text(path, f"{text}\n\n{_SCISSORS}\n# {hint}\n# All from the line above is dropped.\n")
    written = _tidy(edit_file(repo, path).partition(_SCISSORS)[0])
    try:
        yield written
    except Failure as failure:
        if written:
            write_text(path, f"{written}\n")
            raise Failure(f"{failure} (your text is in {path})") from failure
        path.unlink()
        raise
    path.unlink()


def _is_piped() -> bool:
    return sys.stdin is not None and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)


def can_edit() -> bool:
    return "GIT_EDITOR" in os.environ or (sys.stdin is not None and sys.stdin.isatty())


def _tidy(text: str) -> str:
    """Without the blank lines around it. A first line keeps its indent: it may be code."""
    lines = text.rstrip().split("\n")
    return "\n".join(lines[next((at for at, line in enumerate(lines) if line.strip()), 0) :])
