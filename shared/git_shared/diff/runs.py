"""Comparing two lists."""

from collections import Counter
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

_THOROUGH = 1000  # difflib is quadratic; in longer lists it may ignore the commonest items


class Run(NamedTuple):
    is_equal: bool
    old: slice
    new: slice


def runs_of(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Run]:
    """Their equal and unequal runs. Common ends come off first, so one change is one run."""
    shortest = min(len(old), len(new))
    head = next((at for at in range(shortest) if old[at] != new[at]), shortest)
    tail = next((at for at in range(shortest - head) if old[~at] != new[~at]), shortest - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    codes: Sequence[tuple[str, int, int, int, int]] = [("", 0, old_end - head, 0, new_end - head)]
    if min(old_end, new_end) > head and max(old_end, new_end) > head + 1:
        is_long = max(old_end, new_end) - head > _THOROUGH
        codes = SequenceMatcher(None, old[head:old_end], new[head:new_end], is_long).get_opcodes()
    runs = [
        Run(True, slice(0, head), slice(0, head)),
        *(
            Run(tag == "equal", slice(head + a, head + b), slice(head + c, head + d))
            for tag, a, b, c, d in codes
        ),
        Run(True, slice(old_end, len(old)), slice(new_end, len(new))),
    ]
    return [run for run in runs if run.old.start < run.old.stop or run.new.start < run.new.stop]


def likeness(one: Counter[str], other: Counter[str]) -> float:
    """The share of their items that both have; 0 if neither has any."""
    return 2 * (one & other).total() / max(one.total() + other.total(), 1)
