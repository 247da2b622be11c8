"""The letters that git grade gives, which git mai compares before a merge."""

from git_shared.tables import load_table

NO_FINDINGS = "No findings to grade"  # opens the message with which git grade then stops


def letters() -> dict[str, int]:
    """The lowest score of each letter, best first."""
    floors = {str(name): int(low) for name, low in load_table("grade/scale")["letters"].items()}
    lows = list(floors.values())
    if lows != sorted(set(lows), reverse=True) or lows[-1] != 0:
        raise ValueError("the grade scale's letters must fall, step by step, to 0")
    return floors


def letter_for(score: int) -> str:
    return next(name for name, low in letters().items() if score >= low)
