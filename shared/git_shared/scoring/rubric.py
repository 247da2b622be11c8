"""The rubric's numbers, as exact fractions."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import cache

from msgspec import Struct

from git_shared.confidence import Confidence
from git_shared.tables import Rules, Table

Bands = Mapping[int, Fraction]  # the points from each lowest count upwards


class Axis(StrEnum):
    RISK = "risk"
    INFLUENCE = "influence"
    COMPLEXITY = "complexity"
    CLEANUP = "cleanup"  # a score of its own, never part of Review Attention


class Level(Rules, rename={"lowest": "from", "cleanup_name": "cleanup"}):
    lowest: int
    name: str
    badge: str
    cleanup_name: str


class Rubric(Struct, frozen=True):
    cap: int
    weights: Mapping[Axis, Fraction]
    multipliers: Mapping[Confidence, Fraction]
    levels: tuple[Level, ...]
    thresholds: Mapping[str, int]
    axes: Mapping[str, Axis]  # by factor id, in the rubric's order
    points: Mapping[str, Fraction | Bands]  # by factor id
    review_categories: Mapping[str, str]  # by the id of a Cleanup factor

    def points_for(self, factor_id: str, count: int) -> Fraction:
        points = self.points[factor_id]
        if isinstance(points, Fraction):
            return points
        reached = [lowest for lowest in points if lowest <= count]
        return points[max(reached)] if reached else Fraction()

    def level(self, total: int) -> Level:
        reached = (level for level in self.levels if level.lowest <= total)
        return max(reached, key=lambda level: level.lowest)


def exact(number: float) -> Fraction:
    """The decimal as it was written: 0.7 is seven tenths, not the nearest float."""
    return Fraction(str(number))


class _Written(Rules):
    cap: int
    weights: dict[Axis, Fraction]
    multipliers: dict[Confidence, Fraction]
    levels: tuple[Level, ...]
    thresholds: dict[str, int]
    factors: dict[Axis, dict[str, float | dict[int, float]]]
    self_review: dict[str, list[str]]


_written = Table(__file__, _Written)


@cache
def standard_rubric() -> Rubric:
    table = _written()
    factors = table.factors
    return Rubric(
        cap=table.cap,
        weights=table.weights,
        multipliers=table.multipliers,
        levels=table.levels,
        thresholds=table.thresholds,
        axes={name: axis for axis in Axis for name in factors[axis]},
        points={name: _points(value) for axis in Axis for name, value in factors[axis].items()},
        review_categories={
            name: category for category, names in table.self_review.items() for name in names
        },
    )


def _points(value: float | dict[int, float]) -> Fraction | Bands:
    if isinstance(value, dict):
        return {lowest: exact(points) for lowest, points in value.items()}
    return exact(value)
