"""A commit's paths, indexed for the questions that resolving asks."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from posixpath import commonprefix, dirname, join, normpath
from typing import Any, TypeVar

_Index = TypeVar("_Index")


class Tree:
    """The paths of a commit, with the text of the manifests that name its modules."""

    def __init__(self, paths: Collection[str], manifests: Mapping[str, str]) -> None:
        self.paths = paths
        self.manifests = manifests
        self._indexes: dict[object, Any] = {}

    def first(self, candidates: Iterable[str]) -> str | None:
        return next((path for path in candidates if path in self.paths), None)

    def named(self, file_name: str) -> Sequence[str]:
        return self._by_name.get(file_name, ())

    def only_named(self, path: str, file_name: str) -> str | None:
        """The file of that name beside the path, or else the only one in the tree."""
        files = self.named(file_name)
        return files[0] if len(files) == 1 else self.first([within(dirname(path), file_name)])

    def manifests_named(self, file_name: str) -> Iterator[tuple[str, str]]:
        """The directory and the text of each such manifest."""
        for path, text in self.manifests.items():
            directory, _, name = path.rpartition("/")
            if name == file_name:
                yield directory, text

    def index(self, build: Callable[["Tree"], _Index]) -> _Index:
        """What `build` makes of this tree, made once."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        index: _Index = self._indexes[build]
        return index

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name = defaultdict(list)
        for path in self.paths:
            by_name[path.rpartition("/")[2]].append(path)
        return by_name


def folders_above(path: str) -> Iterator[str]:
    """The directories that hold the path, innermost first. The top is the empty string."""
    while path:
        path = path.rpartition("/")[0]
        yield path


def within(directory: str, relative: str) -> str:
    """The joined path without its `.` and `..`."""
    path = normpath(join(directory, relative))
    return "" if path == "." else path


def nearest(path: str, candidates: Iterable[str]) -> str | None:
    """The candidate that shares the most directories with the path."""
    own = path.split("/")

    def distance(candidate: str) -> tuple[int, str]:
        return -len(commonprefix([own, dirname(candidate).split("/")])), candidate

    return min(candidates, key=distance, default=None)
