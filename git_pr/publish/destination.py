"""What the pipeline needs to know of the place that a description goes to."""

from typing import Protocol, runtime_checkable

from msgspec import Struct

from git_pr.branch.model import Span
from git_pr.request import Draft


class Published(Struct, frozen=True):
    """A pull request, wherever it is kept."""

    id: int | str | None
    title: str
    body: str
    url: str | None
    receipt: str  # what stdout says of it

    @property
    def name(self) -> str:
        return f"#{self.id}" if isinstance(self.id, int) else str(self.id)


class _Ends(Protocol):
    """Making one finds the two ends, and refuses whatever can be refused before the work."""

    span: Span
    links_libraries: bool

    def template(self) -> str: ...

    def send_commits(self) -> bool:
        """Push, if that was asked for. Returns whether it was."""


class Opening(_Ends, Protocol):
    already_open: Published | None
    update_command: str

    def create(self, draft: Draft) -> Published | None:
        """None if nothing is published."""


@runtime_checkable
class Updating(_Ends, Protocol):
    pull: Published

    def read_again(self) -> Published: ...

    def holds(self, draft: Draft) -> bool:
        """Whether it said just this when it was last read."""

    def edit(self, draft: Draft) -> None: ...


Destination = Opening | Updating
