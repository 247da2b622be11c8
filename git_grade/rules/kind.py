"""The kinds of edit."""

from enum import StrEnum, auto


class Kind(StrEnum):
    """What an edit changes. Only `CODE` can answer any finding."""

    CODE = auto()
    COMMENT = auto()
    EXCUSE = auto()  # a TODO or a suppression
    IMPORT = auto()
    LAYOUT = auto()
    RENAME = auto()
    MOVE = auto()  # to another function or file
    REORDER = auto()  # within a function, so it may change what the code does
    UNUSED = auto()  # new code that nothing runs
    FILE = auto()  # a file removed, renamed, or changed in a way that has no lines
