"""One place where code reaches something outside it."""

from typing import NamedTuple

from git_pr.diagram.parts import Part


class Reach(NamedTuple):
    part: Part
    line: int
    called: str = ""
