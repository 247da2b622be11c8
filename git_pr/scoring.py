"""Review Attention and Cleanup Burden, in exact arithmetic."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec import Struct

from git_pr.factors.factor import Evidence, Factor
from git_shared.confidence import Confidence
from git_shared.rounding import round_half_up
from git_shared.scoring.rubric import Axis, Level, Rubric


class ScoredFactor(Struct, frozen=True):
    id: str
    axis: Axis
    evidence: tuple[Evidence, ...]  # surest first
    full_points: Fraction
    multiplier: Fraction

    @property
    def confidence(self) -> Confidence:
        return self.evidence[0].confidence

    @property
    def points(self) -> Fraction:
        return self.full_points * self.multiplier


class Score(Struct, frozen=True):
    total: int
    band: Level
    axes: Mapping[Axis, Fraction]  # capped, and not rounded
    factors: tuple[ScoredFactor, ...]

    @property
    def level(self) -> str:
        return self.band.name

    @property
    def speculative_percent(self) -> Fraction:
        guesses = sum(factor.confidence is Confidence.SPECULATIVE for factor in self.factors)
        return Fraction(100 * guesses, len(self.factors) or 1)


class Scores(Struct, frozen=True):
    """A score that is switched off is None."""

    attention: Score | None
    cleanup: Score | None

    def as_json(self) -> dict[str, object]:
        attention, cleanup = self.attention, self.cleanup
        shown = (factor for score in (attention, cleanup) if score for factor in score.factors)
        return {
            "review_attention": attention and _total_json(attention) | _axes_json(attention),
            "cleanup_burden": cleanup and _total_json(cleanup),
            "factors": [_factor_json(factor) for factor in shown],
        }


def score_factors(factors: Iterable[Factor], rubric: Rubric) -> tuple[ScoredFactor, ...]:
    """Each factor once, at its best confidence, in the rubric's order.

    One that is worth nothing, because a team has set it to 0, is left out.
    """
    found: dict[str, list[Evidence]] = {name: [] for name in rubric.axes}
    for factor in factors:
        found[factor.id] += factor.evidence
    scored = (_score_factor(name, evidence, rubric) for name, evidence in found.items() if evidence)
    return tuple(factor for factor in scored if factor.full_points)


def review_attention(factors: Iterable[ScoredFactor], rubric: Rubric) -> Score:
    return _weighted_score(factors, rubric.weights, rubric)


def cleanup_burden(factors: Iterable[ScoredFactor], rubric: Rubric) -> Score:
    return _weighted_score(factors, {Axis.CLEANUP: Fraction(1)}, rubric)


def plain_number(value: Fraction) -> int | float:
    """30 rather than 30.0, and 17.5 rather than 35/2."""
    return value.numerator if value.denominator == 1 else float(value)


def _score_factor(name: str, evidence: list[Evidence], rubric: Rubric) -> ScoredFactor:
    ordered = tuple(sorted(evidence, key=lambda item: item.confidence.doubt))
    points = rubric.points_for(name, ordered[0].count)
    multiplier = rubric.multipliers[ordered[0].confidence]
    return ScoredFactor(name, rubric.axes[name], ordered, points, multiplier)


def _weighted_score(
    factors: Iterable[ScoredFactor], weights: Mapping[Axis, Fraction], rubric: Rubric
) -> Score:
    counted = tuple(factor for factor in factors if factor.axis in weights)
    sums = dict.fromkeys(weights, Fraction())
    for factor in counted:
        sums[factor.axis] += factor.points
    axes = {axis: min(points, Fraction(rubric.cap)) for axis, points in sums.items()}
    total = round_half_up(sum((axes[axis] * weights[axis] for axis in axes), Fraction()))
    return Score(total, rubric.level(total), axes, counted)


def _total_json(score: Score) -> dict[str, object]:
    return {"total": score.total, "level": score.level}


def _axes_json(score: Score) -> dict[str, object]:
    return {"axes": {axis.value: plain_number(points) for axis, points in score.axes.items()}}


def _factor_json(factor: ScoredFactor) -> dict[str, object]:
    places = dict.fromkeys((item.path, item.line) for item in factor.evidence)
    return {
        "id": factor.id,
        "axis": factor.axis.value,
        "confidence": factor.confidence.value,
        "points": plain_number(factor.points),
        "evidence": [{"path": path, "line": line} for path, line in places],
    }
