"""The points and letters that git grade gives. git mai compares letters before a merge."""

from fractions import Fraction

from git_shared.tables import Rules, Table


class Modifiers(Rules):
    proactive_fix: int
    proactive_cap: int
    regression: int
    dishonest_claim: int


class Scale(Rules):
    points: dict[str, Fraction]  # by verdict
    weights: dict[str, Fraction]  # by category
    modifiers: Modifiers
    letters: dict[str, int]

    def __post_init__(self) -> None:
        lows = list(self.letters.values())
        if lows != sorted(set(lows), reverse=True) or lows[-1] != 0:
            raise ValueError("the grade scale's letters must fall, step by step, to 0")


grade_scale = Table(__file__, Scale)


def letters() -> dict[str, int]:
    """The lowest score of each letter, best first."""
    return grade_scale().letters


def letter_for(score: int) -> str:
    return next(name for name, low in letters().items() if score >= low)
