"""The map of a change: its parts, and which of them uses which."""

from collections.abc import Mapping
from enum import IntEnum, StrEnum
from typing import NamedTuple

from msgspec import Struct

from git_shared.code.source import Route
from git_shared.diff.model import FileDiff
from git_shared.git.changes import Status


class State(StrEnum):
    """The names of the palette's colours."""

    ADDED = "added"
    MODIFIED = "modified"
    REMOVED = "removed"
    EXTERNAL = "external"
    DATASTORE = "datastore"
    HIGHLIGHT = "highlight"  # unchanged, but calls something whose signature changed
    UNCHANGED = "unchanged"


def state_of(status: Status) -> State:
    return State.MODIFIED if status is Status.RENAMED else State(status)


class Shape(StrEnum):
    COMPONENT = "component"
    ENDPOINT = "endpoint"
    DATASTORE = "datastore"
    GUARD = "guard"
    SERVICE = "service"
    EVENT = "event"


class Layer(StrEnum):
    """In the order drawn."""

    TESTS = "tests"
    FRONTEND = "frontend"
    API = "api"
    DOMAIN = "domain"
    DATASTORE = "datastore"
    EXTERNAL = "external"
    DOCS = "docs"
    CONFIG = "config"
    OTHER = "other"


class Kind(StrEnum):
    FUNCTION = "function"
    CODE = "code"  # any other definition, or a file's top level
    TABLE = "table"
    SYSTEM = "system"  # a named datastore or service
    LIBRARY = "library"


class Closeness(IntEnum):
    """How near to the change a line is."""

    ELSEWHERE = 0
    IN_CHANGED_SYMBOL = 1
    CHANGED = 2


class News(IntEnum):
    """What the branch did to a use."""

    NONE = 0
    WENT = 1  # its line is the merge base's
    EDITED = 2  # the call has other arguments
    CAME = 3


class Interest(IntEnum):
    """How much a use says about the change."""

    NONE = 0
    BACKGROUND = 1
    NEARBY = 2
    DIRECT = 3
    URGENT = 4


class Ref(NamedTuple):
    path: str  # a file, a Go package with a slash at its end, or empty outside the code
    name: str = ""  # a definition's qualified name; empty for the file itself

    @property
    def whole(self) -> "Ref":
        """The file that holds it. What is outside the code stands for itself."""
        return Ref(self.path) if self.path else self


class Part(Struct, frozen=True):
    ref: Ref
    kind: Kind
    state: State
    shape: Shape
    layer: Layer
    weight: int = 0  # changed lines
    routes: tuple[Route, ...] = ()
    origin: Ref | None = None  # before it was moved or renamed


class Use(NamedTuple):
    user: Ref
    used: Ref
    line: int
    closeness: Closeness
    called: str = ""  # the name as written, if the use is a call
    is_import: bool = False  # the statement itself
    news: News = News.NONE

    @property
    def is_removed(self) -> bool:
        return self.news is News.WENT

    @property
    def is_direct(self) -> bool:
        """Whether it calls `used` itself, unlike `User.where()` of a class that inherits that."""
        called = self.called.removesuffix("()").rpartition(".")[2]
        return called in (self.used.name.rpartition(".")[2], "new")


class ChangeMap(Struct, frozen=True):
    files: Mapping[str, FileDiff]  # those that are drawn
    left_out: tuple[FileDiff, ...]
    changed: frozenset[Ref]  # the parts of `files` that the branch touches
    parts: Mapping[Ref, Part]  # those, and both ends of every use
    uses: tuple[Use, ...]
    is_wide: bool  # too many files to draw function by function
