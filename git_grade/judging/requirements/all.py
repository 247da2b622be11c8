"""Holding one finding's work against every requirement."""

from msgspec.structs import replace

from git_grade.judging.requirements import (
    afar,
    enclosure,
    errors,
    fallback,
    fault,
    guard,
    logic,
    release,
    remedy,
    substance,
    suggestion,
    untrusted,
    values,
)
from git_grade.judging.requirements.check import Check, State
from git_grade.judging.work import Work

# The most particular first, since the first of each state speaks for the verdict.
_KINDS = (
    suggestion,
    logic,
    untrusted,
    guard,
    fallback,
    errors,
    release,
    enclosure,
    values,
    remedy,
    fault,
    afar,
    substance,
)


def check_all(work: Work) -> list[Check]:
    checks = [found for kind in _KINDS for found in kind.check(work)]
    if checks[0].key == "suggestion":  # the reviewer's own code answers to nobody
        return [checks[0], *(each for each in checks if each.key == "left_beside")]
    if work.is_focused and not work.edits[0].is_to_comment:
        return checks
    # In a rewrite, what looks like a flawed attempt may be meant for something else.
    return [
        replace(each, state=State.OPEN) if each.state is not State.SHOWN else each
        for each in checks
    ]
