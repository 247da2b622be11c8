"""What one requirement saw."""

from enum import Enum, auto

from msgspec import Struct


class State(Enum):
    SHOWN = auto()
    OPEN = auto()  # not seen, though a fix by another route may do without it
    DOUBTED = auto()  # the finding does not account for it, so a person has to
    FLAWED = auto()  # attempted, and seen to fall short


class Check(Struct, frozen=True):
    state: State
    key: str  # of its sentence
    code: str = ""  # raw, as is `other`
    other: str = ""
    line: int = 0  # in the fixed file
    is_exact: bool = False  # the finding spelled it out, and there it is
    is_guess: bool = False  # it is the right sort of change, which is all that can be said


def shown(key: str, code: str = "", other: str = "", *, is_exact: bool = False) -> Check:
    return Check(State.SHOWN, key, code, other, is_exact=is_exact)


def likely(key: str, code: str = "", other: str = "") -> Check:
    return Check(State.SHOWN, key, code, other, is_guess=True)


def still_open(key: str, code: str = "", other: str = "") -> Check:
    return Check(State.OPEN, key, code, other)


def doubted(key: str, code: str = "", other: str = "", line: int = 0) -> Check:
    return Check(State.DOUBTED, key, code, other, line)


def flawed(key: str, code: str = "", other: str = "", line: int = 0) -> Check:
    return Check(State.FLAWED, key, code, other, line)
