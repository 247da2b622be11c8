"""One piece of harm."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from git_grade.judging.edit import FixEdit
from git_shared.code.nodes import Node
from git_shared.confidence import Confidence
from git_shared.place import Place


class Harm(StrEnum):
    BROKEN = auto()
    UNDEFINED = auto()
    ASSERTION_REMOVED = auto()
    TEST_SKIPPED = auto()
    CHECK_REMOVED = auto()
    CONDITION_DROPPED = auto()
    CONDITION_INVERTED = auto()
    FIRST_KEPT_OUT = auto()
    STATEMENT_DROPPED = auto()
    ERROR_HIDDEN = auto()
    PART_DROPPED = auto()
    NOT_STORED = auto()
    VALUE_IGNORED = auto()
    SECOND_CHANGE = auto()
    OVERWRITTEN = auto()
    RELEASED_EARLY = auto()
    RELEASED_TWICE = auto()
    NOT_AWAITED = auto()
    NEVER_UNLOCKED = auto()
    CALLER_ARGUMENTS = auto()
    CALLER_RESULT = auto()
    LOOP_ENDED = auto()
    UNREACHABLE = auto()
    HAZARD = auto()


class Regression(Struct, frozen=True):
    harm: Harm
    edit: FixEdit
    place: Place
    subject: str = ""  # the name or the hazard
    line: int = 0  # the old line that was taken away
    confidence: Confidence = Confidence.INFERRED
    code: str = ""  # what was lost, if less or more than that line


class Seen(NamedTuple):
    """Harm inside one definition, at a node of either version."""

    harm: Harm
    node: Node
    code: str
    subject: str = ""
