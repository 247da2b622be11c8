"""The map of a change: its parts, and which of them uses which."""

from collections.abc import Callable, Collection, Mapping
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
    CODE = "code"  # any other definition, or a file
    ROUTE = "route"  # one that is declared apart from its handler
    TABLE = "table"
    SYSTEM = "system"  # a named datastore or service
    LIBRARY = "library"


class News(IntEnum):
    """What comparing the user's two versions shows of a use."""

    KEPT = 0
    WENT = 1  # its line is the merge base's
    CAME = 2


class Ref(NamedTuple):
    path: str  # a file, a Go package with a slash at its end, or empty outside the code
    name: str = ""  # a definition's qualified name or a route; empty for the file itself

    @property
    def whole(self) -> "Ref":
        """The file that holds it. What is outside the code stands for itself."""
        return Ref(self.path) if self.path else self


class Part(Struct, frozen=True, eq=False):
    ref: Ref
    kind: Kind
    state: State
    shape: Shape
    layer: Layer
    weight: int = 0  # changed lines
    routes: tuple[Route, ...] = ()
    origin: Ref | None = None  # before it was moved or renamed

    @property
    def is_changed(self) -> bool:
        return self.state in (State.ADDED, State.MODIFIED, State.REMOVED)


class Use(NamedTuple):
    user: Ref
    used: Ref
    line: int
    news: News
    is_edited: bool  # the branch wrote or removed its line
    called: str = ""  # as written, if the use is a call
    label: str = ""  # what is called, where `used` is only its class or its table

    @property
    def is_removed(self) -> bool:
        return self.news is News.WENT


class ChangeMap(Struct, frozen=True):
    files: Mapping[str, FileDiff]  # those that are drawn
    left_out: tuple[FileDiff, ...]
    changed: Collection[Ref]  # their changed definitions
    part: Callable[[Ref], Part]
    uses: tuple[Use, ...]
