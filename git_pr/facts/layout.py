"""Finding a project's own files in the tree."""

from collections.abc import Container, Iterable
from posixpath import join
from shlex import quote

from git_shared.code.file_tree import folders_above

_SAMPLES = {
    *("testdata", "fixtures", "__fixtures__", "test-projects", "test_projects"),
    *("example", "examples", "samples", "benchmarks"),
}


def files_above(path: str, names: Iterable[str], tree: Container[str]) -> list[str]:
    """The files of those names that lie beside or above the path, nearest first."""
    wanted = list(names)
    candidates = (join(folder, name) for folder in folders_above(path) for name in wanted)
    return [candidate for candidate in candidates if candidate in tree]


def plain_name(name: str) -> str:
    """The same for `UserEntry`, `user_entry` and `user-entry`."""
    return name.replace("_", "").replace("-", "").lower()


def is_workflow(path: str) -> bool:
    return path.startswith(".github/workflows/")


def run_in(folder: str, command: str) -> str:
    return f"cd {quote(as_argument(folder))} && {command}" if folder else command


def as_argument(path: str) -> str:
    """The path in a form that no command takes for an option."""
    return f"./{path}" if path.startswith("-") else path


def is_sample(path: str) -> bool:
    """Whether it lies where a manifest is a test's input or an example's."""
    folders = path.split("/")
    is_deep = "tests" in folders[:-3]  # a test project's own lies right below
    is_deep |= any(f"/src/{one}/" in f"/{path}" for one in ("test", "it"))  # as Maven has them
    return is_deep or not _SAMPLES.isdisjoint(folders)
