"""Finding a project's own files in the tree."""

from collections.abc import Container, Iterable, Iterator
from posixpath import dirname, join
from shlex import quote


def folders_above(path: str) -> Iterator[str]:
    """From the file's own folder to the top of the repository, which is the empty string."""
    while path:
        path = dirname(path)
        yield path


def files_above(path: str, names: Iterable[str], tree: Container[str]) -> list[str]:
    """The files of those names that lie beside or above the path, nearest first."""
    wanted = list(names)
    candidates = (join(folder, name) for folder in folders_above(path) for name in wanted)
    return [candidate for candidate in candidates if candidate in tree]


def is_workflow(path: str) -> bool:
    return path.startswith(".github/workflows/")


def run_in(folder: str, command: str) -> str:
    return f"cd {quote(as_argument(folder))} && {command}" if folder else command


def as_argument(path: str) -> str:
    """The path in a form that no command takes for an option."""
    return f"./{path}" if path.startswith("-") else path
