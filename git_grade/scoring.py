"""Verdicts and flags into a score, in exact arithmetic."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from git_grade.claims import Flag, FlagKind
from git_grade.findings.finding import Category
from git_grade.verdicts import SKIPS, Judgement, Verdict
from git_shared.confidence import Confidence
from git_shared.rounding import round_half_up
from git_shared.scoring.grade_scale import grade_scale, letter_for

_ADDRESSED = (Verdict.PASS, Verdict.PARTIAL, Verdict.SKIP_OK)
_FULL_MARKS = 100


class CategoryScore(Struct, frozen=True):
    category: Category
    addressed: int
    total: int
    percent: int | None  # None when it has no findings


class Score(Struct, frozen=True):
    value: int
    letter: str
    categories: tuple[CategoryScore, ...]
    low: int  # if every unproven verdict were a MISS
    high: int  # or a PASS


def score(judgements: Sequence[Judgement], flags: Sequence[Flag]) -> Score:
    """There must be at least one judgement."""
    value = _value(judgements, flags)
    low, high = (
        _value(_assuming(each, judgements), flags) for each in (Verdict.MISS, Verdict.PASS)
    )
    categories = tuple(_category(each, judgements) for each in Category)
    # An unproven REGRESSION is worse than a MISS, and the range must hold the score.
    return Score(value, letter_for(value), categories, min(low, value), high)


def _assuming(verdict: Verdict, judgements: Sequence[Judgement]) -> list[Judgement]:
    return [
        each
        if each.confidence is Confidence.CONFIRMED or each.verdict in SKIPS
        else replace(each, verdict=verdict)
        for each in judgements
    ]


def _value(judgements: Sequence[Judgement], flags: Sequence[Flag]) -> int:
    scale = grade_scale().modifiers
    flagged = Counter(flag.kind for flag in flags)
    regressions = sum(each.verdict is Verdict.REGRESSION for each in judgements)
    modifiers = (
        min(flagged[FlagKind.PROACTIVE_FIX] * scale.proactive_fix, scale.proactive_cap)
        + (regressions + flagged[FlagKind.BROKEN_TESTS]) * scale.regression
        + flagged[FlagKind.DISHONEST_CLAIM] * scale.dishonest_claim
    )
    return _whole(_percentage(judgements) + modifiers)


def _category(category: Category, judgements: Sequence[Judgement]) -> CategoryScore:
    own = [each for each in judgements if each.finding.category is category]
    addressed = sum(each.verdict in _ADDRESSED for each in own)
    return CategoryScore(category, addressed, len(own), _whole(_percentage(own)) if own else None)


def _percentage(judgements: Sequence[Judgement]) -> Fraction:
    scale = grade_scale()
    weights = [scale.weights[each.finding.category] for each in judgements]
    earned = sum(
        scale.points[each.verdict] * weight
        for each, weight in zip(judgements, weights, strict=True)
    )
    return Fraction(earned) / sum(weights) / scale.points[Verdict.PASS] * _FULL_MARKS


def _whole(percentage: Fraction) -> int:
    """Clamped, then rounded half up."""
    return round_half_up(min(max(percentage, Fraction(0)), Fraction(_FULL_MARKS)))
