"""How every score is rounded. Python's `round` would take a half to the even side."""

from fractions import Fraction


def round_half_up(value: Fraction) -> int:
    return (2 * value + 1) // 2
