"""One statement about behaviour. Its strings are pieces of code, already safe to show."""

from typing import NamedTuple

from git_shared.place import Place


class Subject(NamedTuple):
    name: str
    noun: str = "function"  # or `type`, `value`, `route` or `file`
    inner: str = ""  # the name of a function inside it, or `CALLBACK`
    route: str = ""  # the one that it serves
    is_overload: bool = False  # what is said is not true of the others

    @property
    def own_name(self) -> str:
        return self.name if self.inner in ("", CALLBACK) else self.inner


_INTRODUCTIONS = ("added", "added_saying", "added_which", "route_saying", "routes_added")
CALLBACK = "()"  # a function that has no name
NOTHING = ("nil", "null", "None", "undefined", "nullptr", "NULL")


class Deed(NamedTuple):
    """Something that code does, such as `passes` `what` `to` a function where it `was` else."""

    kind: str
    what: tuple[str, ...] = ()
    to: str = ""
    was: str = ""
    defaults: tuple[tuple[str, str], ...] = ()  # of those in `what` that have one
    words: str = ""  # the author's own: a message, a comment or a change log's entry


class When(NamedTuple):
    kind: str  # `holds`, `fails`, `empty`, ...
    code: str
    also: "When | None" = None  # another under which the same is done
    outer: "When | None" = None  # the one around it, which must hold too
    was: "When | None" = None  # the one in whose place it stands


class Behaviour(NamedTuple):
    """`frame` says how the deeds stand: new, stopped, only `when`... A `fact` has one, its own."""

    frame: str
    deeds: tuple[Deed, ...]
    place: Place
    weight: float
    subjects: tuple[Subject, ...] = ()
    when: When | None = None
    doubt: str = ""  # the kind of check that it calls for
    repeats: tuple[Place, ...] = ()  # the other places of the same edit
    lines: float = 1  # how many of the changed lines it accounts for

    @property
    def kind(self) -> str:
        return self.deeds[0].kind

    @property
    def introduces(self) -> bool:
        """Whether it says that its subject is new."""
        return self.frame.startswith("new") or self.kind in _INTRODUCTIONS

    @property
    def is_inner(self) -> bool:
        """Whether it tells what goes on inside something new."""
        return self.frame in ("does", "may")

    @property
    def code(self) -> list[str]:
        """What it shows as code, but for its subjects."""
        pieces = [piece for deed in self.deeds for piece in (*deed.what, deed.to, deed.was)]
        whens = (self.when, self.when.outer, self.when.was) if self.when else ()
        return [*filter(None, pieces), *(one.code for one in whens if one)]

    @property
    def quoted(self) -> list[str]:
        return [*self.code, *(deed.words for deed in self.deeds if deed.words)]
