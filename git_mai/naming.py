"""Phrases that several messages share."""

from collections.abc import Sequence

_MOST_NAMED = 10


def named(things: Sequence[str]) -> str:
    more = len(things) - _MOST_NAMED
    return ", ".join(things[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def not_here(branch: str) -> str:
    return f"branch '{branch}' not found, and no commit of it is here; fetch it"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
