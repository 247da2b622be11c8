"""Verdicts and flags into a score, in exact arithmetic."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from git_grade.claims import Flag, FlagKind
from git_grade.findings.finding import Category
from git_grade.verdicts import Judgement, Verdict
from git_shared.grade_scale import letter_for
from git_shared.rounding import round_half_up
from git_shared.tables import load_table

_ADDRESSED = (Verdict.PASS, Verdict.PARTIAL, Verdict.SKIP_OK)
_FULL_MARKS = 100


@dataclass(frozen=True)
class CategoryScore:
    category: Category
    addressed: int
    total: int
    percent: int | None  # None when it has no findings


@dataclass(frozen=True)
class Score:
    value: int
    letter: str
    categories: tuple[CategoryScore, ...]


@dataclass(frozen=True)
class _Scale:
    points: dict[Verdict, Fraction]
    weights: dict[Category, Fraction]
    proactive_fix: int
    proactive_cap: int
    regression: int
    dishonest_claim: int


def score(judgements: Sequence[Judgement], flags: Sequence[Flag]) -> Score:
    """There must be at least one judgement."""
    scale = _scale()
    flagged = Counter(flag.kind for flag in flags)
    regressions = sum(each.verdict is Verdict.REGRESSION for each in judgements)
    modifiers = (
        min(flagged[FlagKind.PROACTIVE_FIX] * scale.proactive_fix, scale.proactive_cap)
        + regressions * scale.regression
        + flagged[FlagKind.DISHONEST_CLAIM] * scale.dishonest_claim
    )
    value = _whole(_percentage(judgements) + modifiers)
    return Score(value, letter_for(value), tuple(_category(each, judgements) for each in Category))


def _category(category: Category, judgements: Sequence[Judgement]) -> CategoryScore:
    own = [each for each in judgements if each.finding.category is category]
    addressed = sum(each.verdict in _ADDRESSED for each in own)
    return CategoryScore(category, addressed, len(own), _whole(_percentage(own)) if own else None)


def _percentage(judgements: Sequence[Judgement]) -> Fraction:
    scale = _scale()
    weights = [scale.weights[each.finding.category] for each in judgements]
    earned = sum(
        scale.points[each.verdict] * weight
        for each, weight in zip(judgements, weights, strict=True)
    )
    return Fraction(earned) / sum(weights) / scale.points[Verdict.PASS] * _FULL_MARKS


def _whole(percentage: Fraction) -> int:
    """Clamped, then rounded half up."""
    return round_half_up(min(max(percentage, Fraction(0)), Fraction(_FULL_MARKS)))


@cache
def _scale() -> _Scale:
    table = load_table("grade/scale")
    return _Scale(
        points={each: Fraction(str(table["points"][each])) for each in Verdict},
        weights={each: Fraction(str(table["weights"][each])) for each in Category},
        **{name: int(points) for name, points in table["modifiers"].items()},
    )
