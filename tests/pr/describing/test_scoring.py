from fractions import Fraction

import pytest

from git_pr.factors.factor import Evidence, Factor
from git_pr.scoring import Scores, cleanup_burden, review_attention, score_factors
from git_shared.confidence import Confidence
from git_shared.scoring.rubric import standard_rubric

SURE, LIKELY, GUESS = Confidence
RUBRIC = standard_rubric()


def factor(name, confidence=SURE, count=0, line=1):
    return Factor(name, (Evidence("a.py", line, confidence, name, count=count),))


def scores(*factors):
    scored = score_factors(factors, RUBRIC)
    return Scores(review_attention(scored, RUBRIC), cleanup_burden(scored, RUBRIC))


def test_a_small_risky_change_totals_low():
    sizes = factor("files_changed", count=2), factor("lines_changed", count=9)
    result = scores(factor("auth"), factor("db_migration"), *sizes).as_json()
    assert result["review_attention"] == {
        "total": 28,
        "level": "Low",
        "axes": {"risk": 55, "influence": 10, "complexity": 0},
    }
    assert result["factors"][0] == {
        "id": "db_migration",
        "axis": "risk",
        "confidence": "confirmed",
        "points": 30,
        "evidence": [{"path": "a.py", "line": 1}],
    }


@pytest.mark.parametrize(
    ("name", "points_by_count"),
    [
        ("files_changed", {1: 5, 3: 5, 4: 15, 10: 15, 11: 30, 30: 30, 31: 45}),
        ("lines_changed", {0: 5, 99: 5, 100: 15, 499: 15, 500: 30, 1999: 30, 2000: 45}),
    ],
)
def test_a_band_includes_its_lower_edge(name, points_by_count):
    assert {count: RUBRIC.points_for(name, count) for count in points_by_count} == points_by_count


def test_levels_change_at_their_edges():
    levels = [RUBRIC.level(total).name for total in (0, 34, 35, 64, 65, 84, 85, 100)]
    assert levels == ["Low", "Low", "Medium", "Medium", "High", "High", "Critical", "Critical"]


def test_doubt_dampens_points_exactly():
    result = scores(factor("auth", LIKELY), factor("over_abstraction", GUESS))
    assert [each["points"] for each in result.as_json()["factors"]] == [17.5, 6]
    assert result.attention.total == 8  # 7.875


def test_a_half_rounds_up_before_the_level_is_chosen():
    likely = (factor(name, LIKELY) for name in ("duplicate_block", "inefficient"))
    cleanup = scores(*likely, factor("dead_code")).cleanup  # 10.5 + 14 + 10
    assert (cleanup.total, cleanup.level) == (35, "Medium")


def test_a_factor_counts_once_at_its_best_confidence():
    (scored,) = scores(factor("auth", GUESS, line=1), factor("auth", line=2)).attention.factors
    assert (scored.points, [item.line for item in scored.evidence]) == (25, [2, 1])


def test_each_axis_and_the_burden_are_capped():
    result = scores(*(factor(name, count=5000) for name in RUBRIC.axes))
    assert list(result.attention.axes.values()) == [100, 100, 60]
    assert (result.attention.total, result.cleanup.total) == (92, 100)


def test_cleanup_is_no_part_of_the_total():
    assert scores(factor("reinvented_helper")).attention.total == 0


def test_the_speculative_share_counts_factors_not_points():
    result = scores(factor("db_migration"), factor("auth"), factor("noisy_commits", GUESS))
    assert result.attention.speculative_percent == Fraction(100, 3)


def test_a_score_that_is_off_is_null_and_lists_no_factors():
    attention = scores(factor("auth"), factor("dead_code")).attention
    shown = Scores(attention, None).as_json()
    assert (shown["cleanup_burden"], [each["id"] for each in shown["factors"]]) == (None, ["auth"])
    assert Scores(None, None).as_json() == {
        "review_attention": None,
        "cleanup_burden": None,
        "factors": [],
    }
